import { isShip, type Unit } from "../battle/scene";
import type { Refusal } from "../gen/hexfleet/orders_pb";
import { DEGREES_PER_STEP } from "../geometry/hex";

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** Never rounds a doubt up to certainty, or a chance down to none. */
export function percent(chance: number): number {
  const rounded = Math.round(chance * 100);
  return chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded;
}

export function compass(heading: number): string {
  return `${String(heading * DEGREES_PER_STEP).padStart(3, "0")}°`;
}

export function turnText(steps: number): string {
  return `${Math.abs(steps) * DEGREES_PER_STEP}° ${steps < 0 ? "port" : "starboard"}`;
}

export function shortened(text: string): string {
  return text.replace(/(s)tarboard/i, "$1tbd");
}

export function unitName(unit: Unit): string {
  return isShip(unit) ? unit.name : capital(unit.kind);
}

export function refusalText({ message, rule }: Refusal): string {
  return rule ? `${message} (§${rule})` : message;
}
