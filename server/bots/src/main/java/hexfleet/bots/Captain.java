package hexfleet.bots;

import hexfleet.rules.resolve.Helmsman;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.List;

/**
 * Plots each ship's course once a round, by the fire that it gives and takes, and changes it only
 * to get out of danger. It expects the enemy to steer for its best arc, as a cadet does.
 */
final class Captain implements Bot {
  private static final int COURSES_A_SHIP = 100;

  @Override
  public Sheet orders(View view, int seat) {
    boolean afresh = Situation.beginsRound(view);
    Situation situation;
    if (afresh) {
      Guess guess = new Guess(view);
      situation = guess.situation(Doctrine.CAPTAIN, guess.enemySheets(new Cadet()));
    } else {
      situation = new Situation(view, Doctrine.CAPTAIN, Sheet.EMPTY);
    }
    for (Situation.Passage own : List.copyOf(situation.friends)) {
      Ship ship = own.ship();
      if (ship.seat() == seat
          && Navigator.hasChoice(view, ship)
          && (afresh || isInDanger(situation, ship))) {
        Appraisal appraisal =
            new Appraisal(situation, own.who(), new Crossfire(situation, own.who())::balance);
        situation.steer(own.who(), new Navigator(view, ship, appraisal, COURSES_A_SHIP).helm());
      }
    }
    return new Gunnery(situation).sheet(seat);
  }

  private static boolean isInDanger(Situation situation, Ship ship) {
    Voyage voyage = situation.voyage(ship);
    return situation.torpedoes.harm(voyage) > 0
        || voyage.path(situation.roundEnd + 2).stream()
            .anyMatch(point -> point.hazard() != Helmsman.Hazard.NONE);
  }
}
