import { create } from "@bufbuild/protobuf";
import { FileKind } from "../gen/hexfleet/shipyard_pb";
import { type ShipChoice, ShipChoiceSchema } from "../gen/hexfleet/table_pb";
import type { YamlFile } from "./yamlFile";

/** Stands for a design until the table has given it an id. */
export function standInId(label: string, entry: number): string {
  return `${label}/${entry}`;
}

/** The ships of a legal file, as a table takes them. A ship file is a fleet of one entry. */
export function choicesOf(kind: FileKind, file: YamlFile, label = ""): ShipChoice[] {
  if (kind === FileKind.SHIP) {
    const name = file.value("name");
    return [create(ShipChoiceSchema, { ship: standInId(label, 0), name, design: file.bytes })];
  }
  return file.values("ships").flatMap((_, entry) => {
    const stock = file.value("ships", entry, "ship").trim().toLowerCase();
    const design = stock ? undefined : file.part(["ships", entry, "design"]);
    const choice = create(ShipChoiceSchema, {
      ship: stock || standInId(label, entry),
      name: file.value("ships", entry, "name") || design?.value("name"),
      design: design?.bytes,
    });
    return Array<ShipChoice>(countOf(file, entry)).fill(choice);
  });
}

export function countOf(fleet: YamlFile, entry: number): number {
  return Number(fleet.value("ships", entry, "count") || 1);
}
