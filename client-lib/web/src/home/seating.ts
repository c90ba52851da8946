import type { ScenarioOffer } from "../gen/hexfleet/session_pb";

export type Taker = "you" | "open" | "bot";
/** For each side, who takes each of its seats. */
export type Seating = Taker[][];

export function usualSeating({ seats }: ScenarioOffer): Seating {
  const seating: Seating = [];
  for (const [seat, { side }] of seats.entries()) {
    seating[side] = [...(seating[side] ?? []), seat ? "open" : "you"];
  }
  return seating;
}

/** Whoever had the seat that you take gets the one that you leave. */
export function seated(seating: Seating, side: number, place: number, taker: Taker): Seating {
  const displaced = seating[side]?.[place] ?? "open";
  return seating.map((takers, eachSide) =>
    takers.map((each, eachPlace) => {
      if (eachSide === side && eachPlace === place) return taker;
      return taker === "you" && each === "you" ? displaced : each;
    }),
  );
}

/** New seats are open. Yours is never the one to go. */
export function resized(takers: Taker[], size: number): Taker[] {
  const kept = Array.from({ length: size }, (_, place) => takers[place] ?? "open");
  return takers.includes("you") && !kept.includes("you") ? kept.with(-1, "you") : kept;
}

/** As CreateBattle has it. Seats are numbered side by side. */
export function seatRequest(seating: Seating) {
  const takers = seating.flat();
  return {
    seat: takers.indexOf("you"),
    botSeats: takers.flatMap((taker, seat) => (taker === "bot" ? [seat] : [])),
  };
}
