package hexfleet.rules.scenario;

import hexfleet.rules.design.Design;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Faction;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.ship.House;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a scenario file. If the fields hold errors afterwards, the scenario is only a stand-in. */
public final class ScenarioReader {
  static final int MAX_SHIPS = 200;
  static final int MAX_SEATS = 6;

  /** A ship as its side lists it. Its player counts from 1 within the side. */
  private record Listed(
      Fields fields,
      int player,
      String name,
      @Nullable Design design,
      Hex hex,
      int scatter,
      Heading heading,
      int speed) {}

  /** A side as it is listed. Its goal may name a ship that is listed later. */
  private record Roster(
      String name,
      Faction faction,
      Optional<Function<List<Scenario.Placement>, Goal>> goal,
      List<Listed> ships) {}

  private final Map<String, Design> designs;
  private final ChartReader map;
  private int sidesRead;

  private ScenarioReader(Map<String, Design> designs, ChartReader map) {
    this.designs = designs;
    this.map = map;
  }

  public static Scenario read(Fields fields, String id, Map<String, Design> designs, House house) {
    String name = fields.text("name", Shipwright.MAX_NAME);
    String description = fields.text("description", 400, "");
    ScenarioReader reader = new ScenarioReader(designs, new ChartReader(fields, house));
    List<Roster> rosters = fields.list("sides", Audience.MAX_SIDES, reader::roster);
    List<Integer> seatSides = new ArrayList<>();
    List<Scenario.Placement> placements = placements(rosters, seatSides);
    if (rosters.size() < 2) {
      fields.error("sides", "a scenario needs 2 to " + Audience.MAX_SIDES + " sides");
    } else if (seatSides.size() > MAX_SEATS) {
      fields.error(
          "sides",
          "the sides have "
              + seatSides.size()
              + " players, and a battle seats at most "
              + MAX_SEATS);
    } else if (placements.size() > MAX_SHIPS) {
      fields.error(
          "sides",
          "the sides have "
              + placements.size()
              + " ships, and a battle takes at most "
              + MAX_SHIPS);
    }
    Setup setup =
        new Setup(
            id,
            name,
            description,
            reader.map.chart(),
            house,
            fields.integer("rounds", 1, 10_000, house.roundLimit()),
            fields.flag("fog", true),
            fields.choice("lists", List.of("open", "closed"), "open").equals("open"),
            fields.choices("options", GameOption.class),
            rosters.stream()
                .map(
                    side ->
                        new Side(
                            side.name,
                            side.faction,
                            side.goal.map(goal -> goal.apply(placements)).orElse(null)))
                .toList(),
            List.copyOf(seatSides));
    String pool = fields.text("quick-match", 16, "");
    if (!pool.isEmpty() && seatSides.size() > 2) {
      fields.error("quick-match", "only a scenario for two players can be a quick match");
    }
    return new Scenario(setup, placements, pool);
  }

  private static List<Scenario.Placement> placements(
      List<Roster> rosters, List<Integer> seatSides) {
    List<Scenario.Placement> placements = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (int side = 0; side < rosters.size(); side++) {
      List<Listed> ships = rosters.get(side).ships;
      List<Integer> players = ships.stream().map(Listed::player).distinct().sorted().toList();
      for (Listed ship : ships) {
        if (!names.add(ship.name.toLowerCase(Locale.ROOT))) {
          ship.fields.error("name", "another ship is already named \"" + ship.name + "\"");
        }
        int seat = seatSides.size() + players.indexOf(ship.player);
        if (ship.design != null) {
          placements.add(
              new Scenario.Placement(
                  side,
                  seat,
                  ship.name,
                  ship.design,
                  ship.hex,
                  ship.scatter,
                  ship.heading,
                  ship.speed));
        }
      }
      seatSides.addAll(Collections.nCopies(players.size(), side));
    }
    return List.copyOf(placements);
  }

  private Roster roster(Fields fields) {
    int side = sidesRead++;
    String name = fields.text("name", Shipwright.MAX_NAME);
    Faction faction = fields.choice("faction", Faction.LEAGUE);
    List<Listed> ships = fields.list("ships", MAX_SHIPS, this::ship);
    if (ships.isEmpty()) {
      fields.error("ships", "a side needs at least one ship");
    }
    return new Roster(
        name, faction, fields.section("goal", goal -> GoalReader.read(goal, side, map)), ships);
  }

  private Listed ship(Fields fields) {
    Design design = ShipIds.find(fields, fields.text("ship", 80), designs).orElse(null);
    Hex hex = map.at(fields);
    if (map.chart().isSolid(hex)) {
      fields.error("at", "that hex is inside a planet or a star");
    }
    int top = design == null ? 12 : design.card().handling().topSpeed();
    int least = design == null ? 0 : design.card().shipClass().leastSpeed(top);
    return new Listed(
        fields,
        fields.integer("player", 1, MAX_SEATS, 1),
        fields.text("name", Shipwright.MAX_NAME),
        design,
        hex,
        fields.integer("scatter", 0, 8, 0),
        new Heading(fields.steps("heading", hex.q() < map.chart().width() / 2 ? 90 : 270)),
        fields.integer("speed", least, top, top));
  }
}
