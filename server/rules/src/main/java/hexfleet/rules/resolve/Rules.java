package hexfleet.rules.resolve;

import hexfleet.rules.dice.Chance;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Contact;
import hexfleet.rules.state.Occurrence;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.state.Tally;
import hexfleet.rules.view.Sight;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The game as two pure functions: the same set-up, sheets and dice always give the same battle. */
public final class Rules {
  private Rules() {}

  /** A new battle, and what happened on the way. Both are secret until they pass through a view. */
  public record Resolution(Battle battle, List<Occurrence> occurrences) {}

  /** A battle with its ships in place and the first sheets due. */
  public static Battle begin(Setup setup, Moment now, List<Ship> ships) {
    Sight sight = new Sight(setup, now, ships);
    List<Contact> contacts =
        ships.stream().map(ship -> Contact.seenBy(sight.seenBy(ship))).toList();
    List<Tally> tallies = Collections.nCopies(setup.sides().size(), Tally.NONE);
    return new Battle(setup, now, ships, List.of(), contacts, tallies, null);
  }

  /**
   * Shooting, the end of the round if it is phase 6, then the next phase's movement (§2.2).
   *
   * @param sheets one for each seat, each already passed by {@link Sheets#check}
   */
  public static Resolution resolve(Battle battle, List<Sheet> sheets, Chance chance) {
    return resolve(battle, sheets, chance, Set.of());
  }

  /** The same, where the ships of sides that have conceded leave once they have fired (§12.4). */
  public static Resolution resolve(
      Battle battle, List<Sheet> sheets, Chance chance, Set<Integer> conceded) {
    Engagement engagement = new Engagement(battle, chance);
    Umpire umpire = new Umpire(engagement);
    Shooting.resolve(engagement, Shooting.plans(battle, sheets));
    if (!conceded.isEmpty()) {
      Movement.withdraw(engagement, conceded);
    }
    boolean roundEnds = battle.now().endsRound();
    if (roundEnds) {
      RoundEnd.resolve(engagement);
    }
    Result result = umpire.review(roundEnds);
    if (result == null) {
      engagement.nextPhase();
      Movement.resolve(engagement);
      Flights.resolve(engagement);
      result = umpire.review(false);
    }
    return new Resolution(engagement.battle(result), engagement.occurrences());
  }

  /** Ends a battle as it stands, with one winner or, given none, in a draw (§12.4). */
  public static Resolution end(
      Battle battle, List<Integer> winners, Result.Reason reason, Chance chance) {
    Engagement engagement = new Engagement(battle, chance);
    Result result = new Umpire(engagement).declare(winners, reason);
    return new Resolution(engagement.battle(result), engagement.occurrences());
  }
}
