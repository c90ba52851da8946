import { type BattleResult, BattleResult_Reason as Reason } from "../gen/hexfleet/state_pb";

/** The battle was stopped: it has no winner, is no draw, and is not rated. */
export function isVoid({ reason }: BattleResult): boolean {
  return [Reason.ABANDONED, Reason.CLOSED_BY_HOST, Reason.ABORTED].includes(reason);
}

/** How a side's score at the round limit came about. The lowest wins. */
export function scoreText({ lossShares, centreBonuses }: BattleResult, side: number): string {
  const share = lossShares[side] ?? 0;
  const bonus = centreBonuses[side];
  const score = `score ${signed(share)}`;
  // Older battles did not store the bonus.
  if (bonus === undefined) return score;
  const lost = `${signed(share + bonus)}% of its points lost`;
  return bonus
    ? `${lost}, less ${signed(bonus)} for holding the centre: ${score}`
    : `${lost}: ${score}`;
}

function signed(share: number): string {
  return String(Math.round(share * 10) / 10).replace("-", "−");
}
