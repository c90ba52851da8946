package hexfleet.bots;

import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Known;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A view as a captain plans from it: every ship that matters, and where each is expected in every
 * phase up to the end of the next round. Phases are counted from now.
 */
final class Situation {
  /** A ship weighs only this many enemies, the nearest, which bounds the work in a great battle. */
  private static final int MOST_FOES = 8;

  /** A ship, and the ship as it will be in each phase. */
  record Passage(Combatant who, Ship[] track) {}

  final View view;
  final Doctrine doctrine;
  final Plot plot;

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

  private final Matchup[][] matchups;
  private final List<Combatant> everyone = new ArrayList<>();

  /**
   * @param expected standing orders that any ship, an enemy too, is taken to follow
   */
  Situation(View view, Doctrine doctrine, Sheet expected) {
    this.view = view;
    this.doctrine = doctrine;
    this.plot = new Plot(view, expected);
    Moment now = view.now();
    firstPhase = beginsRound() ? 1 : 0;
    roundEnd = Moment.PHASES - now.phase() % Moment.PHASES;
    horizon = roundEnd + Moment.PHASES;
    certainty = new double[horizon + 1];
    double faded = 1;
    for (int phase = 0; phase <= horizon; phase++) {
      certainty[phase] = faded * (phase > roundEnd ? doctrine.next() : 1);
      faded *= doctrine.fade();
    }
    for (Ship ship : plot.ships()) {
      (view.audience().owns(ship) ? friends : foes).add(passage(ship, plot.voyage(ship), 0));
    }
    for (Known known : view.known()) {
      int since = phasesSince(known.when(), now);
      if (known.presence() == Known.Presence.LAST_SEEN
          && since <= Moment.PHASES
          && !view.fleets().get(known.ship().side()).out()) {
        foes.add(passage(known.ship(), new Voyage(view.setup(), known.when(), known.ship()), since));
      }
    }
    matchups = new Matchup[everyone.size()][everyone.size()];
    torpedoes = new Torpedoes(view, horizon);
  }

  static int phasesSince(Moment then, Moment now) {
    return (now.round() - then.round()) * Moment.PHASES + now.phase() - then.phase();
  }

  /** Whether the next move is the first of a round, so that its speed is still to be chosen. */
  boolean beginsRound() {
    return view.now().isDeployment() || view.now().endsRound();
  }

  /** 0 for the first planned round, and 1 for the second. */
  int roundOf(int phase) {
    return phase > roundEnd ? 1 : 0;
  }

  Matchup matchup(Combatant firer, Combatant target) {
    int row = everyone.indexOf(firer);
    int column = everyone.indexOf(target);
    if (matchups[row][column] == null) {
      matchups[row][column] = new Matchup(plot, firer, target);
    }
    return matchups[row][column];
  }

  /** The nearest first. */
  List<Passage> foesNear(Ship ship) {
    List<Passage> near = new ArrayList<>(foes);
    near.sort(Comparator.comparingInt(foe -> ship.rangeTo(foe.track[0])));
    return near.subList(0, Math.min(MOST_FOES, near.size()));
  }

  Ship[] track(Voyage voyage, int from) {
    Ship[] track = new Ship[horizon + 1];
    for (int phase = 0; phase <= horizon; phase++) {
      track[phase] = voyage.leg(from + phase).ship();
    }
    return track;
  }

  private Passage passage(Ship ship, Voyage voyage, int from) {
    Combatant who = new Combatant(view, ship, doctrine);
    everyone.add(who);
    Ship[] track = track(voyage, from);
    // An enemy that is heading off the map will turn before it gets there.
    for (int phase = 0; phase <= horizon && !view.audience().owns(ship); phase++) {
      if (track[phase].status() == Ship.Status.FLED) {
        track[phase] = track[phase].with(Ship.Status.IN_PLAY);
      }
    }
    return new Passage(who, track);
  }
}
