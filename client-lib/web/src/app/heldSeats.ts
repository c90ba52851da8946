/** A seat in a battle stored in format 1, when seats had tokens and there were no accounts. */
export interface HeldSeat {
  battle: string;
  token: string;
  scenario: string;
  over: boolean;
}

const SEATS = "hexfleet.seats";

/** Those that this browser's account has yet to claim, the latest first. */
export function heldSeats(): HeldSeat[] {
  return JSON.parse(localStorage.getItem(SEATS) ?? "[]");
}

export function forgetAllSeats(): void {
  localStorage.removeItem(SEATS);
}

export function forgetSeat(token: string): void {
  localStorage.setItem(SEATS, JSON.stringify(heldSeats().filter((seat) => seat.token !== token)));
}
