import { expect, test } from "vitest";
import { entryOf, YamlFile } from "./yamlFile";

const UNTIDY = `# From the yards of Tethys
Name: 'Long Argument' # keep this
HULL: Cruiser
sheilds: 02
screens:
systems:
  # the main gun
  - {type: railgun, Bearing: 090, colour: red}
  - type: Torpedo bay
    facing: aft
`;

test("an edit changes its own value and nothing else", () => {
  const file = YamlFile.of(UNTIDY).edited((editor) => editor.set(["systems", 1, "facing"], "port"));
  expect(file.text).toBe(UNTIDY.replace("aft", "port"));
});

test("keys are found however they are spelt, and keep their comments", () => {
  const file = YamlFile.of(UNTIDY).edited((editor) => editor.set(["name"], "A: b # c"));
  expect(file.value("name")).toBe("A: b # c");
  expect(file.text).toContain('Name: "A: b # c" # keep this');
  expect(file.value("systems", 0, "bearing")).toBe("090");
});

test("UTF-16, a byte-order mark, Windows line ends and no-break spaces are read", () => {
  const text = "\uFEFFname:\u00A0Naïve\r\nhull: escort\r\n";
  const little = Buffer.from(text, "utf16le");
  for (const bytes of [Buffer.from(text), little, Buffer.from(little).swap16()]) {
    const file = new YamlFile(bytes).edited((editor) => editor.set(["shields"], 1));
    expect(file.text).toBe("name: Naïve\r\nhull: escort\r\nshields: 1\r\n");
  }
});

test("a lone value grows into a list", () => {
  const file = YamlFile.of("systems: {type: hangar}\n").edited((editor) => {
    editor.append(["systems"], entryOf("{type: gatling}"));
  });
  expect(file.text).toBe("systems:\n  - {type: hangar}\n  - {type: gatling}\n");
});

test("a change to a part leaves its aliases as they were", () => {
  const file = YamlFile.of("systems:\n  - &gun {facing: aft}\n  - *gun\n  - *gun\n").edited(
    (editor) => {
      editor.set(["systems", 1, "facing"], "port");
      editor.remove(["systems", 0]);
    },
  );
  expect([0, 1].map((place) => file.value("systems", place, "facing"))).toEqual(["port", "aft"]);
});

test("what cannot be parsed is never rewritten", () => {
  const texts = ["name: [", "- a list", "", "a: &a [*a]", "a: *b", "a: 1\n---\nb: 2"];
  for (const file of [...texts.map(YamlFile.of), new YamlFile(Buffer.from("name: é", "latin1"))]) {
    expect(file.editable).toBe(false);
    expect(file.edited((editor) => editor.set(["name"], "B"))).toBe(file);
  }
});
