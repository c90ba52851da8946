import { useEffect, useState } from "preact/hooks";
import { Nobody } from "../account/Nobody";
import { pageHash } from "../app/route";
import type { Profile } from "../gen/hexfleet/lobby_pb";
import type { Player } from "../gen/hexfleet/people_pb";
import { blockedIds, me, mutedIds, token } from "../net/identity";
import { Awaited, Section } from "../site/Section";
import { lobbyRequest, useSite } from "../site/siteSession";
import { useAnswer } from "../site/useAnswer";
import { dayText } from "../ui/dates";
import { Problem } from "../ui/Problem";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";
import { useTitle } from "../ui/useTitle";
import { GameRow } from "./GameRow";
import { PlayerName } from "./PlayerName";
import { setBlocked, setMuted } from "./playerLists";
import { ReportDialog } from "./ReportDialog";

export function MyGamesPage() {
  return token.value ? <ProfilePage subject="" /> : <Nobody title="My games" />;
}

/** Finds who has a name now, and moves to their account's own address. */
export function NamedProfilePage({ subject: name }: { subject: string }) {
  const { answer, problem } = useAnswer(
    lobbyRequest({ case: "profile", value: { name } }),
    "profile",
  );
  const id = answer?.player?.id;
  useEffect(() => {
    if (id) location.replace(pageHash("profile", id));
  }, [id]);
  return <Unanswered title="Profile" problem={problem} />;
}

function Unanswered({ title, problem }: { title: string; problem: string }) {
  useTitle(title);
  return (
    <main class="page profile">
      <h1>{title}</h1>
      <Awaited problem={problem} />
    </main>
  );
}

/** The subject is an account's id, or empty for the visitor's own. */
export function ProfilePage({ subject: id }: { subject: string }) {
  const { answer: profile, problem } = useAnswer(
    lobbyRequest({ case: "profile", value: { player: id } }),
    "profile",
  );
  const player = profile?.player;
  const title = id ? (player?.name ?? "Profile") : "My games";
  useTitle(title);
  if (!player) return <Unanswered title={title} problem={problem} />;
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
      <History key={profile.older} first={profile} player={player.id} own={own} />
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
  const blocked = blockedIds.value.has(player.id);
  const guard = useGuard(muted, blocked);
  return (
    <div class="actions">
      <button
        {...guard}
        type="button"
        class="button"
        onClick={() => run(() => setMuted(link, player.id, !muted))}
      >
        {muted ? "Unmute" : "Mute"}
      </button>
      <button
        {...guard}
        type="button"
        class="button"
        onClick={() => run(() => setBlocked(link, player.id, !blocked))}
      >
        {blocked ? "Unblock" : "Block"}
      </button>
      <button type="button" class="button" onClick={() => setReporting(true)}>
        Report
      </button>
      <Problem text={problem} />
      {reporting && <ReportDialog link={link} player={player} close={() => setReporting(false)} />}
    </div>
  );
}

function History({ first, player, own }: { first: Profile; player: string; own: boolean }) {
  const { link } = useSite();
  const { busy, problem, run } = useAction();
  const [later, setLater] = useState<Profile[]>([]);
  const { older } = later.at(-1) ?? first;
  const entries = [first, ...later].flatMap(({ finished }) => finished);
  async function showOlder(): Promise<void> {
    setLater([
      ...later,
      await link.ask(lobbyRequest({ case: "profile", value: { player, older } }), "profile"),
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
