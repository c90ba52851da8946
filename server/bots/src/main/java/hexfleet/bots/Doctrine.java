package hexfleet.bots;

import hexfleet.rules.resolve.Helmsman;
import hexfleet.rules.ship.Ship;

/**
 * How a bot weighs what it cannot be sure of. The figures were found by simulation.
 *
 * @param caution what a point of its own losses counts, beside one of the enemy's
 * @param secondRound what the second planned round counts, beside the first
 * @param offArcFirst the chance that an enemy gun bears in the first round though it is expected
 *     not to
 * @param offArcSecond the same for the second round
 * @param pull what a hex nearer to where a ship should be is worth, as a share of its points
 * @param lead the chance, for each phase of a torpedo's run, that its target keeps to its course
 * @param onNimble what a launch counts against a ship that has a turn in hand to dodge with
 * @param onPinned the same against one that has none
 */
record Doctrine(
    double caution,
    double secondRound,
    double offArcFirst,
    double offArcSecond,
    double pull,
    double lead,
    double onNimble,
    double onPinned) {
  static final Doctrine CAPTAIN = new Doctrine(0.52, 0.7, 0.1, 0.3, 0.0125, 0.7, 1, 1);

  /** It foresees more, so it doubts less, and can afford to take more care. */
  static final Doctrine ADMIRAL = new Doctrine(0.9, 0.6, 0.05, 0.2, 0.01, 0.75, 0.9, 1.4);

  double launch(Ship at) {
    return Helmsman.turnsLeft(at) > 0 ? onNimble : onPinned;
  }

  double offArc(int round) {
    return round == 0 ? offArcFirst : offArcSecond;
  }
}
