package hexfleet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import hexfleet.bots.Bot;
import hexfleet.bots.Simulation;
import hexfleet.host.content.BadContent;
import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;
import hexfleet.rules.dice.Chance;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Whole battles that cadets have played, phase by phase. */
final class Recording {
  private static final int BATTLES = 8;
  private static final int STOCK_SHIPS = 8;
  private static final List<String> STOCK = List.of("patrol", "line-of-battle");

  /** Between them, guns of every family, salvos, torpedoes, missiles and fighters. */
  private static final List<String> DESIGNS =
      List.of(
          "surveyor-cruiser",
          "gothic-cruiser",
          "picket-corvette",
          "torpedo-boat",
          "lancer-rail-cruiser",
          "imperial-torpedo-escort",
          "bulwark-line-cruiser",
          "aviary-carrier",
          "needle-gunboat",
          "rapier-cruiser");

  /** With the first side's view of the battle before it. */
  record Phase(
      Battle before, View view, List<Sheet> sheets, Chance chance, Rules.Resolution after) {}

  private Recording() {}

  /** Eight ships are the stock scenarios of four a side. Any other even number meet under fog. */
  static List<Phase> of(int ships) throws BadContent {
    Library library = Library.stock();
    List<Scenario> scenarios =
        ships == STOCK_SHIPS
            ? STOCK.stream().map(library.scenarios()::get).toList()
            : List.of(
                library.readScenario(new ContentFile("lines.yaml", lines(ships).getBytes(UTF_8))));
    List<Phase> phases = new ArrayList<>();
    for (int number = 0; number < BATTLES; number++) {
      Chance chance = KeyedChance.seeded(1, number);
      play(scenarios.get(number % scenarios.size()).begin(List.of(), chance), chance, phases);
    }
    return phases;
  }

  private static void play(Battle start, Chance chance, List<Phase> phases) {
    int first = phases.size();
    Simulation.play(
        start,
        List.of(Bot.STOCK.get("cadet")),
        chance,
        (sheets, after) -> {
          Battle before =
              phases.size() == first ? start : phases.get(phases.size() - 1).after.battle();
          phases.add(new Phase(before, Views.of(before, Audience.side(0)), sheets, chance, after));
        });
  }

  /** Two double lines abreast. The map grows with them, so each ship has as much to do. */
  private static String lines(int ships) {
    int height = 3 * (ships / 4) + 14;
    StringBuilder yaml = new StringBuilder("name: Lines\nrounds: 8\nfog: true\n");
    yaml.append("map: {width: 50, height: " + height + "}\nterrain:\n");
    for (int row = 6; row < height - 4; row += 24) {
      yaml.append("  - {type: asteroids, at: [25, " + row + "], radius: 1}\n");
    }
    yaml.append("sides:\n");
    for (int side = 0; side < 2; side++) {
      yaml.append("  - name: Side " + side + "\n    ships:\n");
      for (int ship = 0; ship < ships / 2; ship++) {
        int column = 10 + 3 * (ship % 2);
        yaml.append(
            String.format(
                Locale.ROOT,
                "      - {ship: %s, name: Ship %d-%d, at: [%d, %d], heading: %d}\n",
                DESIGNS.get(ship % DESIGNS.size()),
                side,
                ship,
                side == 0 ? column : 49 - column,
                7 + 3 * (ship / 2),
                90 + 180 * side));
      }
    }
    return yaml.toString();
  }
}
