import { Icon } from "../art/Icon";
import { useBattle } from "../battle/battle";
import { useSession } from "../battle/live";
import { tableTerms } from "../home/terms";
import { Goal } from "../hud/Goal";
import "./terms.css";

/** What the battle is played under. Everyone sees the same, and none of it can change. */
export function Terms() {
  const { setup, table } = useBattle().scene.value;
  const catalogue = useSession().catalogue.value;
  const terms = [
    ...(table.settings ? tableTerms(table.settings, catalogue) : []),
    `${setup.roundLimit} rounds`,
    setup.fog ? "Fog of war" : "No fog",
  ];
  const options = catalogue?.options.filter(({ id }) => setup.options.includes(id)) ?? [];
  return (
    <section class="terms" aria-label="Settings">
      {table.settings?.delayedView && (
        <p class="delayed">
          <Icon name="eye" />
          <span>
            <strong>Spectators see everything, two rounds late.</strong> That includes ships which
            are hidden from the other side, but never orders.
          </span>
        </p>
      )}
      <ul>
        {terms.map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      <p class="dim">{setup.description}</p>
      {options.map(({ id, description }) => (
        <p key={id}>
          <strong class="capitals">Option</strong> {description}
        </p>
      ))}
      <Goal />
    </section>
  );
}
