package hexfleet.rules.weapon;

import hexfleet.rules.dice.Roll;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Arc;
import hexfleet.rules.odds.Check;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Forecast;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Objection;
import hexfleet.rules.resolve.Report;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Locker;
import hexfleet.rules.ship.Part;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event;
import hexfleet.rules.view.Known;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The hyperdrive, which is also the science bay. It takes one task a round (§10.6). */
public record Hyperdrive(int plotDifficulty, int searchDifficulty, int researchDifficulty)
    implements Weapon {
  public static final String PLOT = "plot";
  public static final String QUESTION = "question";
  public static final String RESEARCH = "research";

  public static Part read(Fields fields, House.Numbers numbers) {
    Hyperdrive drive =
        new Hyperdrive(numbers.get("plot"), numbers.get("search"), numbers.get("research"));
    return new Part("Hyperdrive", drive, numbers.get("mass"));
  }

  @Override
  public String type() {
    return "hyperdrive";
  }

  @Override
  public String summary() {
    return "plot · question · research";
  }

  @Override
  public Control control() {
    return Control.TASK;
  }

  @Override
  public Arc arc() {
    return Arc.ALL_ROUND;
  }

  @Override
  public int reach(Gunners gunners) {
    return 0;
  }

  @Override
  public boolean jumps() {
    return true;
  }

  @Override
  public boolean isFiring() {
    return false;
  }

  @Override
  public List<Action> actions(Station station) {
    List<Action> actions = new ArrayList<>(List.of(Action.task(station.system(), PLOT, Unit.NONE)));
    if (station.setup().fog()) {
      actions.add(Action.task(station.system(), QUESTION, Unit.NONE));
    }
    for (Ship enemy : station.plot().enemies()) {
      actions.add(Action.task(station.system(), QUESTION, enemy.id()));
      actions.add(Action.task(station.system(), RESEARCH, enemy.id()));
    }
    return actions;
  }

  @Override
  public @Nullable Objection objection(Station station, Action action) {
    Ship enemy = station.enemy(action.target());
    if (action.target() != Unit.NONE && enemy == null) {
      return Objection.NO_SUCH_TARGET;
    }
    if (!actions(station).contains(Action.task(action.system(), action.task(), action.target()))) {
      return Objection.notAnOrderFor(station, "10.6", "plot, question, or research with a target");
    }
    if (action.task().equals(PLOT) && isPlotted(station.ship())) {
      return new Objection("nothing-to-learn", "10.6", () -> "The jump is already plotted.");
    }
    if (action.task().equals(RESEARCH) && isResearched(station, action.target())) {
      return new Objection("nothing-to-learn", "10.6", () -> "That ship is already researched.");
    }
    return enemy != null && check(station, action).chanceOfOne() == 0
        ? new Objection("no-chance", "10.6", () -> enemy.name() + " is too far off to question.")
        : null;
  }

  @Override
  public String label(Station station, Action action) {
    if (action.target() == Unit.NONE) {
      return action.task().equals(PLOT) ? "Plot a jump" : "Find an unseen ship";
    }
    return Words.capitalised(action.task()) + " " + station.targetOf(action).name();
  }

  @Override
  public Forecast forecast(Station station, Action action) {
    Check check = check(station, action);
    return Forecast.of(Odds.of(check.chanceOfOne(), 0, check.factors()));
  }

  @Override
  public @Nullable Action best(Station station) {
    Ship ship = station.ship();
    if (ship.standing().jump() && !isPlotted(ship)) {
      return Action.task(station.system(), PLOT, Unit.NONE);
    }
    return station
        .preferredEnemy(enemy -> !isResearched(station, enemy.id()))
        .map(enemy -> Action.task(station.system(), RESEARCH, enemy.id()))
        .orElse(null);
  }

  @Override
  public void fire(Engagement engagement, Station station, Action action) {
    Roll roll =
        check(station, action).roll(engagement.dice(station.ship(), "fire " + station.system()));
    Ship ship = engagement.ship(station.ship().id());
    Report report;
    if (roll.successes() == 0) {
      report = engagement.report(Event.Kind.TASK_FAILED, ship).detail(action.task());
    } else if (action.task().equals(PLOT)) {
      engagement.put(ship.with(ship.stores().withJumpMark()));
      report =
          engagement.report(Event.Kind.JUMP_PLOTTED, ship).amount(ship.stores().jumpMarks() + 1);
    } else if (action.target() == Unit.NONE) {
      report = search(engagement, ship);
    } else if (action.task().equals(QUESTION)) {
      Ship enemy = engagement.ship(action.target());
      report =
          engagement
              .report(Event.Kind.SCANNED, ship)
              .target(enemy)
              .amount(enemy.stores().power())
              .detail(ammunition(enemy));
    } else {
      engagement.lookouts().research(ship.side(), engagement.ship(action.target()));
      report = engagement.report(Event.Kind.RESEARCHED, ship).target(station.targetOf(action));
    }
    report.system(station.system()).rolls(List.of(roll)).sendPrivately();
  }

  private Check check(Station station, Action action) {
    int difficulty =
        switch (action.task()) {
          case PLOT -> plotDifficulty;
          case RESEARCH -> researchDifficulty;
          default ->
              action.target() == Unit.NONE
                  ? searchDifficulty
                  : station.ship().rangeTo(station.targetOf(action)) / 2;
        };
    return new Check(station.gunners().checkBonus(), difficulty);
  }

  private static Report search(Engagement engagement, Ship ship) {
    Ship found =
        engagement.shipsInPlay().stream()
            .filter(other -> !engagement.lookouts().sees(ship.side(), other))
            .min(Comparator.comparingInt(ship::rangeTo))
            .orElse(null);
    if (found == null) {
      return engagement.report(Event.Kind.NOTHING_FOUND, ship);
    }
    engagement.lookouts().locate(ship.side(), found, engagement.now());
    return engagement
        .report(Event.Kind.LOCATED, ship)
        .place(found.hex())
        .amount(ship.rangeTo(found));
  }

  private static String ammunition(Ship ship) {
    List<Locker> lockers = ship.card().lockers();
    return lockers.isEmpty()
        ? "none"
        : IntStream.range(0, lockers.size())
            .mapToObj(i -> lockers.get(i).kind() + " " + ship.stores().ammunition().get(i))
            .collect(Collectors.joining(", "));
  }

  private static boolean isPlotted(Ship ship) {
    return ship.stores().jumpMarks() >= ship.card().handling().jumpMarks();
  }

  private static boolean isResearched(Station station, int id) {
    Known known = station.view().known(id);
    return known != null && known.researched();
  }
}
