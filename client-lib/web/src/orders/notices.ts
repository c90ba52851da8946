import type { Moment } from "../battle/scene";
import type { ShipOrders } from "../gen/hexfleet/orders_pb";
import { type Change, changesFire } from "./changes";

export const NOTICES = {
  withdrawn: "That change took back your sheet. Commit again when you are ready.",
  otherWindow: "Orders were given from another window. They replace those that you gave here.",
  earlierSheetStands: "That change was refused, so the sheet that you committed stands.",
  battleOver: "The battle ended before your last orders reached the server.",
};

function nameOf({ round, phase }: Moment): string {
  return phase ? `Round ${round}, phase ${phase}` : "Deployment";
}

/** For a phase that ended with `changes` that the server did not have. */
export function lateText(ended: Moment, changes: Change[], carried: ShipOrders[]): string {
  return [
    `${nameOf(ended)} was played without your latest orders.`,
    changes.some(changesFire) && "Your changes to its shots were not made.",
    carried.length > 0 && "Your helm and standing orders are plotted again: check them and commit.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** For a phase that ended while the sheet was open, with all of it on the server. */
export function playedText(ended: Moment, withdrawing: boolean): string {
  if (withdrawing) return `${nameOf(ended)} was played before your sheet could be taken back.`;
  return `${nameOf(ended)} ended before you committed, and your plot was played as it stood.`;
}
