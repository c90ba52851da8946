package hexfleet.rules.scenario;

import hexfleet.rules.design.Design;
import hexfleet.rules.dice.Chance;
import hexfleet.rules.dice.Dice;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Course;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.map.Zone;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Setup;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * A scenario file once it is read: a set-up, and where each ship starts.
 *
 * @param pool the kind of quick match that may play it, or empty
 */
public record Scenario(Setup setup, List<Placement> placements, String pool) {
  /**
   * One ship's start.
   *
   * @param scatter it starts in a random clear hex within this many of {@code hex}
   */
  public record Placement(
      int side,
      int seat,
      String name,
      Design design,
      Hex hex,
      int scatter,
      Heading heading,
      int speed) {
    Placement given(int toSeat, String newName) {
      return new Placement(side, toSeat, newName, design, hex, scatter, heading, speed);
    }
  }

  public Scenario on(Chart chart) {
    return new Scenario(setup.on(chart), placements, pool);
  }

  /** A new battle at deployment, under the scenario's options and these. */
  public Battle begin(Collection<GameOption> options, Chance chance) {
    Setup chosen = setup.adding(options);
    List<Ship> ships = new ArrayList<>();
    for (Placement placement : placements) {
      int id = ships.size() + 1;
      Dice dice = chance.at(new Chance.Address(Moment.DEPLOYMENT, id, "set-up"));
      Card card = placement.design.fittedOut(chosen.options(), chosen.house(), dice);
      Ship.Identity identity =
          new Ship.Identity(id, placement.side, placement.seat, placement.name, card);
      Ship ship =
          Ship.commissioned(
              identity,
              Course.starting(start(placement, dice), placement.heading),
              placement.speed);
      // Or its drive would spend the first rounds on research while its player learns the controls.
      boolean mustEscape =
          setup.sides().get(placement.side).goal() instanceof Goal.Escape escape
              && escape.ship() == id;
      ships.add(ship.with(ship.standing().withJump(mustEscape)));
    }
    return Rules.begin(chosen, Moment.DEPLOYMENT, List.copyOf(ships));
  }

  private Hex start(Placement placement, Dice dice) {
    Chart chart = setup.chart();
    List<Hex> hexes =
        new Zone(placement.hex, placement.scatter)
            .hexes().stream().filter(hex -> chart.contains(hex) && !chart.isSolid(hex)).toList();
    return hexes.get(dice.roll(hexes.size()) - 1);
  }
}
