package hexfleet.rules.design;

import static hexfleet.rules.fixture.Systems.FIRE_CONTROL;
import static hexfleet.rules.fixture.Systems.GATLING;
import static hexfleet.rules.fixture.Systems.HYPERDRIVE;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.beam;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.ship.Armour;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.ShipClass;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShipwrightTest {
  @ParameterizedTest
  @CsvSource({
    "1, 6, 1, 3",
    "2, 3, 2, 6",
    "2, 6, 3, 9",
    "3, 1, 3, 9",
    "3, 2, 4, 12",
    "3, 3, 5, 15",
    "4, 1, 5, 15",
    "4, 2, 8, 24"
  })
  @DisplayName("§8.6 ◆ Mass and cost of batteries")
  void massAndCostOfBatteries(int grade, int arcs, int mass, int points) {
    assertThat(withBattery(grade, arcs).design().systems())
        .extracting(Design.Item::mass, Design.Item::points)
        .containsExactly(tuple(mass, points));
  }

  @ParameterizedTest
  @CsvSource({"1, 6", "2, 36", "3, 123", "4, 12"})
  @DisplayName("§8.6 No other number of arcs is legal")
  void noOtherNumberOfArcsIsLegal(int grade, String legal) {
    assertThat(
            IntStream.rangeClosed(1, 6)
                .filter(arcs -> withBattery(grade, arcs).problems().isEmpty())
                .mapToObj(String::valueOf)
                .collect(Collectors.joining()))
        .isEqualTo(legal);
  }

  @ParameterizedTest
  @CsvSource({
    "ESCORT, 24, 3, 6, 90, 25, 1",
    "CRUISER, 64, 8, 4, 45, 50, 2",
    "BATTLESHIP, 110, 12, 4, 45, 80, 3"
  })
  @DisplayName("§14 Each hull has its figures")
  void eachHullHasItsFigures(
      ShipClass hull, int mass, int hp, int speed, int turn, int points, int armourMass) {
    Design bare = Piece.designed(hull).design();
    Card card = bare.card();
    assertThat(
            List.of(
                bare.capacity(),
                card.hp(),
                card.handling().topSpeed(),
                15 * card.handling().turnSteps(),
                card.points()))
        .containsExactly(mass, hp, speed, turn, points);
    assertThat(Piece.designed(hull).has("armour", 6).design().mass()).isEqualTo(4 * armourMass);
  }

  @Test
  @DisplayName("§14 A helm, a screw, a fire control and armour 2 are free")
  void aHelmAScrewAFireControlAndArmour2AreFree() {
    Design bare = Piece.designed(ShipClass.ESCORT).design();
    assertThat(bare.mass()).isZero();
    assertThat(bare.card().mounts())
        .extracting(Mount::system)
        .containsExactlyInAnyOrder(Fitting.HELM, Fitting.AETHER_SCREW, Fitting.FIRE_CONTROL);
    assertThat(bare.card().power()).isEqualTo(6);
    assertThat(bare.card().defences().armour()).isEqualTo(Armour.allRound(2));
  }

  @ParameterizedTest
  @CsvSource({
    "aether-screw, 4, 12",
    "fire-control, 1, 3",
    "'targeting, bonus: 5', 2, 6",
    "'targeting, bonus: 10', 4, 12",
    "gatling, 6, 24",
    "cannon, 12, 48",
    "projector, 20, 60",
    "torpedo-bay, 14, 42",
    "missile-bay, 6, 18",
    "hangar, 6, 30",
    "hyperdrive, 6, 18"
  })
  @DisplayName("§14 A system has its mass and its price")
  void aSystemHasItsMassAndItsPrice(String type, int mass, int points) {
    Design design = Piece.designed(ShipClass.CRUISER, "type: " + type).design();
    assertThat(List.of(design.mass(), design.card().points())).containsExactly(mass, 50 + points);
  }

  @ParameterizedTest
  @CsvSource({"shields, 5, 15", "screens, 2, 6", "skill, 4, 3", "armour, 6, 8"})
  @DisplayName("§14 Shields, screens and skill have their mass and their limit")
  void shieldsScreensAndSkillHaveTheirMassAndTheirLimit(String key, int most, int mass) {
    assertWeighs(mass, Piece.designed(ShipClass.CRUISER).has(key, most));
    assertThat(Piece.designed(ShipClass.CRUISER).has(key, most + 1).problems()).hasSize(1);
  }

  @Test
  @DisplayName("§14 A design must fit its hull's mass")
  void aDesignMustFitItsHullsMass() {
    Piece ship = Piece.designed(ShipClass.ESCORT, TORPEDO_BAY, GATLING, "type: aether-screw");
    assertThat(ship.problems()).isEmpty();
    assertThat(ship.plus(battery(1)).problems()).singleElement().asString().contains("1 too heavy");
  }

  @Test
  @DisplayName("§14 A design must fit its hull's cells")
  void aDesignMustFitItsHullsCells() {
    Piece ship =
        Piece.designed(
                ShipClass.ESCORT, battery(1), battery(1), battery(1), battery(1), FIRE_CONTROL)
            .has("shields", 1)
            .has("screens", 1);
    assertThat(ship.design().card().mounts())
        .hasSize(9)
        .extracting(Mount::cell)
        .doesNotHaveDuplicates();
    assertThat(ship.plus(battery(1)).problems()).singleElement().asString().contains("10 cells");
  }

  @Test
  @DisplayName("§14 A design takes one hyperdrive and no card weapon")
  void aDesignTakesOneHyperdriveAndNoCardWeapon() {
    assertThat(Piece.designed(ShipClass.CRUISER, HYPERDRIVE, HYPERDRIVE).problems()).hasSize(1);
    assertThat(Piece.designed(ShipClass.CRUISER, beam(1)).problems()).hasSize(1);
  }

  private static Piece withBattery(int grade, int arcs) {
    return Piece.designed(
        ShipClass.CRUISER,
        "type: battery, class: "
            + grade
            + ", arcs: "
            + IntStream.rangeClosed(1, arcs).boxed().toList());
  }

  private static void assertWeighs(int mass, Piece cruiser) {
    Design design = cruiser.design();
    assertThat(List.of(design.mass(), design.card().points())).containsExactly(mass, 50 + 3 * mass);
  }
}
