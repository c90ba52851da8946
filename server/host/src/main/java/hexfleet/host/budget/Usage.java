package hexfleet.host.budget;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;

/** What one visitor, or one address, is taking of the processor. Guarded by the scheduler. */
final class Usage {
  /** The cores under which a visitor goes ahead of others. Playing a stock battle is far less. */
  private static final double LIGHT = 0.05;

  private static final double NEGLIGIBLE = 1e-4;

  /** Its part of one lane. */
  static final class InLane {
    private final LoadAverage load;

    /** Its tasks that hold a thread. */
    int running;

    InLane(long now) {
      load = new LoadAverage(now);
    }
  }

  private final LoadAverage all;
  private final Map<Lane, InLane> lanes = new EnumMap<>(Lane.class);

  int waiting;

  /** Its tasks that are waiting or running. */
  int unfinished;

  Usage(long now) {
    all = new LoadAverage(now);
    for (Lane lane : Lane.values()) {
      lanes.put(lane, new InLane(now));
    }
  }

  InLane in(Lane lane) {
    return requireNonNull(lanes.get(lane));
  }

  void charge(Lane lane, long nanos, long now) {
    all.add(nanos, now);
    in(lane).load.add(nanos, now);
  }

  double loadIn(Lane lane, long now) {
    return in(lane).load.at(now);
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
