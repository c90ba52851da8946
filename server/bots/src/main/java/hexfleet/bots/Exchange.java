package hexfleet.bots;

import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Chart;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import java.util.List;

/** The shots that one ship's arms would get over the planned phases, and what they are worth. */
final class Exchange {
  private final Situation situation;
  private final Combatant firer;

  /** The best shot, by arm and phase. */
  private final double[] best;

  private final int phases;

  Exchange(Situation situation, Combatant firer) {
    this.situation = situation;
    this.firer = firer;
    this.phases = situation.horizon + 1;
    this.best = new double[firer.arms.size() * phases];
  }

  /**
   * Counts in one more target.
   *
   * @param mayTurn whether the firer's course is only a guess, so that its arcs are too
   */
  Exchange at(Matchup matchup, Ship[] firerTrack, Ship[] targetTrack, boolean mayTurn) {
    Chart chart = situation.view.setup().chart();
    List<Combatant.Arm> arms = firer.arms;
    for (int phase = situation.firstPhase; phase < phases; phase++) {
      Ship from = firerTrack[phase];
      Ship at = targetTrack[phase];
      int range = from.hex().distanceTo(at.hex());
      if (range > firer.reach || !from.isInPlay() || !at.isInPlay()) {
        continue;
      }
      int round = situation.roundOf(phase);
      double offArc = mayTurn && phase > 0 ? situation.doctrine.offArc(round) : 0;
      Bearing bearing = range == 0 ? null : from.course().bearingOf(at.hex());
      int armour = -1;
      double clear = 1;
      for (int index = 0; index < arms.size(); index++) {
        Combatant.Arm arm = arms.get(index);
        if (range > arm.reach() || arm.shots().get(round) <= 0) {
          continue;
        }
        double bears = bearing == null || arm.weapon().arc().contains(bearing) ? 1 : offArc;
        if (bears == 0) {
          continue;
        }
        if (armour < 0) {
          armour = matchup.armour(from, at);
          clear = clearness(chart, from, at);
        }
        double worth = bears * matchup.worth(index, range, armour, from, at);
        worth *= clear == 0 || arm.weapon() instanceof Gun ? clear : 1;
        if (worth > best[index * phases + phase]) {
          best[index * phases + phase] = worth;
        }
      }
    }
    return this;
  }

  double shot(int arm, int phase) {
    return best[arm * phases + phase] * situation.certainty[phase];
  }

  /** What an arm does in one of the two rounds. A long chance is surer than a fleeting one. */
  double worth(int arm, int round) {
    int first = round == 0 ? situation.firstPhase : situation.roundEnd + 1;
    int last = round == 0 ? situation.roundEnd : situation.horizon;
    double most = 0;
    double sum = 0;
    for (int phase = first; phase <= last; phase++) {
      double shot = shot(arm, phase);
      most = shot > most ? shot : most;
      sum += shot;
    }
    if (most == 0 || !firer.arms.get(arm).weapon().rate().together()) {
      return sum;
    }
    double steady = situation.doctrine.steady();
    return (1 - steady) * most + steady * sum / (last - first + 1);
  }

  double worth() {
    double worth = 0;
    for (int arm = 0; arm < firer.arms.size(); arm++) {
      worth += worth(arm, 0) + worth(arm, 1);
    }
    return worth;
  }

  /** The share of a gun's hits that terrain and its ship's special order leave it. */
  private double clearness(Chart chart, Ship from, Ship at) {
    if (chart.blocksSight(from.hex(), at.hex())) {
      return 0;
    }
    boolean cover =
        from.helm().special() == Special.COME_ABOUT || chart.isInCover(at.hex(), from.hex());
    return cover ? 1 - situation.view.setup().house().coverCut() / 100.0 : 1;
  }
}
