import { Icon } from "../art/Icon";
import type { FileProblem } from "../gen/hexfleet/shipyard_pb";
import { capital } from "../words/format";

interface GaugeProps {
  shares: { label: string; amount: number }[];
  /** 0 for none. */
  limit: number;
  /** It takes the place of the note. */
  problem?: FileProblem;
  note: string;
}

/** What the mass or the points have gone on, with whatever is over the limit hatched. */
export function Gauge({ shares, limit, problem, note }: GaugeProps) {
  const total = shares.reduce((sum, { amount }) => sum + amount, 0);
  const percent = (amount: number) => `${(100 * amount) / Math.max(total, limit, 1)}%`;
  return (
    <div class="yard-gauge">
      <div aria-hidden="true">
        {shares.map(({ label, amount }, index) =>
          amount ? (
            <span key={index} class={`share-${index % 3}`} style={{ width: percent(amount) }}>
              <span>
                {label} {amount}
              </span>
            </span>
          ) : null,
        )}
        {limit > 0 && total > limit && <i style={{ left: percent(limit) }} />}
      </div>
      <p class={problem ? "fault" : "dim"} role="status">
        {problem && <Icon name="warning" />}
        {problem ? capital(problem.message) : note}
      </p>
    </div>
  );
}
