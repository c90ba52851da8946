package hexfleet.rules.resolve;

import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Setup;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reports the fleets' HP and declares the result (§12). */
final class Umpire {
  /** Shares closer than this are equal but for rounding. */
  private static final double SAME_SHARE = 1e-9;

  private final Engagement engagement;
  private List<Integer> survivors;

  Umpire(Engagement engagement) {
    this.engagement = engagement;
    this.survivors = survivors();
  }

  /** After a step. Gives the result if the battle is over. */
  @Nullable Result review(boolean roundEnded) {
    int lossSeenBy = engagement.takeLossSeenBy();
    if (lossSeenBy == 0 && !roundEnded) {
      return null;
    }
    reportFleets(roundEnded ? Audience.EVERYONE : lossSeenBy);
    List<Integer> before = survivors;
    survivors = survivors();
    Result result = result(before, roundEnded);
    for (int side : before) {
      if (result == null && !survivors.contains(side)) {
        engagement.announce(Event.Kind.SIDE_OUT).side(side).send();
      }
    }
    return result;
  }

  private void reportFleets(int audiences) {
    Battle battle = engagement.battle(null);
    Setup setup = battle.setup();
    if (setup.openLists() || !setup.fog()) {
      engagement
          .announce(Event.Kind.FLEET_HP)
          .fleets(Views.fleetsOf(battle, Audience.PUBLIC))
          .sendTo(audiences);
      return;
    }
    for (Audience audience : setup.audiences()) {
      engagement
          .announce(Event.Kind.FLEET_HP)
          .fleets(Views.fleetsOf(battle, audience))
          .sendTo(audiences & audience.bit());
    }
  }

  private @Nullable Result result(List<Integer> contenders, boolean roundEnded) {
    List<Integer> achievers = new ArrayList<>();
    for (int side : contenders) {
      if (hasMetGoal(side)) {
        achievers.add(side);
      }
    }
    if (!achievers.isEmpty()) {
      return declare(achievers, Result.Reason.GOAL);
    }
    if (survivors.size() < 2) {
      return declare(survivors, Result.Reason.LAST_FLEET);
    }
    if (!roundEnded || engagement.now().round() < engagement.setup().roundLimit()) {
      return null;
    }
    double least = survivors.stream().mapToDouble(this::lossShare).min().orElseThrow();
    List<Integer> leaders =
        survivors.stream().filter(side -> lossShare(side) < least + SAME_SHARE).toList();
    return declare(leaders, Result.Reason.ROUND_LIMIT);
  }

  Result declare(List<Integer> winners, Result.Reason reason) {
    OptionalInt winner = winners.size() == 1 ? OptionalInt.of(winners.get(0)) : OptionalInt.empty();
    if (winner.isPresent()) {
      engagement.announce(Event.Kind.VICTORY).side(winner.getAsInt()).send();
    } else if (reason.draws()) {
      engagement.announce(Event.Kind.DRAW).send();
    }
    int sides = engagement.tallies().size();
    return new Result(
        winner,
        reason,
        IntStream.range(0, sides).mapToObj(this::lossShare).toList(),
        IntStream.range(0, sides).mapToObj(this::centreBonus).toList());
  }

  private boolean hasMetGoal(int side) {
    Goal goal = engagement.setup().sides().get(side).goal();
    return goal != null
        && goal.isMet(engagement::ship, engagement.tallies().get(side).zoneRounds());
  }

  private double lossShare(int side) {
    House house = engagement.setup().house();
    double points = 0;
    double lost = 0;
    for (Ship ship : engagement.ships()) {
      if (ship.side() == side) {
        double gone = 100 - 100.0 * ship.condition().hull() / ship.card().hull();
        points += ship.card().points();
        lost +=
            ship.card().points()
                * (ship.status() == Ship.Status.FLED ? Math.max(gone, house.fledShare()) : gone);
      }
    }
    return lost / points - centreBonus(side);
  }

  private double centreBonus(int side) {
    return engagement.setup().house().centreBonus() * engagement.tallies().get(side).centreRounds();
  }

  private List<Integer> survivors() {
    List<Integer> sides = new ArrayList<>();
    for (Ship ship : engagement.ships()) {
      if (ship.isInPlay() && !sides.contains(ship.side())) {
        sides.add(ship.side());
      }
    }
    return sides;
  }
}
