package hexfleet.bots;

import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A view as a captain plans from it: every ship that matters, and where each is expected over two
 * rounds. The first is that of the next move. Phases are counted from now.
 */
final class Situation {
  /** What a shot counts for each phase that it lies ahead. Sooner is surer, and may kill sooner. */
  private static final double FADE = 0.9;

  /** A ship, and the ship as it will be in each phase. */
  @SuppressWarnings("ArrayRecordComponent") // Read in the innermost loop, and never compared.
  record Passage(Combatant who, Ship[] track) {
    /** With the standing orders that give it that track. */
    Ship ship() {
      return track[0];
    }
  }

  final View view;
  final Doctrine doctrine;

  /** The first phase in which a shot still depends on the plan. */
  final int firstPhase;

  /** The phases at which the two planned rounds end. */
  final int roundEnd;

  final int horizon;

  /** How far a forecast for each phase is to be trusted. */
  final double[] certainty;

  final List<Passage> friends = new ArrayList<>();
  final List<Passage> foes = new ArrayList<>();
  final Torpedoes torpedoes;

  private final Sheet expected;
  private final Plot plot;
  private final @Nullable Matchup[][] matchups;

  /**
   * @param expected standing orders that enemies are taken to follow. The rest hold course
   */
  Situation(View view, Doctrine doctrine, Sheet expected) {
    this.view = view;
    this.doctrine = doctrine;
    this.expected = expected;
    plot = new Plot(view, expected);
    firstPhase = beginsRound(view) ? 1 : 0;
    roundEnd = Moment.PHASES - view.now().phase() % Moment.PHASES;
    horizon = roundEnd + Moment.PHASES;
    certainty = new double[horizon + 1];
    double faded = 1;
    for (int phase = 0; phase <= horizon; phase++) {
      certainty[phase] = faded * (phase > roundEnd ? doctrine.secondRound() : 1);
      faded *= FADE;
    }
    torpedoes = new Torpedoes(view);
    for (Ship ship : plot.ships()) {
      add(ship, plot.voyage(ship), 0);
    }
    for (Known known : view.known()) {
      int since = phasesBetween(known.when(), view.now());
      if (known.presence() == Known.Presence.LAST_SEEN
          && since <= Moment.PHASES
          && known.ship().isInPlay()
          && !view.fleets().get(known.ship().side()).out()) {
        add(known.ship(), new Voyage(view.setup(), known.when(), known.ship()), since);
      }
    }
    matchups = new Matchup[friends.size() + foes.size()][friends.size() + foes.size()];
  }

  /** Whether the next move is the first of a round, so that its speed is still to be chosen. */
  static boolean beginsRound(View view) {
    return view.now().isDeployment() || view.now().endsRound();
  }

  static int phasesBetween(Moment earlier, Moment later) {
    return (later.round() - earlier.round()) * Moment.PHASES + later.phase() - earlier.phase();
  }

  /** The nearest first. */
  static List<Passage> nearest(List<Passage> among, Ship to, int most) {
    List<Passage> near = new ArrayList<>(among);
    near.sort(Comparator.comparingInt(other -> to.rangeTo(other.ship())));
    return near.subList(0, Math.min(most, near.size()));
  }

  /** 0 for the first planned round, and 1 for the second. */
  int roundOf(int phase) {
    return phase > roundEnd ? 1 : 0;
  }

  Matchup matchup(Combatant firer, Combatant target) {
    Matchup matchup = matchups[firer.index][target.index];
    if (matchup == null) {
      matchup = new Matchup(plot, firer, target);
      matchups[firer.index][target.index] = matchup;
    }
    return matchup;
  }

  Voyage voyage(Ship ship) {
    return new Voyage(view.setup(), view.now(), ship);
  }

  Ship[] track(Voyage voyage, int from) {
    Ship[] track = new Ship[horizon + 1];
    for (int phase = 0; phase <= horizon; phase++) {
      track[phase] = voyage.leg(from + phase).ship();
    }
    return track;
  }

  /** Gives a friend new standing orders, which those who plan after it take into account. */
  void steer(Combatant friend, Standing helm) {
    Passage passage = new Passage(friend, track(voyage(friend.ship.with(helm)), 0));
    friends.replaceAll(old -> old.who == friend ? passage : old);
  }

  /** Every course as it is now planned or expected. */
  Plot plotted() {
    List<Sheet.Orders> helms = new ArrayList<>(expected.ships());
    for (Passage friend : friends) {
      helms.add(new Sheet.Orders(friend.ship().id(), friend.ship().standing(), List.of()));
    }
    return new Plot(view, new Sheet(helms));
  }

  private void add(Ship ship, Voyage voyage, int from) {
    Combatant who = new Combatant(view, ship, friends.size() + foes.size());
    Ship[] track = track(voyage, from);
    if (view.audience().owns(ship)) {
      friends.add(new Passage(who, track));
      return;
    }
    // An enemy that is heading off the map will turn before it gets there.
    for (int phase = 0; phase <= horizon; phase++) {
      if (track[phase].status() == Ship.Status.FLED) {
        track[phase] = track[phase].with(Ship.Status.IN_PLAY);
      }
    }
    foes.add(new Passage(who, track));
  }
}
