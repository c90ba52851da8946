import { useState } from "preact/hooks";
import { savedName } from "../app/heldSeats";
import { Icon } from "../art/Icon";
import { toneOf } from "../battle/viewer";
import type { Catalogue, ScenarioOffer } from "../gen/hexfleet/session_pb";
import { NameField } from "../ui/NameField";
import { Segmented } from "../ui/Segmented";
import { capital } from "../words/format";
import { Lineup } from "./ScenarioCard";
import type { Lobby } from "./useLobby";
import "./muster.css";

interface MusterProps {
  offer: ScenarioOffer;
  catalogue: Catalogue;
  lobby: Lobby;
}

function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

/** Sets up a battle of the picked scenario: who sits where, and under which options. */
export function Muster({ offer: { setup, seats }, catalogue, lobby }: MusterProps) {
  const [name, setName] = useState(savedName);
  const [seat, setSeat] = useState(0);
  const [bots, setBots] = useState<number[]>([]);
  const [bot, setBot] = useState(catalogue.bots[0]);
  const [options, setOptions] = useState<string[]>([]);
  if (!setup) return null;
  const others = seats.map((_, index) => index).filter((index) => index !== seat);
  const chosenBots = others.filter((index) => bots.includes(index));
  const start = (botSeats: number[]) =>
    lobby.create({ scenario: setup.scenario, name, seat, botSeats, bot, options });

  return (
    <section class="panel muster" aria-label="New battle">
      <h2>{setup.name}</h2>
      <p class="dim">{setup.description}</p>
      <NameField name={name} change={setName} />
      <fieldset class="seats">
        <legend class="capitals">Your fleet</legend>
        {seats.map((each, index) => (
          <div key={index} class="seat">
            <label>
              <input
                type="radio"
                name="seat"
                checked={index === seat}
                onChange={() => setSeat(index)}
              />
              <strong class="clip">{setup.sides[each.side]?.name}</strong>
              <Lineup seats={[each]} tone={toneOf({ side: seats[seat]?.side }, each.side)} />
              {index === seat && <small class="dim">{setup.sides[each.side]?.goal}</small>}
            </label>
            {index === seat && <small class="toned">You</small>}
            {index !== seat && seats.length > 2 && (
              <Segmented
                label={`Seat ${index + 1}, when playing a friend`}
                options={[
                  { value: false, label: "Friend" },
                  { value: true, label: "Bot" },
                ]}
                value={bots.includes(index)}
                change={() => setBots(toggled(bots, index))}
              />
            )}
          </div>
        ))}
      </fieldset>
      {catalogue.bots.length > 1 && (
        <Segmented
          label="Bot"
          options={catalogue.bots.map((value) => ({ value, label: capital(value) }))}
          value={bot}
          change={setBot}
        />
      )}
      <details>
        <summary class="capitals">
          Rule options{options.length > 0 && ` (${options.length})`}
        </summary>
        {catalogue.options.map(({ id, description }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={[...setup.options, ...options].includes(id)}
              disabled={setup.options.includes(id)}
              onChange={() => setOptions(toggled(options, id))}
            />
            {description}
          </label>
        ))}
      </details>
      {lobby.problem && (
        <p class="fault" role="alert">
          {lobby.problem}
        </p>
      )}
      <div class="actions">
        <button
          type="button"
          class="button primary"
          disabled={!lobby.ready}
          onClick={() => start(others)}
        >
          <Icon name="bot" /> Play a bot
        </button>
        <button
          type="button"
          class="button planned"
          disabled={!lobby.ready || chosenBots.length === others.length}
          onClick={() => start(chosenBots)}
        >
          <Icon name="link" /> Play a friend
        </button>
      </div>
    </section>
  );
}
