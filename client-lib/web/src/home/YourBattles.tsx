import { heldSeats } from "../app/heldSeats";
import { hashOf, pageHash } from "../app/route";
import { me } from "../net/identity";
import { GameRow } from "../people/GameRow";
import { Section } from "../site/Section";
import { lobbyRequest } from "../site/siteSession";
import { useAnswer } from "../site/useAnswer";
import { isDue } from "./listings";

const MOST_LISTED = 3;

export function YourBattles() {
  const profile = useAnswer(me.value && lobbyRequest({ case: "profile", value: {} }), "profile");
  const entries = (profile.answer?.unfinished ?? []).toSorted(
    (a, b) => Number(isDue(b)) - Number(isDue(a)),
  );
  const held = heldSeats().filter(({ over }) => !over);
  const total = entries.length + held.length;
  if (!total) return null;
  const all = (
    <a class="more-link" href={pageHash("games")}>
      {entries.length > MOST_LISTED ? `All ${entries.length}` : "My games"}
    </a>
  );
  return (
    <Section
      class="panel your-battles"
      title={total > 1 ? "Your battles" : "Your battle"}
      action={all}
    >
      <ul class="rows">
        {entries.slice(0, MOST_LISTED).map((entry) => (
          <GameRow key={entry.listing?.battle} entry={entry} own />
        ))}
        {held.slice(0, MOST_LISTED).map(({ battle, scenario }, index) => (
          <li key={index}>
            <strong class="words">{scenario}</strong>
            <a class="button" href={hashOf({ battle })}>
              Resume
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}
