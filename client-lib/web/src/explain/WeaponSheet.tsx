import { useBattle } from "../battle/battle";
import type { FireChoice } from "../gen/hexfleet/preview_pb";
import { Bars } from "../map/OddsCard";
import { Dialog } from "../ui/Dialog";
import { capital, percent } from "../words/format";
import { MODIFIERS, SYSTEMS } from "./glossary";
import { Reason, RuleLink } from "./RuleLink";

const MOST_CHOICES = 8;

/** The selected weapon: what makes each of its odds, or why it has no shot. */
export function WeaponSheet({ close }: { close: () => void }) {
  const { gunnery } = useBattle();
  const weapon = gunnery.weapon.value;
  if (!weapon) return null;
  const { card, preview } = weapon;
  const [meaning, rule] = SYSTEMS[card.type] ?? [];
  const inView = gunnery.shot.value?.choice;
  const choices = [...new Set([...(inView ? [inView] : []), ...(preview?.choices ?? [])])];
  return (
    <Dialog title={card.name} class="explained" close={close}>
      <p>
        <strong class="toned">{card.summary}.</strong> {meaning} {rule && <RuleLink rule={rule} />}
      </p>
      {preview?.unready ? (
        <p class="fault">
          <Reason refusal={preview.unready} />
        </p>
      ) : (
        choices
          .slice(0, MOST_CHOICES)
          .map((choice, index) => <Working key={index} choice={choice} rule={rule} />)
      )}
      <p class="dim">
        On Hold it fires only when you order it. At will, it picks its own shot.{" "}
        <RuleLink rule="2.6" />
      </p>
    </Dialog>
  );
}

function Working({ choice, rule }: { choice: FireChoice; rule?: string }) {
  const { label, range, refusal, odds, warning } = choice;
  return (
    <section class="working" aria-label={label}>
      <h2>
        {label} {range > 0 && <small class="dim">range {range}</small>}
      </h2>
      {refusal ? (
        <p>
          <Reason refusal={refusal} />
        </p>
      ) : odds ? (
        <>
          <p>
            <strong>{percent(odds.hit)}%</strong> is the chance of at least one hit. On average it
            costs the target <strong>{odds.shieldLevels.toFixed(1)}</strong> shield levels and{" "}
            <strong>{odds.hp.toFixed(1)}</strong> HP.
          </p>
          <ul aria-label="Modifiers">
            {odds.factors.map((factor) => {
              const [, gloss] =
                Object.entries(MODIFIERS).find(([word]) => factor.includes(word)) ?? [];
              const cited = gloss?.[1] ?? rule;
              return (
                <li key={factor}>
                  <span>
                    {capital(factor)} <span class="dim">{gloss?.[0]}</span>
                  </span>
                  {cited && <RuleLink rule={cited} />}
                </li>
              );
            })}
          </ul>
          <Bars hits={odds.hits} />
        </>
      ) : (
        <p class="dim">It would meet no ship on present courses.</p>
      )}
      {warning && <p class="fault">{warning}</p>}
    </section>
  );
}
