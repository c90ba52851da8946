import { sameMoment } from "../battle/scene";
import type { TrackPoint } from "../gen/hexfleet/preview_pb";
import { centreOf } from "../geometry/hex";
import { linePath } from "../geometry/plane";

/** The points at which a track enters a new hex. */
function movesOf(points: TrackPoint[]): TrackPoint[] {
  return points.filter(({ q, r }, index) => {
    const before = points[index - 1];
    return before && (before.q !== q || before.r !== r);
  });
}

/** The last hex reached in each phase that has a move. */
export function phaseEnds(points: TrackPoint[]): TrackPoint[] {
  return movesOf(points).filter((point, index, moves) => !sameMoment(moves[index + 1], point));
}

/** The points of a plotted course that are numbered: those of the first round in which it moves. */
export function numberedPoints(points: TrackPoint[]): TrackPoint[] {
  return phaseEnds(points).filter(({ round }, _, ends) => round === ends[0]?.round);
}

/** Whether a course enters a hex of a track that has yet to get there. */
export function crossesAhead(course: TrackPoint[], track: TrackPoint[]): boolean {
  const coming = movesOf(track);
  return movesOf(course).some(({ q, r, round, phase }) =>
    coming.some((at) => at.q === q && at.r === r && (at.round - round || at.phase - phase) >= 0),
  );
}

export function pathOf(points: TrackPoint[]): string {
  return linePath(points.map(centreOf));
}

/** Where on a course a turn is made. */
export interface Pivot {
  at: TrackPoint;
  /** The heading before the turn. */
  heading: number;
  /** Where its run of hexes is counted from. */
  from: TrackPoint;
}

/**
 * Finds the turn that has `earlier` others before it. One that the course does not show, because
 * it is not plotted yet, is put `afterHexes` along from the one before.
 */
export function pivotOf(
  points: TrackPoint[],
  earlier: number,
  afterHexes: number,
): Pivot | undefined {
  const turns = points.filter(({ turned }) => turned);
  const from = earlier ? turns[earlier - 1] : points[0];
  if (!from) return undefined;
  const made = turns[earlier];
  if (made) return { at: made, heading: made.heading - made.turned, from };
  const run = [from, ...movesOf(points.slice(points.indexOf(from)))];
  const at = run[afterHexes] ?? run.at(-1) ?? from;
  return { at, heading: at.heading, from };
}
