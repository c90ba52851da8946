package hexfleet.rules.resolve;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where unguided ordnance is expected to go.
 *
 * @param meets the ship that ordnance would go off on at the last point, as it would be then
 * @param arrival the ordnance as it would be at the last point
 * @param detonation absent if it would not go off
 */
public record Track(
    Ordnance arrival,
    List<Waypoint> points,
    @Nullable Ship meets,
    @Nullable Detonation detonation) {
  /**
   * When ordnance goes off, on a ship or on terrain.
   *
   * @param phase counted from now
   * @param asShipsMove whether a ship runs onto it, which is before ordnance moves (§3.6)
   */
  public record Detonation(int phase, boolean asShipsMove) {
    public static final Detonation AT_LAUNCH = new Detonation(0, false);
  }

  /** Further ahead than this, a ship's present course says too little. */
  static final int SHIP_HORIZON = 2 * Moment.PHASES;

  /** No ship covers more, which spares working out most courses. */
  public static final int SHIP_HEXES_A_PHASE = 3;

  /** Unguided ordnance, for at most so many phases, among ships that hold their courses. */
  public static Track of(Plot plot, Ordnance start, int phases) {
    Unguided flight = (Unguided) start.munition();
    Chart chart = plot.view().setup().chart();
    Moment when = plot.view().now();
    Ordnance ordnance = start;
    List<Waypoint> points = new ArrayList<>();
    points.add(Waypoint.at(start.course(), when));
    for (int phase = 1; phase <= phases; phase++) {
      when = when.next();
      List<Voyage.Leg> near = near(plot, phase, ordnance);
      Ship met = met(near, ordnance, true);
      if (met != null) {
        return new Track(ordnance, points, met, new Detonation(phase, true));
      }
      for (int step = when.hexesAt(flight.speed()); step > 0; step--) {
        ordnance = flight.advance(chart, ordnance);
        if (!chart.contains(ordnance.hex())) {
          return new Track(ordnance, points, null, null);
        }
        points.add(Waypoint.at(ordnance.course(), when));
        met = met(near, ordnance, false);
        if (met != null || flight.isStoppedAt(chart, ordnance.hex())) {
          return new Track(ordnance, points, met, new Detonation(phase, false));
        }
        if (flight.isSpent(ordnance)) {
          return new Track(ordnance, points, null, null);
        }
      }
    }
    return new Track(ordnance, points, null, null);
  }

  /** The tracks of one launch, each cut short where the blast of another would destroy it. */
  public static List<Track> afterBlasts(List<Track> launched) {
    Track[] tracks = launched.toArray(Track[]::new);
    int[] byEnd =
        IntStream.range(0, tracks.length)
            .boxed()
            .sorted(Comparator.comparingInt(index -> tracks[index].end()))
            .mapToInt(Integer::intValue)
            .toArray();
    for (int first : byEnd) {
      for (int other = 0; other < tracks.length; other++) {
        tracks[other] = tracks[other].after(tracks[first]);
      }
    }
    return List.of(tracks);
  }

  public boolean strikes(Ship ship) {
    return meets != null && meets.id() == ship.id();
  }

  /** Whether it would go off with a blast. */
  public boolean makesBlast() {
    return detonation != null && flight().blastDice(0) > 0;
  }

  /** The odds against the ship it meets. */
  public Odds odds() {
    return meets == null ? Odds.NONE : flight().odds(arrival, meets);
  }

  /** The hull boxes of those odds alone. */
  public double meanHull() {
    return meets == null ? 0 : flight().meanHull(arrival, meets);
  }

  public Unguided flight() {
    return (Unguided) arrival.munition();
  }

  /** When it ends, in half steps: a ship runs onto ordnance between two of the ordnance's steps. */
  private int end() {
    return 2 * points.size() + (detonation != null && detonation.asShipsMove() ? 1 : 0);
  }

  private Track after(Track blast) {
    if (!blast.makesBlast() || end() <= blast.end()) {
      return this;
    }
    List<Waypoint> flown = points.subList(0, blast.points.size());
    Course last = flown.get(flown.size() - 1).course();
    return blast.flight().blastDice(last.hex().distanceTo(blast.arrival.hex())) > 0
        ? new Track(arrival.flownTo(last), flown, null, null)
        : this;
  }

  /** The legs of a phase that pass near enough to the ordnance to matter. */
  private static List<Voyage.Leg> near(Plot plot, int phase, Ordnance ordnance) {
    if (phase > SHIP_HORIZON) {
      return List.of();
    }
    List<Voyage.Leg> near = new ArrayList<>(0);
    int range = Unguided.HEXES_A_PHASE + SHIP_HEXES_A_PHASE * phase;
    for (Ship ship : plot.shipsWithin(range, ordnance.hex())) {
      Voyage.Leg leg = plot.voyage(ship).leg(phase);
      if (leg.ship().rangeTo(ordnance) <= Math.max(Unguided.HEXES_A_PHASE, leg.path().size())) {
        near.add(leg);
      }
    }
    return near;
  }

  /** The largest ship that runs into its hex in a phase, or else that ends the phase there. */
  private static @Nullable Ship met(List<Voyage.Leg> near, Ordnance ordnance, boolean shipsMoving) {
    Ship largest = null;
    for (Voyage.Leg leg : near) {
      Ship there = shipsMoving ? entering(leg, ordnance.hex()) : endingIn(leg, ordnance.hex());
      if (there != null
          && Flight.of(ordnance).isSetOffBy(ordnance, there)
          && (largest == null || Impact.BY_SIZE.compare(there, largest) > 0)) {
        largest = there;
      }
    }
    return largest;
  }

  private static @Nullable Ship entering(Voyage.Leg leg, Hex hex) {
    for (Waypoint point : leg.path()) {
      if (point.isStep() && point.course().hex().equals(hex)) {
        return leg.ship().with(point.course());
      }
    }
    return null;
  }

  private static @Nullable Ship endingIn(Voyage.Leg leg, Hex hex) {
    return leg.ship().isInPlay() && leg.ship().hex().equals(hex) ? leg.ship() : null;
  }
}
