package hexfleet.bots;

import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Chart;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;

/** The shots that one ship's arms would get over the planned phases, and what they are worth. */
final class Exchange {
  private static final double[] NO_SHOTS = {};

  /** How much an arm's mean chance over a round counts beside its best, which may not come. */
  private static final double STEADINESS = 0.3;

  private final Situation situation;
  private final Combatant firer;
  private final int phases;

  /** The best shot, by arm and then phase. Most pairs of ships have none. */
  private double[] best = NO_SHOTS;

  Exchange(Situation situation, Combatant firer) {
    this.situation = situation;
    this.firer = firer;
    this.phases = situation.horizon + 1;
  }

  /**
   * Counts in one more target.
   *
   * @param guessed whether the firer's course is only a guess, so that its arcs are too
   */
  Exchange at(Combatant target, Ship[] firerTrack, Ship[] targetTrack, boolean guessed) {
    for (int phase = situation.firstPhase; phase < phases; phase++) {
      Ship from = firerTrack[phase];
      Ship at = targetTrack[phase];
      if (from.hex().distanceTo(at.hex()) <= firer.reach && from.isInPlay() && at.isInPlay()) {
        double offArc =
            guessed && phase > 0 ? situation.doctrine.offArc(situation.roundOf(phase)) : 0;
        add(situation.matchup(firer, target), phase, from, at, offArc);
      }
    }
    return this;
  }

  boolean hasShot() {
    return best.length > 0;
  }

  /** In points, were the ships to be where they are expected. */
  double shot(int arm, int phase) {
    return hasShot() ? best[arm * phases + phase] : 0;
  }

  /** What an arm is good for in one of the two rounds, allowing for doubt. */
  double worth(int arm, int round) {
    int first = round == 0 ? situation.firstPhase : situation.roundEnd + 1;
    int last = round == 0 ? situation.roundEnd : situation.horizon;
    double most = 0;
    double sum = 0;
    for (int phase = first; phase <= last && hasShot(); phase++) {
      double shot = shot(arm, phase) * situation.certainty[phase];
      most = Math.max(most, shot);
      sum += shot;
    }
    return most == 0 || !firer.arms.get(arm).weapon().rate().together()
        ? sum
        : (1 - STEADINESS) * most + STEADINESS * sum / (last - first + 1);
  }

  /** The same for all its arms. */
  double worth(int round) {
    double worth = 0;
    for (int arm = 0; arm < firer.arms.size(); arm++) {
      worth += worth(arm, round);
    }
    return worth;
  }

  private void add(Matchup matchup, int phase, Ship from, Ship at, double offArc) {
    int range = from.hex().distanceTo(at.hex());
    int round = situation.roundOf(phase);
    Bearing bearing = range == 0 ? null : from.course().bearingOf(at.hex());
    double clear = -1;
    for (int index = 0; index < firer.arms.size(); index++) {
      Combatant.Arm arm = firer.arms.get(index);
      if (range > arm.reach() || !arm.isReady(round)) {
        continue;
      }
      double bears = bearing == null || arm.weapon().arc().contains(bearing) ? 1 : offArc;
      if (bears > 0) {
        clear = clear < 0 ? clearness(from, at) : clear;
        // Cover is no help against ordnance (§4.5).
        double through =
            clear == 0 || arm.weapon() instanceof Gun ? clear : situation.doctrine.launch(at);
        double worth = bears * through * matchup.worth(index, range, from, at);
        if (worth > shot(index, phase)) {
          best = hasShot() ? best : new double[firer.arms.size() * phases];
          best[index * phases + phase] = worth;
        }
      }
    }
  }

  /** The share of a gun's hits that terrain and its ship's special order leave it. */
  private double clearness(Ship from, Ship at) {
    Chart chart = situation.view.setup().chart();
    if (chart.blocksSight(from.hex(), at.hex())) {
      return 0;
    }
    boolean cover =
        from.helm().special() == Special.COME_ABOUT || chart.isInCover(at.hex(), from.hex());
    return cover ? 1 - situation.view.setup().house().coverCut() / 100.0 : 1;
  }
}
