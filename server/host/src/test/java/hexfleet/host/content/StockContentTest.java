package hexfleet.host.content;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.Stock;
import hexfleet.rules.design.Design;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.map.Body;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.Armour;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.ship.Holofield;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Side;
import hexfleet.rules.view.Views;
import hexfleet.rules.weapon.Beam;
import hexfleet.rules.weapon.CardWeapon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StockContentTest {
  private static final Library STOCK = Stock.LIBRARY;

  // As §13 prints them: speeds and ranges are in cm.
  @ParameterizedTest(name = "§13 ◆ {0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      gothic-cruiser          | CRUISER | 8 | 20 | 45  | 6 6 6  | 5       | 240 | macro 30 12 P; macro 30 12 S; salvo 40 6 F
      dauntless-light-cruiser | CRUISER | 6 | 25 | 90  | 5 5 5  | 5       | 210 | macro 30 4 P; macro 30 4 S; beam 40 3 PFS +10
      imperial-torpedo-escort | ESCORT  | 3 | 30 | 90  | 3 3 3  | 4       | 65  | salvo 30 3 F; macro 30 1 PFS
      imperial-gun-escort     | ESCORT  | 3 | 25 | 90  | 3 3 3  | 4       | 70  | macro 30 4 PFS
      hades-heavy-cruiser     | CRUISER | 8 | 20 | 45  | 6 6 6  | 2       | 300 | beam 45 10 P; beam 45 10 S; beam 60 2 PFS; beam 60 2 F
      chaos-escort            | ESCORT  | 2 | 30 | 90  | 2 2 2  | 5       | 85  | macro 45 2 PFS; beam 30 1 F
      shadow-cruiser          | CRUISER | 6 | 25 | any | 3 3 3  | PLAIN   | 255 | salvo 30 4 F; beam 30 12 F
      hemlock-destroyer       | ESCORT  | 2 | 30 | any | 2 2 2  | STEALTH | 60  | beam 30 2 F
      ork-kroozer             | CRUISER | 6 | 20 | 45  | 16 5 4 | 0       | 110 | macro 30 D3+1 P; macro 30 D3+1 S; macro 30 2 F; macro 15 4 F
      ork-asteroid            | ESCORT  | 3 | 30 | 45  | 2 2 2  | 0       | 45  | macro 45 2 PFS; claw 5 1 F
      """)
  void theCardsAreThoseOfTheRulebook(
      String id,
      ShipClass shipClass,
      int hp,
      int speedCm,
      String turn,
      String armour,
      String shields,
      int points,
      String weapons) {
    var card = STOCK.ships().get(id).card();
    var defences = card.defences();
    var handling = card.handling();

    assertThat(List.of(card.shipClass(), card.hp(), card.points(), handling.topSpeed() * 5))
        .containsExactly(shipClass, hp, points, speedCm);
    assertThat(
            handling.turnsARound() == 2 && handling.turnSteps() == 12
                ? "any"
                : "" + handling.turnSteps() * 15)
        .isEqualTo(turn);
    assertThat(
            defences.armour().front()
                + " "
                + defences.armour().sides()
                + " "
                + defences.armour().rear())
        .isEqualTo(armour);
    assertThat(
            defences.holofield() == Holofield.NONE || defences.shields() > 0
                ? "" + defences.shields()
                : defences.holofield().name())
        .isEqualTo(shields);
    assertThat(
            card.mounts().stream()
                .map(Mount::system)
                .filter(Weapon.class::isInstance)
                .map(system -> line((CardWeapon) system)))
        .containsExactly(weapons.split("; "));
    assertThat(card.power()).isEqualTo(shipClass == ShipClass.CRUISER ? 6 : 3);
  }

  private static String line(CardWeapon weapon) {
    var arcs =
        weapon.arc().spans().stream()
            .map(span -> "FSRP".substring(span.centre() / 90, span.centre() / 90 + 1))
            .collect(Collectors.joining());
    var accuracy = weapon instanceof Beam beam && beam.accuracy() > 0 ? " +" + beam.accuracy() : "";
    return weapon.type()
        + " "
        + weapon.mount().range() * 5
        + " "
        + weapon.mount().strength().label()
        + " "
        + arcs
        + accuracy;
  }

  @Test
  void anAsteroidsArmourIsRolledFromTwoToFourAtSetUp() {
    var asteroid = STOCK.ships().get("ork-asteroid");
    var rolled =
        IntStream.rangeClosed(1, 3)
            .mapToObj(
                face ->
                    asteroid
                        .fittedOut(List.of(), STOCK.house(), sides -> sides == 3 ? face : 0)
                        .defences()
                        .armour());

    assertThat(rolled).containsExactly(Armour.allRound(2), Armour.allRound(3), Armour.allRound(4));
  }

  @Test
  void theKroozersProwIsSixUnderTheGameOption() {
    var card =
        STOCK
            .ships()
            .get("ork-kroozer")
            .fittedOut(List.of(GameOption.KROOZER_ARMOUR_6), STOCK.house(), sides -> 1);

    assertThat(card.defences().armour()).isEqualTo(new Armour(6, 5, 4));
  }

  @Test
  void onlyTheShipThatMustEscapeStartsWithTheOrderToJump() {
    var battle = STOCK.scenarios().get("corona-run").begin(List.of(), KeyedChance.seeded(1, 0));

    assertThat(battle.ships())
        .filteredOn(ship -> ship.standing().jump())
        .extracting(Ship::name)
        .containsExactly("Far Seeker");
  }

  @Test
  void theIndexListsEveryStockFile() throws IOException {
    var content = Path.of("../../content");
    try (var files = Files.walk(content)) {
      var names =
          files
              .filter(file -> content.relativize(file).getNameCount() == 2)
              .filter(file -> !file.getParent().endsWith("fleets"))
              .map(file -> file.getParent().getFileName() + "/" + file.getFileName());
      assertThat(Files.readAllLines(content.resolve("stock.txt")))
          .containsExactlyInAnyOrderElementsOf(names.toList());
    }
  }

  @Test
  void theRoundRobinsFleetsCostTheSameToWithinOnePercent() throws IOException, BadContent {
    try (var files = Files.list(Path.of("../../content/fleets"))) {
      var fleets = files.filter(Files::isRegularFile).toList();
      assertThat(fleets).hasSize(8);
      for (var file : fleets) {
        assertThat(STOCK.readFleet(ContentFile.at(file)).points())
            .as("%s", file)
            .isBetween(678, 684);
      }
    }
  }

  @Test
  void everyStockShipIsInAScenario() {
    var flown =
        STOCK.scenarios().values().stream()
            .flatMap(scenario -> scenario.placements().stream())
            .map(placement -> placement.design().card().id());

    assertThat(flown.collect(Collectors.toSet())).isEqualTo(STOCK.ships().keySet());
  }

  @Test
  void everyKindOfPartIsOnAStockShip() {
    var parts =
        Schema.ofShips(STOCK)
            .at("/properties/systems/items/properties/type/enum")
            .valueStream()
            .map(node -> node.asText())
            .toList();
    var fitted =
        STOCK.ships().values().stream()
            .flatMap(design -> Stream.concat(design.systems().stream(), design.fittings().stream()))
            .map(Design.Item::type)
            .toList();

    assertThat(parts).hasSize(18);
    assertThat(fitted).containsAll(parts).contains("armour", "shields", "screens", "skill");
  }

  @Test
  void theScenariosUseEveryKindOfTerrainAndGoalWithTeamsThreeSidesAndAnAmbush() {
    var setups = STOCK.scenarios().values().stream().map(Scenario::setup).toList();

    assertThat(setups.stream().flatMap(setup -> setup.chart().bodies().stream()).map(Body::star))
        .contains(true, false);
    assertThat(
            setups.stream()
                .flatMap(setup -> setup.sides().stream())
                .map(Side::goal)
                .filter(Objects::nonNull)
                .<Object>map(Goal::getClass))
        .contains((Object[]) Goal.class.getPermittedSubclasses());
    assertThat(setups)
        .anyMatch(setup -> !setup.chart().asteroids().isEmpty())
        .anyMatch(setup -> setup.seats() > setup.sides().size())
        .anyMatch(setup -> setup.sides().size() == 3);
    var ambush =
        STOCK.scenarios().get("ambush-in-the-shoals").begin(List.of(), KeyedChance.seeded(1, 0));
    assertThat(Views.of(ambush, Audience.side(0)).known())
        .allMatch(known -> known.ship().side() == 0);
  }
}
