import type { ScenarioOffer } from "../gen/hexfleet/session_pb";
import { IconButton } from "../ui/IconButton";
import { type Option, Segmented } from "../ui/Segmented";
import { count } from "../words/format";
import { Lineup } from "./ScenarioCard";
import { resized, type Seating, seated, type Taker } from "./seating";

interface SeatPlanProps {
  offer: ScenarioOffer;
  bought: boolean;
  seating: Seating;
  change: (seating: Seating) => void;
}

const MOST_SEATS = 6;
const TAKERS: Option<Taker>[] = [
  { value: "you", label: "You" },
  { value: "open", label: "Open" },
  { value: "bot", label: "Bot" },
];

export function SeatPlan({ offer, bought, seating, change }: SeatPlanProps) {
  const full = seating.flat().length >= MOST_SEATS;
  return (
    <div class="seat-plan">
      {seating.map((takers, side) => {
        const { name, goal } = offer.setup?.sides[side] ?? {};
        const first = seating.slice(0, side).flat().length;
        const resize = (by: number) =>
          change(seating.with(side, resized(takers, takers.length + by)));
        const dealtOut = !bought && takers.length >= (offer.mostSeats[side] ?? 0);
        return (
          <fieldset key={side} class={`tone-${side} ${side ? "foe" : ""}`} aria-label={name}>
            <div class="side">
              <strong class="clip marked">{name}</strong>
              <IconButton
                icon="minus"
                label={`Fewer seats for ${name}`}
                disabled={takers.length < 2}
                press={() => resize(-1)}
              />
              <span aria-live="polite">{count(takers.length, "seat")}</span>
              <IconButton
                icon="plus"
                label={`More seats for ${name}`}
                disabled={full || dealtOut}
                press={() => resize(1)}
              />
            </div>
            {!bought && (
              <Lineup seats={offer.seats.filter((seat) => seat.side === side)} tone={side} />
            )}
            {goal && <small class="dim">{goal}</small>}
            {takers.map((taker, place) => (
              <div key={place} class="place">
                <span class="dim">Seat {first + place + 1}</span>
                <Segmented
                  label={`Seat ${first + place + 1}`}
                  options={taker === "you" ? TAKERS.slice(0, 1) : TAKERS}
                  value={taker}
                  change={(next) => change(seated(seating, side, place, next))}
                />
              </div>
            ))}
          </fieldset>
        );
      })}
    </div>
  );
}
