import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { me } from "../net/identity";
import { useSite } from "../site/siteSession";
import { Check } from "../ui/Check";
import { Problem } from "../ui/Problem";
import { Segmented } from "../ui/Segmented";
import { useAction } from "../ui/useAction";
import { useGuard } from "../ui/useGuard";
import { capital, count } from "../words/format";
import { createTable, usualScenario } from "./createTable";
import "./ways.css";

/** The three ways into a game that take one click. */
export function Ways({ options }: { options: () => void }) {
  return (
    <div class="ways">
      <PlayFriend options={options} />
      <PlayBot />
      <QuickMatch />
    </div>
  );
}

interface WayProps {
  icon: string;
  title: string;
  note: string;
  problem: string;
  corner?: ComponentChildren;
  children: ComponentChildren;
}

function Way({ icon, title, note, problem, corner, children }: WayProps) {
  return (
    <section class="panel way" aria-label={title}>
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      {corner}
      <p class="note dim">{note}</p>
      <div class="controls">{children}</div>
      <Problem text={problem} />
    </section>
  );
}

function PlayFriend({ options }: { options: () => void }) {
  const site = useSite();
  const { busy, problem, run } = useAction();
  const scenario = usualScenario(site.catalogue.value)?.setup?.scenario;
  return (
    <Way
      icon="link"
      title="Play a friend"
      note="Send a link. They are in with one click."
      problem={problem}
    >
      <button
        type="button"
        class="button primary"
        disabled={busy || !scenario}
        onClick={() => run(() => createTable(site, { scenario }, true))}
      >
        Create game and copy link
      </button>
      <button type="button" class="button" onClick={options}>
        Options
      </button>
    </Way>
  );
}

function PlayBot() {
  const site = useSite();
  const { busy, problem, run } = useAction();
  const bots = site.catalogue.value?.bots ?? [];
  const [bot = bots[0], setBot] = useState<string>();
  const offer = usualScenario(site.catalogue.value);
  const botSeats = offer?.seats.map((_, seat) => seat).slice(1);
  return (
    <Way icon="bot" title="Play a bot" note="Starts at once, with no clock." problem={problem}>
      <Segmented
        label="Bot"
        options={bots.map((value) => ({ value, label: capital(value) }))}
        value={bot}
        change={setBot}
      />
      <button
        type="button"
        class="button"
        aria-label="Play a bot"
        disabled={busy || !offer}
        onClick={() =>
          run(() => createTable(site, { scenario: offer?.setup?.scenario, bot, botSeats }))
        }
      >
        Play
      </button>
    </Way>
  );
}

function QuickMatch() {
  const site = useSite();
  const { busy, problem, run } = useAction();
  const pools = site.catalogue.value?.pools ?? [];
  const [pool = pools[0], setPool] = useState<string>();
  const [wantsRated, setWantsRated] = useState(false);
  const seek = site.seeking.value;
  const registered = me.value?.registered ?? false;
  const rated = seek?.rated ?? (wantsRated && registered);
  const seekers = site.othersSeeking(seek?.pool ?? pool ?? "");
  const elsewhere = !seek && site.counted.value?.elsewhere;
  const guard = useGuard(Boolean(seek));
  const rate = (wanted: boolean) => {
    setWantsRated(wanted);
    if (!registered) site.show("register");
  };
  return (
    <Way
      icon="bolt"
      title="Quick match"
      note={
        elsewhere
          ? "You are searching in another window."
          : seekers
            ? `${count(seekers, seek ? "other captain" : "captain")} searching now.`
            : "Meet a stranger on the blitz clock."
      }
      problem={problem}
      corner={<Check label="Rated" checked={rated} disabled={Boolean(seek)} change={rate} />}
    >
      {seek ? (
        <p class="searching plan" role="status">
          Searching: {seek.pool}…
        </p>
      ) : (
        <Segmented
          label="Pool"
          options={pools.map((value) => ({ value, label: value }))}
          value={pool}
          change={setPool}
        />
      )}
      <button
        type="button"
        class="button"
        {...guard}
        aria-label={seek ? "Cancel the search" : "Find a match"}
        disabled={!pool}
        onClick={() =>
          seek ? site.stopSeeking() : pool && !busy && run(() => site.seek({ pool, rated }))
        }
      >
        {seek ? "Cancel" : "Find"}
      </button>
    </Way>
  );
}
