import { hashOf } from "../app/route";
import type { Listing } from "../gen/hexfleet/lobby_pb";
import { me } from "../net/identity";
import { PlayerName } from "../people/PlayerName";
import { Awaited, Section } from "../site/Section";
import { useSite } from "../site/siteSession";
import { count } from "../words/format";
import { offerPlayedIn, seatsOf, sidesOf } from "./listings";
import { Lineup } from "./ScenarioCard";
import { tableTerms } from "./terms";
import { useListings } from "./useListings";
import "./open-games.css";

const COLUMNS = ["Captain", "Scenario", "Seats", "Fleet", "Clock", "Terms"];

export function OpenGames({ post }: { post: () => void }) {
  const { listings, problem, total, pager } = useListings("openTables");
  const action = (
    <button type="button" class="more-link" onClick={post}>
      Post a game
    </button>
  );
  return (
    <Section title="Open games" note={total ? `${total} waiting` : ""} action={action}>
      {!listings && <Awaited problem={problem} />}
      {listings?.length === 0 && (
        <p class="panel empty">Nobody is waiting. Post a game, and anyone can join it.</p>
      )}
      {listings && listings.length > 0 && (
        <div class="panel listing open-games">
          <table>
            <thead>
              <tr>
                {COLUMNS.map((name) => (
                  <th key={name} class="capitals">
                    {name}
                  </th>
                ))}
                <th>
                  <span class="spoken">Join</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {listings.map((listing) => (
                <Row key={listing.battle} listing={listing} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {pager}
    </Section>
  );
}

function Row({ listing }: { listing: Listing }) {
  const site = useSite();
  const { battle, settings, options } = listing;
  const seats = seatsOf(listing);
  const owner = seats[listing.owner];
  const open = seats.filter(({ name }) => !name);
  const fleet = offerPlayedIn(listing, site.catalogue.value)?.seats.filter(
    ({ side }) => side === open[0]?.side,
  );
  const [clock, ...terms] = tableTerms(settings, site.catalogue.value);
  if (options.length) terms.push(count(options.length, "rule option"));
  const seated = seats.some(({ player }) => player === me.value?.id);
  return (
    <tr>
      <td>{owner && <PlayerName who={owner} />}</td>
      <td class="clip">{listing.name}</td>
      <td class="dim">
        {sidesOf(listing)
          .map(({ length }) => length)
          .join(" v ")}
        {seats.length > 2 && `, ${open.length} open`}
      </td>
      <td class="dim">
        {settings?.points ? "Your choice" : <Lineup seats={fleet ?? []} tone={0} />}
      </td>
      <td>{clock}</td>
      <td class="dim">{[listing.fog ? "Fog" : "Clear", ...terms].join(" · ")}</td>
      <td>
        {settings?.rated && !me.value?.registered ? (
          <button type="button" class="button" onClick={() => site.show("register")}>
            Register
          </button>
        ) : (
          <a class="button" href={hashOf({ battle, sit: !seated })}>
            {seated ? "Return" : "Join"}
            <span class="spoken"> {owner?.name}</span>
          </a>
        )}
      </td>
    </tr>
  );
}
