import { expect, test } from "vitest";
// The server's parser is tested on the same spellings, in YamlSpellingsTest.
import spellings from "../../../../server/host/src/test/resources/yaml-spellings.json";
import { YamlFile } from "./yamlFile";

test.each(Object.entries(spellings.alike))("a file with %s is read and edited", (_, text) => {
  const file = YamlFile.of(text).edited((editor) => editor.set(["shields"], 1));
  const values = [["name"], ["hull"], ["shields"], ["systems", 0, "name"]];
  expect(values.map((path) => file.value(...path))).toEqual([
    "Why?",
    "escort",
    "1",
    "Who goes there?",
  ]);
});

test.each(Object.entries(spellings.refused))("a file with %s is refused", (_, { text }) => {
  expect(YamlFile.of(text).editable).toBe(false);
});

test("a typed name that YAML 1.1 would misread is written in quotes", () => {
  for (const name of ["~", ":)", "Why ?"]) {
    const file = YamlFile.of("{name: A}").edited((editor) => editor.set(["name"], name));
    expect(file.text).toBe(`{name: "${name}"}\n`);
    expect(file.value("name")).toBe(name);
  }
});
