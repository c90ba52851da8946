import type { Refusal } from "../gen/hexfleet/orders_pb";
import "./explain.css";

/** Opens a section of the rulebook beside the battle, whose clock may be running. */
export function RuleLink({ rule }: { rule: string }) {
  return (
    <a
      class="rule-link"
      href={`#/rules/${rule}`}
      target="_blank"
      rel="noopener"
      title="Read the rule"
    >
      §{rule}
    </a>
  );
}

/** Why something cannot be done, and the rule that says so. */
export function Reason({ refusal: { message, rule } }: { refusal: Refusal }) {
  return (
    <>
      {message} {rule && <RuleLink rule={rule} />}
    </>
  );
}
