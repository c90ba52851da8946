import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { YardSchema } from "../gen/hexfleet/shipyard_pb";
import { remount, supply } from "./ship";
import { YamlFile } from "./yamlFile";

const YARD = create(YardSchema, { roundsASu: { light: 20, medium: 10, heavy: 5 } });

function idsOf(file: YamlFile, guns: number) {
  const ids = Array.from({ length: guns }, (_, gun) => file.value("systems", gun, "id"));
  expect(file.values("systems", guns, "feeds").toSorted()).toEqual(ids.toSorted());
  return ids;
}

test("railguns of one mount get ids that read well as names", () => {
  const guns = "{type: railgun, mount: light}, ".repeat(4);
  const file = YamlFile.of(`systems: [${guns} {type: magazine}]`).edited((editor) => {
    for (const gun of [0, 1, 2, 3]) supply(editor, YARD, gun, 4);
  });
  expect(idsOf(file, 4)).toEqual(["light", "2nd light", "3rd light", "4th light"]);
});

test("an id made from the mount follows it, and one that the player chose stays", () => {
  const ids = ["light", "light-2", "Spine"];
  const guns = ids.map((id) => `{type: railgun, mount: light, id: ${id}}`);
  const file = YamlFile.of(`systems: [${guns}, {type: magazine, feeds: [${ids}]}]`).edited(
    (editor) => {
      for (const gun of [0, 1, 2]) remount(editor, YARD, gun, "heavy");
    },
  );
  expect(idsOf(file, 3)).toEqual(["heavy", "2nd heavy", "Spine"]);
});
