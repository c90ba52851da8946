import { isShip, type Unit } from "../battle/scene";
import { SystemCard_Control as Control, type SystemCard } from "../gen/hexfleet/card_pb";
import type { FireChoice, FireOdds } from "../gen/hexfleet/preview_pb";
import { percent, uncapitalised } from "./format";

export function isTask({ control }: SystemCard): boolean {
  return control === Control.TASK;
}

/** What a chance is the chance of. A task makes a check, and hits nothing. */
export function chanceLabel(card: SystemCard): string {
  return isTask(card) ? "to succeed" : "to hit";
}

export function chanceText(card: SystemCard, odds: FireOdds): string {
  return `${percent(odds.hit)}% ${chanceLabel(card)}`;
}

/** Whether a launch's odds are the sum for more than one ship. */
export function meetsSeveral({ tracks }: FireChoice): boolean {
  return new Set(tracks.map(({ meets }) => meets).filter(Boolean)).size > 1;
}

/** A choice's odds in full. `target` is absent for a launch that has none. */
export function oddsText(card: SystemCard, choice: FireChoice, target?: Unit): string {
  const { odds, tracks } = choice;
  if (!odds) return tracks.length ? "It would meet no ship on present courses." : "";
  const chance = `${percent(odds.hit)}% is the chance`;
  if (isTask(card)) return `${chance} that the crew passes the check.`;
  const hit = `${chance} of at least one hit. On average it`;
  if (target && !isShip(target)) return `${hit} shoots down ${odds.hull.toFixed(1)}.`;
  const whom = meetsSeveral(choice) ? "the enemies that it meets" : "the target";
  const shields = `${odds.shieldLevels.toFixed(1)} shield levels`;
  return `${hit} costs ${whom} ${shields} and ${odds.hp.toFixed(1)} HP.`;
}

/** What a crew is about to do unordered, such as "Will send against Malice". */
export function planText(card: SystemCard, { label }: FireChoice): string {
  const verb = card.control === Control.SPREAD ? "Will launch" : "Will";
  return `${verb} ${uncapitalised(label)}`;
}
