package hexfleet.bots;

import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.List;

/**
 * Plans again in every phase. It guesses a whole battle from its view, plays its plan forward under
 * the real rules against an enemy who answers as a captain would, and betters the plan against
 * every answer that it has seen so far.
 */
final class Admiral implements Bot {
  /** The budget of a sheet: how often a course may be reckoned against one answer. */
  private static final int RECKONINGS = 6_000;

  /** Fewer courses than this make too poor a search, so a great fleet gets fewer passes instead. */
  private static final int LEAST_COURSES = 60;

  private static final int MOST_PASSES = 2;

  private static final Bot CAPTAIN = new Captain();

  @Override
  public Sheet orders(View view, int seat) {
    Guess guess = new Guess(view);
    List<Sheet> opening = guess.enemySheets(CAPTAIN);
    Situation situation = guess.situation(Doctrine.ADMIRAL, opening);
    List<List<Situation.Passage>> answers = new ArrayList<>();
    int steering = steering(situation, seat).size();
    int passes = view.enemies().isEmpty() ? 1 : MOST_PASSES;
    while (passes > 1 && reckonings(passes, steering) * LEAST_COURSES > RECKONINGS) {
      passes--;
    }
    for (int pass = 0; pass < passes && steering > 0; pass++) {
      answers.add(new Rehearsal(guess, situation, opening, CAPTAIN).answer(pass));
      int courses = Math.max(LEAST_COURSES, RECKONINGS / reckonings(passes, steering));
      for (Situation.Passage own : steering(situation, seat)) {
        List<Reckoning> fights =
            answers.stream().map(foes -> new Reckoning(situation, own.who(), foes)).toList();
        Appraisal appraisal = new Appraisal(situation, own.who(), track -> mean(fights, track));
        situation.steer(
            own.who(), new Navigator(view, own.ship(), appraisal, courses).thoroughHelm());
      }
    }
    return new Gunnery(situation).sheet(seat);
  }

  /** What one course for every ship in every pass costs, as each pass has one answer more. */
  private static int reckonings(int passes, int ships) {
    return ships * passes * (passes + 1) / 2;
  }

  private static List<Situation.Passage> steering(Situation situation, int seat) {
    return situation.friends.stream()
        .filter(own -> own.ship().seat() == seat && Navigator.hasChoice(situation.view, own.ship()))
        .toList();
  }

  private static double mean(List<Reckoning> fights, Ship[] track) {
    double sum = 0;
    for (Reckoning fight : fights) {
      sum += fight.balance(track);
    }
    return sum / fights.size();
  }
}
