import { Icon } from "../art/Icon";
import type { SystemCard } from "../gen/hexfleet/card_pb";
import { sectorPath } from "../geometry/plane";
import { capital } from "../words/format";
import { figuresOf } from "./Deck";
import type { Design } from "./design";
import "./print.css";

/** All that is printed of the designer: a record sheet, with boxes to cross off. */
export function PrintSheet({ design: { card, hull, report, mounted } }: { design: Design }) {
  const boxes = card.hull / card.hp;
  const bought = [...report.fittings, ...report.parts].filter(
    (part) => part.type && !mounted.some((each) => each.part === part),
  );
  return (
    <article class="yard-print">
      <h1>{card.name}</h1>
      <p>
        {capital(hull.id)} · {card.points} points
        {report.capacity > 0 && ` · mass ${report.mass} of ${report.capacity}`}
      </p>
      {report.problems.map(({ message }, index) => (
        <p key={index}>
          <strong>Not legal:</strong> {message}
        </p>
      ))}
      <dl>
        {figuresOf(card).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Boxes title="Hull" groups={card.hp} each={boxes} />
      <Boxes title="Shields" groups={card.shieldLevels} each={boxes} />
      <div class="columns">
        <div class="cells" style={{ "--width": card.deckWidth, "--length": card.deckLength }}>
          {mounted.map(({ system, cell: [column, row] }, index) => (
            <span key={index} style={{ gridArea: `${row + 1} / ${column + 1}` }}>
              <Icon name={system.type} />
              {index + 1}
            </span>
          ))}
        </div>
        <table>
          <thead>
            <tr>
              {["No.", "System", "Figures", "Arc", "Mass", "Cost"].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {mounted.map(({ system, part }, index) => (
              <tr key={index}>
                <td>{index + 1}</td>
                <td>{system.name}</td>
                <td>{system.summary}</td>
                <td>{system.arc.length > 0 && <Arc system={system} />}</td>
                <td>{part?.mass}</td>
                <td>{part?.points}</td>
              </tr>
            ))}
            {bought.map(({ name, mass, points }, index) => (
              <tr key={index}>
                <td />
                <td colSpan={3}>{name}</td>
                <td>{mass || ""}</td>
                <td>{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </article>
  );
}

/** A card ship may have thousands of HP, which no page holds. */
const MOST_GROUPS = 60;

function Boxes({ title, groups, each }: { title: string; groups: number; each: number }) {
  if (!groups || groups > MOST_GROUPS) return null;
  return (
    <div class="boxes">
      <h2>{title}</h2>
      {Array.from({ length: groups }, (_, group) => (
        <span key={group}>
          {Array.from({ length: each }, (_, box) => (
            <i key={box} />
          ))}
        </span>
      ))}
    </div>
  );
}

function Arc({ system: { arc } }: { system: SystemCard }) {
  const sectors = arc.map(({ centre, width }) =>
    sectorPath(10, centre - width / 2, centre + width / 2),
  );
  return (
    <svg class="firing-arc" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={sectors.join("")} />
      <circle r="10" />
    </svg>
  );
}
