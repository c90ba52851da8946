package hexfleet.bots;

import hexfleet.rules.ship.Ship;
import java.util.ArrayList;
import java.util.List;

/** The shots that a course gives one ship less those that it draws, each weighed by itself. */
final class Crossfire {
  /** Only the nearest ships of each fleet count, which bounds the work in a great battle. */
  private static final int MOST_A_SIDE = 8;

  /** What is left of a gun's threat if it would otherwise fire as well on a friend. */
  private static final double SHARED = 0.1;

  /**
   * @param drawn by arm and round, the best that the enemy has against the ship's friends
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Opponent(Situation.Passage passage, double[][] drawn) {}

  private final Situation situation;
  private final Combatant own;
  private final List<Opponent> opponents = new ArrayList<>();

  Crossfire(Situation situation, Combatant own) {
    this.situation = situation;
    this.own = own;
    List<Situation.Passage> friends = Situation.nearest(situation.friends, own.ship, MOST_A_SIDE);
    for (Situation.Passage foe : Situation.nearest(situation.foes, own.ship, MOST_A_SIDE)) {
      Exchange fire = new Exchange(situation, foe.who());
      for (Situation.Passage friend : friends) {
        if (friend.who() != own) {
          fire.at(friend.who(), foe.track(), friend.track(), true);
        }
      }
      double[][] drawn = new double[foe.who().arms.size()][];
      for (int arm = 0; arm < drawn.length; arm++) {
        drawn[arm] = new double[] {fire.worth(arm, 0), fire.worth(arm, 1)};
      }
      opponents.add(new Opponent(foe, drawn));
    }
  }

  /** In points, if the ship follows this track. */
  double balance(Ship[] track) {
    Exchange given = new Exchange(situation, own);
    double taken = 0;
    for (Opponent opponent : opponents) {
      Situation.Passage foe = opponent.passage;
      given.at(foe.who(), track, foe.track(), false);
      Exchange fire = new Exchange(situation, foe.who()).at(own, foe.track(), track, true);
      for (int arm = 0; arm < opponent.drawn.length && fire.hasShot(); arm++) {
        for (int round = 0; round < 2; round++) {
          double worth = fire.worth(arm, round);
          taken += worth - (1 - SHARED) * Math.min(worth, opponent.drawn[arm][round]);
        }
      }
    }
    return given.worth(0) + given.worth(1) - situation.doctrine.caution() * taken;
  }
}
