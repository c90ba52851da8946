import type { BattleRoute } from "./route";

/** A seat whose token this browser holds. */
export interface HeldSeat {
  battle: string;
  seat: number;
  token: string;
  /** The invite that it was taken with, so that the same link leads back to it. */
  invite?: string;
  scenario: string;
  side: string;
  round: number;
  over: boolean;
}

const SEATS = "hexfleet.seats";
const NAME = "hexfleet.name";
const MOST_KEPT = 30;

/** The latest first. */
export function heldSeats(): HeldSeat[] {
  return JSON.parse(localStorage.getItem(SEATS) ?? "[]");
}

export function holdSeat(held: HeldSeat): void {
  store([held, ...allBut(held.token)].slice(0, MOST_KEPT));
  preferSeat(held);
}

export function forgetSeat(token: string): void {
  store(allBut(token));
}

/** Each tab remembers its own seat, so that one browser can play both sides. */
export function preferSeat({ battle, seat }: HeldSeat): void {
  sessionStorage.setItem(tabKey(battle), String(seat));
}

export function seatFor({ battle, watch, invite }: BattleRoute): HeldSeat | undefined {
  if (watch) return undefined;
  const held = heldSeats().filter((seat) => seat.battle === battle);
  if (invite) return held.find((seat) => seat.invite === invite);
  const preferred = sessionStorage.getItem(tabKey(battle));
  return held.find(({ seat }) => String(seat) === preferred) ?? held[0];
}

export function savedName(): string {
  return localStorage.getItem(NAME) ?? "";
}

export function saveName(name: string): void {
  localStorage.setItem(NAME, name);
}

function tabKey(battle: string): string {
  return `hexfleet.seat.${battle}`;
}

function allBut(token: string): HeldSeat[] {
  return heldSeats().filter((seat) => seat.token !== token);
}

function store(seats: HeldSeat[]): void {
  localStorage.setItem(SEATS, JSON.stringify(seats));
}
