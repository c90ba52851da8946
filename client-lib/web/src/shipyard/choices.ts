import { create } from "@bufbuild/protobuf";
import { FileKind } from "../gen/hexfleet/shipyard_pb";
import { type ShipChoice, ShipChoiceSchema } from "../gen/hexfleet/table_pb";
import type { YamlFile } from "./yamlFile";

/** The ships of a legal file, as a table takes them. */
export function choicesOf(kind: FileKind, file: YamlFile): ShipChoice[] {
  if (kind === FileKind.SHIP) return [create(ShipChoiceSchema, { design: file.bytes })];
  return file.values("ships").flatMap((_, entry) => {
    const ship = file.value("ships", entry, "ship").trim().toLowerCase();
    const design = ship ? undefined : file.part(["ships", entry, "design"]).bytes;
    const name = file.value("ships", entry, "name");
    const length = countOf(file, entry);
    return Array.from({ length }, (_, twin) =>
      create(ShipChoiceSchema, {
        ship,
        design,
        name: name && length > 1 ? `${name} ${twin + 1}` : name,
      }),
    );
  });
}

export function countOf(fleet: YamlFile, entry: number): number {
  return Number(fleet.value("ships", entry, "count") || 1);
}
