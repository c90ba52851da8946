package hexfleet.app;

import hexfleet.rules.scenario.FleetList;
import hexfleet.rules.scenario.IllegalMuster;
import hexfleet.rules.scenario.Muster;
import hexfleet.rules.scenario.Pick;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Who meets whom in each battle of a simulation.
 *
 * @param entrants the names of those whose wins are counted: sides, bots or fleets
 * @param pairings for each meeting of entrants, the bouts that its battles take in turn
 * @param battlesEach how many battles a pairing has
 */
record Series(List<String> entrants, List<List<Bout>> pairings, int battlesEach) {
  /** One way to set a battle up, with the entrant and the bot on each side. */
  record Bout(Scenario scenario, List<Integer> entrants, List<String> bots) {}

  /**
   * The scenario as it is written.
   *
   * @param bots one for each side
   */
  static Series ofSides(Scenario scenario, List<String> bots, int battles) {
    List<String> names = scenario.setup().sides().stream().map(Side::name).toList();
    return new Series(names, List.of(List.of(rotated(scenario, bots, 0))), battles);
  }

  /** Each bot moves on a side after every battle. */
  static Series ofBots(Scenario scenario, List<String> bots, int battles) {
    List<Bout> bouts =
        IntStream.range(0, bots.size()).mapToObj(by -> rotated(scenario, bots, by)).toList();
    return new Series(bots, List.of(bouts), battles);
  }

  /**
   * Every fleet against every other on the scenario's map, from each end in turn.
   *
   * @param bots for the earlier and the later fleet of a pair
   */
  static Series ofFleets(Scenario map, List<FleetList> fleets, List<String> bots, int battles)
      throws BadInput {
    List<List<Bout>> pairings = new ArrayList<>();
    for (int one = 0; one < fleets.size(); one++) {
      for (int other = one + 1; other < fleets.size(); other++) {
        pairings.add(
            List.of(
                mustered(map, fleets, List.of(one, other), bots),
                mustered(map, fleets, List.of(other, one), List.of(bots.get(1), bots.get(0)))));
      }
    }
    return new Series(fleets.stream().map(FleetList::name).toList(), pairings, battles);
  }

  int battles() {
    return pairings.size() * battlesEach;
  }

  Bout bout(int battle) {
    List<Bout> bouts = pairings.get(battle / battlesEach);
    return bouts.get(battle % battlesEach % bouts.size());
  }

  private static Bout rotated(Scenario scenario, List<String> bots, int by) {
    List<Integer> entrants =
        IntStream.range(0, bots.size())
            .mapToObj(side -> Math.floorMod(side - by, bots.size()))
            .toList();
    return new Bout(scenario, entrants, entrants.stream().map(bots::get).toList());
  }

  private static Bout mustered(
      Scenario map, List<FleetList> fleets, List<Integer> entrants, List<String> bots)
      throws BadInput {
    String judged = map.setup().name();
    try {
      Muster muster = new Muster(map, List.of(1, 1), Muster.MAX_POINTS, false);
      List<List<Scenario.Placement>> placed = new ArrayList<>();
      for (int entrant : entrants) {
        FleetList fleet = fleets.get(entrant);
        judged = fleet.name();
        List<Pick> picks =
            fleet.ships().stream()
                .map(ship -> new Pick(ship.design(), ship.name(), null, null))
                .toList();
        placed.add(muster.placed(placed.size(), picks));
      }
      return new Bout(muster.with(placed), entrants, bots);
    } catch (IllegalMuster e) {
      throw new BadInput(judged + ": " + e.getMessage());
    }
  }
}
