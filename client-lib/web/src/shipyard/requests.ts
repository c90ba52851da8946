import type { MessageInitShape } from "@bufbuild/protobuf";
import type { SavedFile, ShipyardRequestSchema } from "../gen/hexfleet/shipyard_pb";
import type { Link, Outgoing } from "../net/link";
import { Refused } from "../net/refused";

type Request = MessageInitShape<typeof ShipyardRequestSchema>["kind"];

export function yardRequest(kind: Request): Outgoing {
  return { case: "shipyard", value: { kind } };
}

export const LIST = yardRequest({ case: "list", value: {} });
export const YARD = yardRequest({ case: "yard", value: {} });

export function openFile(link: Pick<Link, "ask">, id: string): Promise<SavedFile> {
  return link.ask(yardRequest({ case: "open", value: id }), "savedFile");
}

/** For `catch`: turns the refusals with these codes into `undefined`. */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof Refused && codes.includes(error.refusal.code)) return undefined;
    throw error;
  };
}
