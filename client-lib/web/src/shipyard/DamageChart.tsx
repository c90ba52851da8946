import { useState } from "preact/hooks";
import { PartGroup } from "../gen/hexfleet/shipyard_pb";
import { Check } from "../ui/Check";
import { Segmented } from "../ui/Segmented";
import type { Design } from "./design";

export interface Target {
  target: string;
  shieldsDown: boolean;
}

interface DamageChartProps {
  design: Design;
  target: Target;
  retarget: (target: Target) => void;
}

/** In the order of DamageCurve.bears. */
const BEARINGS = ["Ahead", "Starboard", "Astern", "Port"];
const TONES = 6;
const GRID_LINES = 4;

/** Mean damage in a round at each range, stacked by gun. */
export function DamageChart({ design, target, retarget }: DamageChartProps) {
  const { catalogue, report, mounted } = design;
  const [bearing, setBearing] = useState(0);
  const weapons = report.parts
    .map((part, place) => ({
      ...part,
      name: mounted.find(({ berth }) => berth === place)?.system.name ?? part.name,
    }))
    .filter(({ group, type }) => type && group === PartGroup.WEAPONS);
  const all = weapons.flatMap(({ name, curve }) => (curve ? [{ name, ...curve }] : []));
  const guns = all
    .map((gun, index) => ({ ...gun, look: `tone-${index % TONES} weave-${index % 4}` }))
    .filter(({ bears }) => bears[bearing]);
  const uncharted = weapons.filter(({ curve }) => !curve).map(({ name }) => name);
  // The scales hold for every bearing, so that they can be compared.
  const reach = Math.max(6, ...all.map(({ damage }) => damage.findLastIndex((mean) => mean > 0)));
  const ranges = [...Array(reach + 1).keys()];
  const total = (side: number, range: number) =>
    all.reduce((sum, { bears, damage }) => sum + (bears[side] ? (damage[range] ?? 0) : 0), 0);
  const peak = Math.max(1, ...BEARINGS.flatMap((_, side) => ranges.map((at) => total(side, at))));
  const unit = Math.ceil(peak / GRID_LINES);
  const every = reach > 14 ? 5 : 1;
  return (
    <section class="yard-damage" aria-label="Damage against range">
      <div class="quarry">
        <Segmented
          label="The target’s bearing"
          options={BEARINGS.map((label, value) => ({ value, label }))}
          value={bearing}
          change={setBearing}
        />
        <label class="field">
          <select
            aria-label="Target"
            value={target.target}
            onChange={({ currentTarget }) => retarget({ ...target, target: currentTarget.value })}
          >
            {catalogue.ships.map(({ id, name }) => (
              <option key={id} value={id}>
                Against {name}
              </option>
            ))}
          </select>
        </label>
        <Check
          label="Shields down"
          checked={target.shieldsDown}
          change={(shieldsDown) => retarget({ ...target, shieldsDown })}
        />
      </div>
      <h2 class="capitals">Mean damage in a round, by range in hexes</h2>
      <div class="bars" aria-hidden="true">
        {[...Array(GRID_LINES + 1).keys()].map((line) => (
          <span key={line} class="rule" style={{ bottom: `${(100 * line) / GRID_LINES}%` }}>
            <span>{line * unit}</span>
          </span>
        ))}
        {ranges.map((range) => (
          <div key={range} title={`Range ${range}: ${total(bearing, range).toFixed(1)}`}>
            {guns.map(({ damage, look }, index) => (
              <i
                key={index}
                class={look}
                style={{ height: `${(100 * (damage[range] ?? 0)) / unit / GRID_LINES}%` }}
              />
            ))}
            {range % every === 0 && <span>{range}</span>}
          </div>
        ))}
        {!guns.length && <p class="dim">No gun bears this way.</p>}
      </div>
      <ul class="legend">
        {guns.map(({ name, look }, index) => (
          <li key={index}>
            <i class={look} />
            {name}
          </li>
        ))}
      </ul>
      <p class="dim">
        Shield points and hull boxes together, against the target’s side at its top speed, with
        power for every gun.
        {uncharted.length > 0 && ` Ordnance is left out: ${uncharted.join(", ")}.`}
      </p>
      <details>
        <summary class="capitals">The figures</summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <div class="figures" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {["Range", ...guns.map(({ name }) => name), "Total"].map((name, index) => (
                  <th key={index}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ranges.map((range) => (
                <tr key={range}>
                  <th>{range}</th>
                  {guns.map(({ damage }, index) => (
                    <td key={index}>{damage[range]?.toFixed(1) ?? "–"}</td>
                  ))}
                  <td>{total(bearing, range).toFixed(1)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    </section>
  );
}
