import { type GameEntry, type Listing, Listing_Stage as Stage } from "../gen/hexfleet/lobby_pb";
import type { Catalogue, ScenarioOffer } from "../gen/hexfleet/session_pb";
import type { SeatState } from "../gen/hexfleet/state_pb";

export function seatsOf({ seats }: Listing): SeatState[] {
  return seats?.seats ?? [];
}

/** The seats of each side, by the side's number. */
export function sidesOf(listing: Listing): SeatState[][] {
  const sides: SeatState[][] = [];
  for (const seat of seatsOf(listing)) sides[seat.side] = [...(sides[seat.side] ?? []), seat];
  return sides;
}

/** Absent if the host has since withdrawn the scenario. */
export function offerOf(scenario: string, catalogue?: Catalogue): ScenarioOffer | undefined {
  return catalogue?.scenarios.find(({ setup }) => setup?.scenario === scenario);
}

/** An upload may have the id of a scenario in the catalogue. */
export function offerPlayedIn(listing: Listing, catalogue?: Catalogue): ScenarioOffer | undefined {
  return listing.settings?.uploaded ? undefined : offerOf(listing.scenario, catalogue);
}

export function progressOf({ stage, round, phase }: Listing): string {
  if (stage === Stage.MUSTERING) return "at the table";
  return phase ? `round ${round}` : "deploying";
}

export function isDue({ listing, seat }: GameEntry): boolean {
  return listing?.stage === Stage.IN_PLAY && (listing.awaited & (1 << seat)) !== 0;
}
