import type { MessageInitShape } from "@bufbuild/protobuf";
import type { AdminRequestSchema } from "../gen/hexfleet/admin_pb";

export type AdminKind = MessageInitShape<typeof AdminRequestSchema>["kind"];

/** Something that an admin is about to do, and to whom or what. */
export interface Measure {
  kind: keyof typeof MEASURES;
  /** The id of a player, battle or report, or the text of an announcement. */
  subject: string;
  /** The subject as the admin knows it. */
  name: string;
}

export const MEASURES = {
  kick: {
    verb: "Kick",
    effect: "Their connections end, and they may come back. They are told the reason.",
  },
  mute: {
    verb: "Mute",
    effect:
      "They cannot chat or choose names, and their lines leave the lobby. They are told the reason.",
  },
  ban: {
    verb: "Ban",
    effect: "They are shut out, and their lines leave the lobby. They are told the reason.",
  },
  pardon: { verb: "Pardon", effect: "Their mute and their ban end." },
  resetPassword: {
    verb: "Reset password",
    effect:
      "Their password is removed and every device is signed out. You get a link that lets its holder into the account, so be sure who is asking.",
  },
  closeTable: {
    verb: "Close table",
    effect: "A battle in play ends with no winner, and is not rated.",
  },
  dismissReport: { verb: "Dismiss", effect: "The report leaves the list. Nobody is told." },
  announce: { verb: "Announce", effect: "Everyone who is connected sees this, in battles too." },
};
