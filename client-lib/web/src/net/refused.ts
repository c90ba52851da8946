import { create } from "@bufbuild/protobuf";
import { type Refusal, RefusalSchema } from "../gen/hexfleet/orders_pb";

/** How `Link.ask` fails. The message is a sentence for the player. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** For what only the page can know, such as two passwords that differ. */
export function refusedHere(message: string): Refused {
  return new Refused(create(RefusalSchema, { message }));
}

export const UNANSWERED = create(RefusalSchema, {
  code: "unanswered",
  message: "The server did not answer. Try again in a moment.",
});

export const TOO_LARGE = create(RefusalSchema, {
  code: "too-large",
  message: "That is too large to send: the server takes 64 kB at a time.",
});

/** After these the token is worth nothing. */
export const SIGN_OUTS = ["signed-out", "bad-token"];
/** These concern the visitor, whatever the page. */
export const EXPULSIONS = ["kicked", "banned", ...SIGN_OUTS];
/** After these a link stays closed. */
export const ENDINGS = [
  ...EXPULSIONS,
  "seat-moved",
  "seat-left",
  "removed",
  "table-closed",
  "battle-damaged",
];
