import { useState } from "preact/hooks";
import { heldSeats, preferSeat } from "../app/heldSeats";
import { hashOf, playAgain } from "../app/route";
import { Brand } from "../ui/Brand";
import { Hero } from "./Hero";
import { Muster } from "./Muster";
import { ScenarioCard } from "./ScenarioCard";
import { useLobby } from "./useLobby";
import "./home.css";

const MOST_LISTED = 4;

export function Home() {
  const lobby = useLobby();
  const [picked, setPicked] = useState<string>();
  const offers = lobby.catalogue?.scenarios ?? [];
  const offer =
    offers.find(({ setup }) => setup?.scenario === picked) ??
    offers.find(({ setup }) => playAgain(setup?.scenario ?? "") === location.hash) ??
    offers[0];
  return (
    <div class="home">
      <header>
        <Brand />
      </header>
      <main>
        <Hero />
        <aside>
          {offer && lobby.catalogue ? (
            <Muster
              key={offer.setup?.scenario}
              offer={offer}
              catalogue={lobby.catalogue}
              lobby={lobby}
            />
          ) : (
            <p class="panel muster dim">{lobby.problem || "Connecting…"}</p>
          )}
          <YourBattles />
        </aside>
        <section class="scenarios">
          <h2>Choose a battle</h2>
          <div role="radiogroup" aria-label="Scenario">
            {offers.map((each) => (
              <ScenarioCard
                key={each.setup?.scenario}
                offer={each}
                picked={each === offer}
                pick={() => setPicked(each.setup?.scenario)}
              />
            ))}
          </div>
        </section>
      </main>
    </div>
  );
}

function YourBattles() {
  const held = heldSeats();
  // Both sides of a battle may have been played here, but it has one replay.
  const finished = held.filter(
    (seat) => seat === held.find(({ battle, over }) => over && battle === seat.battle),
  );
  const unfinished = held.filter(({ battle }) => !finished.some((seat) => seat.battle === battle));
  const seats = [unfinished, finished].flatMap((some) => some.slice(0, MOST_LISTED));
  if (!seats.length) return null;
  return (
    <section class="panel resume">
      <h2>Your battles</h2>
      {seats.map((seat) => (
        <div key={seat.token}>
          <p class="clip">
            <strong>{seat.scenario}</strong>
            <small class="dim clip">
              {seat.side} · {seat.over && "ended in "}round {seat.round}
            </small>
          </p>
          <a
            class={seat.over ? "button" : "button planned"}
            href={hashOf({ battle: seat.battle, replay: seat.over })}
            onClick={() => preferSeat(seat)}
          >
            {seat.over ? "Replay" : "Resume"}
          </a>
        </div>
      ))}
    </section>
  );
}
