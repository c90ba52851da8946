package hexfleet.host.budget;

import java.util.Arrays;

/** What one visitor, or one address, is taking of the processor. Guarded by the scheduler. */
final class Usage {
  /** The cores under which a visitor goes ahead of others. Playing a stock battle is far less. */
  private static final double LIGHT = 0.05;

  private static final double NEGLIGIBLE = 1e-4;

  private final LoadAverage all;
  private final LoadAverage[] lanes = new LoadAverage[Lane.values().length];

  /** Its tasks that hold a thread, by lane. */
  final int[] running = new int[Lane.values().length];

  int waiting;

  /** Its tasks that are waiting or running. */
  int unfinished;

  Usage(long now) {
    all = new LoadAverage(now);
    Arrays.setAll(lanes, lane -> new LoadAverage(now));
  }

  void charge(Lane lane, long nanos, long now) {
    all.add(nanos, now);
    lanes[lane.ordinal()].add(nanos, now);
  }

  double loadIn(Lane lane, long now) {
    return lanes[lane.ordinal()].at(now);
  }

  /** As it counts in that lane, so that a visitor's bots and replays never delay their sheets. */
  double load(Lane lane, long now) {
    return lane == Lane.PLAY ? loadIn(lane, now) : all.at(now);
  }

  boolean isLight(Lane lane, long now) {
    return load(lane, now) < LIGHT;
  }

  boolean canBeForgotten(long now) {
    return unfinished == 0 && all.at(now) < NEGLIGIBLE;
  }
}
