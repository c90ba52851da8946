import { useBattle } from "../battle/battle";
import { unitById } from "../battle/scene";
import type { SystemCard } from "../gen/hexfleet/card_pb";
import type { FireChoice } from "../gen/hexfleet/preview_pb";
import { Bars } from "../map/OddsCard";
import { Dialog } from "../ui/Dialog";
import { capital } from "../words/format";
import { oddsText } from "../words/odds";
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
      {preview?.status && <p>{preview.status}.</p>}
      {preview?.unready ? (
        <p class="fault">
          <Reason refusal={preview.unready} />
        </p>
      ) : (
        choices
          .slice(0, MOST_CHOICES)
          .map((choice, index) => <Working key={index} {...{ card, choice, rule }} />)
      )}
      <p class="dim">
        On Hold it waits for your order. At will, its crew chooses. <RuleLink rule="2.6" />
      </p>
    </Dialog>
  );
}

function Working({ card, choice, rule }: { card: SystemCard; choice: FireChoice; rule?: string }) {
  const { scene } = useBattle();
  const { label, range, refusal, odds, warning } = choice;
  const meaning = oddsText(card, choice, unitById(scene.value, choice.order?.target));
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
          <p>{meaning}</p>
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
        meaning && <p class="dim">{meaning}</p>
      )}
      {warning && <p class="fault">{warning}</p>}
    </section>
  );
}
