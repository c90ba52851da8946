import { useState } from "preact/hooks";
import type { Catalogue, ScenarioOffer } from "../gen/hexfleet/session_pb";
import { TableSettings_Clock as Clock } from "../gen/hexfleet/table_pb";
import { useSite } from "../site/siteSession";
import { Check } from "../ui/Check";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Segmented } from "../ui/Segmented";
import { capital } from "../words/format";
import { createTable, scenariosOf, usualScenario } from "./createTable";
import { offerOf } from "./listings";
import { ScenarioPicture } from "./ScenarioCard";
import { SeatPlan } from "./SeatPlan";
import { resized, seatRequest, usualSeating } from "./seating";
import { clockText } from "./terms";
import { type Files, Upload } from "./Upload";
import "./table-dialog.css";

export interface Preset {
  scenario?: string;
  listed?: boolean;
}

interface TableDialogProps {
  catalogue: Catalogue;
  preset: Preset;
  close: () => void;
}

type Switch = "listed" | "rated" | "freeDeployment" | "delayedView" | "standIns";

const SWITCHES: [Switch, label: string, hint: string][] = [
  ["listed", "Listed", "Anyone in the lobby may join or watch. Needs a clock."],
  ["rated", "Rated", "For two registered players. Needs a clock."],
  ["freeDeployment", "Free deployment", "Each player places their ships in secret."],
  ["delayedView", "Delayed view", "Spectators see everything, two rounds late."],
  ["standIns", "Stand-ins", "A bot covers for an absent player, who would forfeit."],
];
const USUAL_POINTS = "500";

export function TableDialog({ catalogue, preset, close }: TableDialogProps) {
  const offer = offerOf(preset.scenario ?? "", catalogue) ?? usualScenario(catalogue);
  return (
    <Dialog title="New table" class="table-dialog" close={close}>
      {offer && <TableForm catalogue={catalogue} first={offer} listed={preset.listed} />}
    </Dialog>
  );
}

/** Whether the choices fit together is for the server to say. */
function TableForm({
  catalogue,
  first,
  listed,
}: {
  catalogue: Catalogue;
  first: ScenarioOffer;
  listed?: boolean;
}) {
  const site = useSite();
  const [offer, setOffer] = useState(first);
  const [seating, setSeating] = useState(() => usualSeating(first));
  const [bot, setBot] = useState(catalogue.bots[0]);
  const [clock, setClock] = useState(listed ? Clock.RELAXED : Clock.NONE);
  const [bought, setBought] = useState(false);
  const [points, setPoints] = useState(USUAL_POINTS);
  const [switches, setSwitches] = useState<Partial<Record<Switch, boolean>>>({ listed });
  const [options, setOptions] = useState<string[]>([]);
  const [ownDesigns, setOwnDesigns] = useState(false);
  const [generatedMap, setGeneratedMap] = useState(false);
  const [files, setFiles] = useState<Files>();
  const { setup } = offer;
  if (!setup) return null;
  const { scenario } = setup;

  function pick(next: ScenarioOffer): void {
    setOffer(next);
    setSeating(usualSeating(next));
    setBought(bought && next.buyable);
  }
  function buy(buying: boolean): void {
    setBought(buying);
    if (buying) return;
    setSeating(
      seating.map((takers, side) =>
        resized(takers, Math.min(takers.length, offer.mostSeats[side] ?? 1)),
      ),
    );
  }
  function flip(name: Switch, on: boolean): void {
    setSwitches({ ...switches, [name]: on });
    if (on && !clock && (name === "listed" || name === "rated")) setClock(Clock.RELAXED);
  }
  function create(): Promise<void> {
    const sizes = seating.map(({ length }) => length);
    const usual = usualSeating(offer).every(({ length }, side) => length === sizes[side]);
    const settings = {
      ...switches,
      clock,
      ownDesigns: bought && ownDesigns,
      generatedMap,
      points: bought ? Number(points) : 0,
      sideSeats: usual ? [] : sizes,
    };
    return createTable(site, {
      ...(files ?? { scenario }),
      ...seatRequest(seating),
      bot,
      options,
      settings,
    });
  }

  return (
    <Form action="Create table" tone="primary" submit={create} subject={files ?? offer}>
      <div class="columns">
        <div>
          <label class="field">
            <span class="capitals">Scenario</span>
            <select
              value={files ? "" : scenario}
              onChange={({ currentTarget }) => {
                setFiles(undefined);
                pick(offerOf(currentTarget.value, catalogue) ?? first);
              }}
            >
              {files && <option value="">{files.scenarioFile.id} (uploaded)</option>}
              {scenariosOf(catalogue).map((each) => (
                <option key={each.setup?.scenario} value={each.setup?.scenario}>
                  {each.setup?.name}
                </option>
              ))}
            </select>
          </label>
          <Upload files={files} change={setFiles} accepted={pick}>
            <ScenarioPicture offer={offer} />
            <p class="dim">{setup.description}</p>
          </Upload>
          <Check
            label="Generated map"
            hint="New planets and asteroids, in place of the scenario’s."
            checked={generatedMap}
            change={setGeneratedMap}
          />
          <details>
            <summary class="capitals">
              Rule options{options.length > 0 && ` (${options.length})`}
            </summary>
            {catalogue.options.map(({ id, description }) => (
              <Check
                key={id}
                label={description}
                checked={[...setup.options, ...options].includes(id)}
                disabled={setup.options.includes(id)}
                change={(on) =>
                  setOptions(on ? [...options, id] : options.filter((each) => each !== id))
                }
              />
            ))}
          </details>
        </div>
        <div>
          <div class="field">
            <span class="capitals">Fleets</span>
            <Segmented
              label="Fleets"
              options={[
                { value: false, label: "The scenario’s" },
                ...(offer.buyable ? [{ value: true, label: "Bought with points" }] : []),
              ]}
              value={bought}
              change={buy}
            />
          </div>
          {bought && (
            <label class="field">
              <span class="capitals">Points for each side</span>
              <input
                type="number"
                required
                min={1}
                max={99_999}
                value={points}
                onInput={({ currentTarget }) => setPoints(currentTarget.value)}
              />
            </label>
          )}
          {bought && (
            <Check
              label="Own designs"
              hint="Players may bring ships from their shipyards."
              checked={ownDesigns}
              change={setOwnDesigns}
            />
          )}
          <SeatPlan offer={offer} bought={bought} seating={seating} change={setSeating} />
          {seating.flat().includes("bot") && (
            <div class="field">
              <span class="capitals">Bot</span>
              <Segmented
                label="Bot"
                options={catalogue.bots.map((value) => ({ value, label: capital(value) }))}
                value={bot}
                change={setBot}
              />
            </div>
          )}
        </div>
        <div>
          <div class="field">
            <span class="capitals">Clock</span>
            <Segmented
              label="Clock"
              options={[Clock.NONE, Clock.BLITZ, Clock.RELAXED].map((value) => ({
                value,
                label: clockText(value, catalogue),
              }))}
              value={clock}
              change={setClock}
            />
          </div>
          {SWITCHES.map(([name, label, hint]) => (
            <Check
              key={name}
              label={label}
              hint={hint}
              checked={switches[name] ?? false}
              change={(on) => flip(name, on)}
            />
          ))}
        </div>
      </div>
    </Form>
  );
}
