import { type Found, isShip, type Ship, type Unit } from "../battle/scene";
import type { Viewer } from "../battle/viewer";
import { ShipCard_Size as Size } from "../gen/hexfleet/card_pb";
import type { FireChoice } from "../gen/hexfleet/preview_pb";
import { centreOf, DEGREES_PER_STEP, type Hex, rangeBetween, rowOf } from "../geometry/hex";
import { angleTo, swing } from "../geometry/plane";
import type { Weapon } from "../orders/gunnery";
import { compass, unitName } from "./format";
import { chanceText } from "./odds";

/** Degrees from a ship's bow to a unit. Positive is to starboard. */
export function offBow(from: Ship, unit: Hex): number {
  const bearing = angleTo(centreOf(from), centreOf(unit));
  return Math.round(swing(from.heading * DEGREES_PER_STEP, bearing));
}

export function bearingText(from: Ship, unit: Hex): string {
  const degrees = offBow(from, unit);
  if (!rangeBetween(from, unit)) return "in the same hex";
  if (degrees % 180 === 0) return degrees ? "dead astern" : "dead ahead";
  return `${Math.abs(degrees)}° to ${degrees < 0 ? "port" : "starboard"}`;
}

function whereFrom(from: Ship | undefined, hex: Hex): string[] {
  return from ? [`range ${rangeBetween(from, hex)}`, bearingText(from, hex)] : [];
}

export function foundText(found: Found, from: Ship | undefined): string {
  const place = [`column ${found.q}`, `row ${rowOf(found)}`, ...whereFrom(from, found)];
  return `found in round ${found.round}, phase ${found.phase}: ${place.join(", ")}`;
}

/** All that the map shows of a unit, as seen from one of the ships. */
export function factsOf(unit: Unit, from: Ship | undefined, viewer: Viewer): string {
  const kind = isShip(unit) ? Size[unit.card.size].toLowerCase() : unit.kind;
  const side = viewer.side === undefined ? "" : unit.side === viewer.side ? "friendly " : "enemy ";
  const place = from === unit ? [] : whereFrom(from, unit);
  const state = isShip(unit)
    ? [`speed ${unit.speed}`, `${unit.hp} of ${unit.card.hp} HP`, `shields ${unit.shieldLevel}`]
    : [`strength ${unit.strength}`];
  return [side + kind, ...place, `heading ${compass(unit.heading)}`, ...state].join(", ");
}

export function describe(unit: Unit, from: Ship | undefined, viewer: Viewer): string {
  return `${unitName(unit)}, ${factsOf(unit, from, viewer)}`;
}

export function describeShot(weapon: Weapon | undefined, choice: FireChoice | undefined): string {
  const refusal = weapon?.preview?.unready ?? choice?.refusal;
  if (refusal || !weapon || !choice) return `No shot. ${refusal?.message ?? ""}`;
  return `${choice.odds ? `${chanceText(weapon.card, choice.odds)}.` : ""} ${choice.warning}`;
}
