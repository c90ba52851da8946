import { hashOf, pageHash } from "../app/route";
import { Icon } from "../art/Icon";
import { ShipArt } from "../art/ShipArt";
import { GoalZones, Space, Terrain } from "../art/Terrain";
import type { Listing } from "../gen/hexfleet/lobby_pb";
import { centreOf, chartHexes, DEGREES_PER_STEP } from "../geometry/hex";
import { boundsOf, middleOf, translate } from "../geometry/plane";
import { Awaited, Section } from "../site/Section";
import { useSite } from "../site/siteSession";
import { useTitle } from "../ui/useTitle";
import { offerPlayedIn, progressOf, sidesOf } from "./listings";
import { useListings } from "./useListings";
import "./tiles.css";

const IN_LOBBY = 4;
/** Of a picture: its width over its height, and how many ships would span it. */
const ASPECT = 1.9;
const SHIPS_ACROSS = 9;
const SHIP_LENGTH = 50;

export function LiveBattles() {
  const live = useSite().live.value;
  const all = (
    <a class="more-link" href={pageHash("watch")}>
      See all
    </a>
  );
  return (
    <Section title="Live battles" note={live?.total ? `${live.total} under way` : ""} action={all}>
      <Tiles listings={live?.listings.slice(0, IN_LOBBY)} />
    </Section>
  );
}

export function WatchPage() {
  useTitle("Watch");
  const { listings, problem, pager } = useListings("liveBattles");
  return (
    <main class="page">
      <h1>Live battles</h1>
      <Tiles listings={listings} problem={problem} />
      {pager}
    </main>
  );
}

function Tiles({ listings, problem }: { listings?: Listing[]; problem?: string }) {
  if (!listings) return <Awaited problem={problem} />;
  if (!listings.length) return <p class="panel empty">No public battle is under way.</p>;
  return (
    <ul class="tiles">
      {listings.map((listing) => (
        <BattleTile key={listing.battle} listing={listing} />
      ))}
    </ul>
  );
}

function BattleTile({ listing }: { listing: Listing }) {
  const fleets = listing.fleets?.sides ?? [];
  return (
    <li class="panel tile live-battle">
      <div class="picture">
        <Picture listing={listing} />
      </div>
      <div class="captains">
        {sidesOf(listing).map((seats, side) => (
          <p key={side} class={`tone-${side} ${side ? "foe" : ""}`}>
            <span class="marked" />
            <bdi class="clip">{seats[0]?.name}</bdi>
            {seats.length > 1 && <span class="dim">+{seats.length - 1}</span>}
            <b class="toned">
              {fleets[side]?.hp}
              <span class="spoken"> HP</span>
            </b>
          </p>
        ))}
      </div>
      <div class="balance">
        {fleets.map(({ hp }, side) => (
          <i key={side} class={`tone-${side}`} style={{ flexGrow: hp }} />
        ))}
      </div>
      <p class="caption dim">
        <a class="cover clip" href={hashOf({ battle: listing.battle, watch: true })}>
          <span class="spoken">Watch </span>
          {listing.name} · {progressOf(listing)}
        </a>
        <Icon name="eye" />
        {listing.spectators}
        <span class="spoken"> watching</span>
      </p>
    </li>
  );
}

/** Frames the ships in sight, or the whole map if there are none. */
function Picture({ listing }: { listing: Listing }) {
  const { blips, settings } = listing;
  const setup = offerPlayedIn(listing, useSite().catalogue.value)?.setup;
  const chart = setup?.chart;
  if (!chart) return null;
  const hexes = blips.length ? blips.flatMap(({ hex }) => hex ?? []) : chartHexes(chart);
  const box = boundsOf(hexes.map(centreOf));
  const width = Math.max(box.width * 1.25, box.height * ASPECT * 1.4, 800);
  const height = width / ASPECT;
  const shipScale = width / SHIPS_ACROSS / SHIP_LENGTH;
  const { x, y } = middleOf(box);
  return (
    <svg viewBox={`${x - width / 2} ${y - height / 2} ${width} ${height}`} aria-hidden="true">
      <Space chart={chart} />
      <GoalZones sides={setup.sides} />
      {!settings?.generatedMap && <Terrain chart={chart} />}
      {blips.map(
        ({ hex, heading, side, size }, index) =>
          hex && (
            <g
              key={index}
              class={`tone-${side}`}
              style={{
                transform: `${translate(centreOf(hex))} rotate(${heading * DEGREES_PER_STEP}deg) scale(${shipScale})`,
              }}
            >
              <ShipArt card={{ faction: setup.sides[side]?.faction ?? "", size }} foe={side > 0} />
            </g>
          ),
      )}
    </svg>
  );
}
