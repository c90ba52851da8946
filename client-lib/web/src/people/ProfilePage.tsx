import { useState } from "preact/hooks";
import { Nobody } from "../account/Nobody";
import type { Profile } from "../gen/hexfleet/lobby_pb";
import type { Player } from "../gen/hexfleet/people_pb";
import { me, mutedIds, token } from "../net/identity";
import { Awaited, Section } from "../site/Section";
import { lobbyRequest, useSite } from "../site/siteSession";
import { useAnswer } from "../site/useAnswer";
import { dayText } from "../ui/dates";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { useTitle } from "../ui/useTitle";
import { GameRow } from "./GameRow";
import { setMuted } from "./mute";
import { PlayerName } from "./PlayerName";
import { ReportDialog } from "./ReportDialog";

export function MyGamesPage() {
  return token.value ? <ProfilePage subject="" /> : <Nobody title="My games" />;
}

/** The subject is a player's name, or empty for the visitor's own. */
export function ProfilePage({ subject: name }: { subject: string }) {
  const { answer: profile, problem } = useAnswer(
    lobbyRequest({ case: "profile", value: { name } }),
    "profile",
  );
  const player = profile?.player;
  useTitle(name ? (player?.name ?? "Profile") : "My games");
  if (!player) {
    return (
      <main class="page profile">
        <h1>{name ? "Profile" : "My games"}</h1>
        <Awaited problem={problem} />
      </main>
    );
  }
  const own = player.id === me.value?.id;
  return (
    <main class="page profile">
      <Summary profile={profile} player={player} own={own} />
      {profile.unfinished.length > 0 && (
        <Section title="Under way">
          <ul class="panel rows">
            {profile.unfinished.map((entry) => (
              <GameRow key={entry.listing?.battle} entry={entry} own={own} />
            ))}
          </ul>
        </Section>
      )}
      <History key={profile.older} first={profile} name={name} own={own} />
    </main>
  );
}

function Summary({ profile, player, own }: { profile: Profile; player: Player; own: boolean }) {
  const site = useSite();
  const figures = {
    [player.rating && player.provisional ? "Provisional rating" : "Rating"]:
      player.rating || "None",
    "Rated wins": profile.wins,
    Draws: profile.draws,
    Losses: profile.losses,
  };
  return (
    <div class="panel padded summary">
      <div>
        <h1>
          <PlayerName who={{ ...player, rating: 0 }} link="none" />
        </h1>
        <p class="dim">
          {player.registered ? "Registered" : "Guest"} · here since {dayText(profile.joined)}
        </p>
      </div>
      {player.registered && (
        <dl>
          {Object.entries(figures).map(([label, figure]) => (
            <div key={label}>
              <dt class="capitals">{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      {!own && <Dealings player={player} />}
      {own && !player.registered && (
        <button type="button" class="button planned" onClick={() => site.show("register")}>
          Register to keep your games
        </button>
      )}
    </div>
  );
}

function Dealings({ player }: { player: Player }) {
  const { link } = useSite();
  const { problem, run } = useAction();
  const [reporting, setReporting] = useState(false);
  const muted = mutedIds.value.has(player.id);
  return (
    <div class="actions">
      <button
        type="button"
        class="button"
        onClick={() => run(() => setMuted(link, player.id, !muted))}
      >
        {muted ? "Unmute" : "Mute"}
      </button>
      <button type="button" class="button" onClick={() => setReporting(true)}>
        Report
      </button>
      <Problem text={problem} />
      {reporting && <ReportDialog link={link} player={player} close={() => setReporting(false)} />}
    </div>
  );
}

function History({ first, name, own }: { first: Profile; name: string; own: boolean }) {
  const { link } = useSite();
  const { busy, problem, run } = useAction();
  const [later, setLater] = useState<Profile[]>([]);
  const { older } = later.at(-1) ?? first;
  const entries = [first, ...later].flatMap(({ finished }) => finished);
  async function showOlder(): Promise<void> {
    setLater([
      ...later,
      await link.ask(lobbyRequest({ case: "profile", value: { name, older } }), "profile"),
    ]);
  }
  return (
    <Section
      title="History"
      note={own ? "Others see only your listed battles" : "Listed battles only"}
    >
      {entries.length ? (
        <ul class="panel rows">
          {entries.map((entry) => (
            <GameRow key={entry.listing?.battle} entry={entry} own={own} />
          ))}
        </ul>
      ) : (
        <p class="panel empty">No finished battles yet.</p>
      )}
      <Problem text={problem} />
      {older && (
        <div class="pager">
          <button type="button" class="button" onClick={() => busy || run(showOlder)}>
            Show older
          </button>
        </div>
      )}
    </Section>
  );
}
