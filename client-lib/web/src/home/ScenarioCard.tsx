import { ShipBadge } from "../art/ShipArt";
import { GoalZones, Space, Terrain } from "../art/Terrain";
import type { ScenarioOffer, SeatOffer } from "../gen/hexfleet/session_pb";
import type { BattleSetup } from "../gen/hexfleet/state_pb";
import { centreOf, chartHexes } from "../geometry/hex";
import { boundsOf } from "../geometry/plane";
import "./tiles.css";

/** Opens the options for a table of this scenario. */
export function ScenarioCard({ offer, pick }: { offer: ScenarioOffer; pick: () => void }) {
  return (
    <li class="panel tile scenario">
      <ScenarioPicture offer={offer} />
      <h3>
        <button type="button" class="cover" onClick={pick}>
          {offer.setup?.name}
        </button>
      </h3>
      <p class="dim">{offer.setup?.description}</p>
    </li>
  );
}

export function ScenarioPicture({ offer: { setup, seats } }: { offer: ScenarioOffer }) {
  if (!setup) return null;
  const badges = [
    setup.sides.length > 2 && `${setup.sides.length} sides`,
    seats.length > setup.sides.length && "Teams",
    setup.fog && "Fog",
    setup.sides.some(({ goal }) => goal) && "Goal",
  ].filter(Boolean);
  return (
    <div class="picture">
      <Thumbnail setup={setup} />
      <div class="line-up">
        {setup.sides.map(({ name }, side) => (
          <Lineup key={name} seats={seats.filter((seat) => seat.side === side)} tone={side} />
        ))}
      </div>
      <div class="badges">
        {badges.map((badge) => (
          <small key={badge} class="tag">
            {badge}
          </small>
        ))}
      </div>
    </div>
  );
}

/** The ships of some seats, or a question mark if the lists are closed. */
export function Lineup({ seats, tone }: { seats: SeatOffer[]; tone: number }) {
  const ships = seats.flatMap((seat) => seat.ships);
  return (
    <span class={`lineup toned tone-${tone}`} title={ships.map(({ card }) => card).join(", ")}>
      {ships.map((ship, index) => (
        <ShipBadge key={index} card={ship} foe={tone > 0} />
      ))}
      {!ships.length && <b title="This fleet is secret">?</b>}
    </span>
  );
}

function Thumbnail({ setup: { chart, sides } }: { setup: BattleSetup }) {
  if (!chart) return null;
  const { x, y, width, height } = boundsOf(chartHexes(chart).map(centreOf));
  return (
    <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      <Space chart={chart} />
      <GoalZones sides={sides} />
      <Terrain chart={chart} />
    </svg>
  );
}
