package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Script.noCriticals;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.SCREW;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.bearingsOf;
import static hexfleet.rules.fixture.Systems.degrees;
import static hexfleet.rules.fixture.Systems.railgun;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.state.Action;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RailgunTest {
  @ParameterizedTest
  @CsvSource({"light, 4, 2, 4, 60", "medium, 8, 4, 8, 45", "heavy, 14, 8, 12, 30"})
  @DisplayName("§9.1 ◆ Mounts have their SU, power, damage and arc")
  void mountsHaveTheirSuPowerDamageAndArc(String mount, int su, int power, int damage, int arc) {
    Piece firer = escort(railgun(mount));
    Table table = table(firer, target(3).has("armour", 0)).fire("1" + noCriticals(3 * damage));
    assertThat(Piece.designed(ShipClass.CRUISER, railgun(mount)).design().systems().get(0).mass())
        .isEqualTo(su);
    assertThat(table.power(1)).isEqualTo(9 - power);
    assertThat(table.hullLost(2)).isEqualTo(3 * damage);
    assertArc(firer, arc);
  }

  @ParameterizedTest
  @CsvSource({"light, 2222", "medium, 1111", "heavy, 1010"})
  @DisplayName("§9.1 Mounts have their rate of fire")
  void mountsHaveTheirRateOfFire(String mount, String shotsByRound) {
    Table table =
        table(
            escort(railgun(mount))
                .plus("type: magazine, su: 1, feeds: gun, rounds: {" + mount + ": 5}"),
            target(3));
    StringBuilder shots = new StringBuilder();
    for (int round = 1; round <= 4; round++) {
      int fired = 0;
      table.passTo(round, 1);
      while (table.verdictOnFiring().equals(ACCEPTED)) {
        table.fire("100");
        fired++;
      }
      shots.append(fired);
    }
    assertThat(shots).hasToString(shotsByRound);
  }

  @Test
  @DisplayName("§9.2 ◆ Each barrel and each shot is its own attack, with its own power and round")
  void eachBarrelAndEachShotIsItsOwnAttackWithItsOwnPowerAndRound() {
    Table table =
        table(
                escort(railgun("light"))
                    .plus(
                        "type: railgun, id: twin, mount: light",
                        "type: magazine, su: 1, feeds: twin, rounds: {light: 9}"),
                target(3).has("shields", 1),
                target(4).has("shields", 1))
            .order(1, Action.at(0, 2), Action.at(0, 2), Action.at(4, 3))
            .play("90 91 75");
    assertThat(List.of(table.shield(2), table.shield(3))).containsExactly(3, 3);
    assertThat(table.power(1)).isEqualTo(9 - 6);
    assertThat(table.ship(1).stores().ammunition()).containsExactly(5 - 2, 9 - 1);
  }

  @Test
  @DisplayName("§9.2 ◆ A gun that does not fire pays nothing")
  void aGunThatDoesNotFirePaysNothing() {
    Table table = table(escort(railgun("heavy")), target(3)).passTo(2, 6);
    assertThat(table.power(1)).isEqualTo(9);
    assertThat(table.ship(1).stores().ammunition()).containsExactly(5);
  }

  @Test
  @DisplayName("§9.2 ◆ A heavy gun never fires in consecutive rounds")
  void aHeavyGunNeverFiresInConsecutiveRounds() {
    Table table = table(escort(railgun("heavy")).plus(SCREW, SCREW), target(3)).fire("100");
    for (int phase = 1; phase <= 6; phase++) {
      assertThat(table.passTo(2, phase).verdictOnFiring()).isEqualTo("used");
    }
    assertThat(table.pass(1).verdictOnFiring()).isEqualTo(ACCEPTED);
  }

  @ParameterizedTest
  @CsvSource({"light, 3, 90, 75, 55, 35", "medium, 5, 75, 75, 35, 15", "heavy, 10, 75, 55, 35, 15"})
  @DisplayName("§9.3 ◆ Difficulty by mount and range")
  void difficultyByMountAndRange(
      String mount, int band, int atShort, int atMedium, int atLong, int beyond) {
    Piece firer = escort(railgun(mount));
    int[] chances = {atShort, atMedium, atLong};
    assertHitsOn(atShort, firer, 0);
    for (int i = 0; i < chances.length; i++) {
      assertHitsOn(chances[i], firer, i * band + 1);
      assertHitsOn(chances[i], firer, (i + 1) * band);
    }
    assertHitsOn(beyond - 10, firer, 3 * band + 1);
  }

  @ParameterizedTest
  @CsvSource({"3, 5, 5, 80", "3, 10, 5, 85", "4, 5, 5, 85", "4, 10, 5, 90", "4, 10, 2, 95"})
  @DisplayName("§9.3 ◆ A shot is a test of crew skill with the targeting bonus")
  void aShotIsATestOfCrewSkillWithTheTargetingBonus(int skill, int bonus, int range, int chance) {
    assertHitsOn(
        chance,
        escort(railgun("light")).has("skill", skill).plus("type: targeting, bonus: " + bonus),
        range);
  }

  @Test
  @DisplayName("§9.3 ◆ A railgun needs a targeting system")
  void aRailgunNeedsATargetingSystem() {
    assertThat(table(escort(railgun("light")).broken("Fire control"), target(3)).verdictOnFiring())
        .isEqualTo("no-fire-control");
  }

  @Test
  @DisplayName("§9.3 A railgun keeps no fire control from the batteries")
  void aRailgunKeepsNoFireControlFromTheBatteries() {
    Table table = table(escort(railgun("light")).plus(battery(2)), target(3), target(4));
    assertThat(table.verdict(Action.at(0, 2), Action.at(4, 3), Action.at(0, 2)))
        .isEqualTo(ACCEPTED);
  }

  @ParameterizedTest
  @CsvSource({"10, 25", "11, 15", "12, 5"})
  @DisplayName("§9.4 ◆ Each hex beyond Long takes off 10 more")
  void eachHexBeyondLongTakesOff10More(int range, int chance) {
    assertHitsOn(chance, escort(railgun("light")), range);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 9, 55",
    "1, 10, 35",
    "1, 11, 25",
    "2, 11, 35",
    "2, 12, 25",
    "3, 10, 35",
    "3, 12, 35",
    "3, 14, 15"
  })
  @DisplayName("§9.4 ◆ Ballistic fire control cancels 10 of the penalty for each 3 SU")
  void ballisticFireControlCancels10OfThePenaltyForEach3Su(int level, int range, int chance) {
    String control = "type: ballistic-fire-control, level: " + level;
    assertHitsOn(chance, escort(railgun("light")).plus(control), range);
    assertThat(Piece.designed(ShipClass.CRUISER, control).design().mass()).isEqualTo(3 * level);
  }

  @Test
  @DisplayName("§9.4 Ballistic fire control stops at 9 SU")
  void ballisticFireControlStopsAt9Su() {
    assertThat(escort("type: ballistic-fire-control, level: 4").problems()).hasSize(1);
    assertThat(
            escort("type: ballistic-fire-control, level: 3", "type: ballistic-fire-control")
                .problems())
        .hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"light, 14", "medium, 20", "heavy, 35"})
  @DisplayName("§9.4 ◆ Fire control never extends the physical range")
  void fireControlNeverExtendsThePhysicalRange(String mount, int reach) {
    Piece firer =
        escort(railgun(mount))
            .plus("type: ballistic-fire-control, level: 3", "type: targeting, bonus: 10");
    assertThat(table(firer, target(reach)).verdictOnFiring()).isEqualTo(ACCEPTED);
    assertThat(table(firer, target(reach + 1)).verdictOnFiring()).isEqualTo("out-of-range");
  }

  @Test
  @DisplayName("§9.4 A shot with no chance is refused")
  void aShotWithNoChanceIsRefused() {
    assertThat(table(escort(railgun("medium")), target(17)).verdictOnFiring())
        .isEqualTo("no-chance");
  }

  @ParameterizedTest
  @CsvSource({"light, 1", "medium, 2", "heavy, 3"})
  @DisplayName("§9.5 ◆ A shield takes a quarter of the damage and nothing passes")
  void aShieldTakesAQuarterOfTheDamageAndNothingPasses(String mount, int quarter) {
    Piece firer = escort(railgun(mount));
    assertThat(table(firer, target(3).has("shields", 2)).fire("1").shield(2))
        .isEqualTo(12 - 3 * quarter);
    Table lastPoint = table(firer, target(3).has("shields", 1).down(5, 0)).fire("1");
    assertThat(List.of(lastPoint.shield(2), lastPoint.hullLost(2))).containsOnly(0);
  }

  @ParameterizedTest
  @CsvSource({
    "light, 2, 9",
    "light, 3, 9",
    "light, 6, 3",
    "light, 16, 0",
    "medium, 5, 18",
    "heavy, 6, 27",
    "heavy, 16, 12"
  })
  @DisplayName("§9.5 ◆ Without shields it does full damage less armour")
  void withoutShieldsItDoesFullDamageLessArmour(String mount, int armour, int boxes) {
    Table table =
        table(escort(railgun(mount)), target(3).crowded().card("front-armour", armour))
            .fire("1" + noCriticals(boxes));
    assertThat(table.hullLost(2)).isEqualTo(boxes);
    assertThat(table.broken(2)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"light, 6, 120, 9, 55", "medium, 12, 90, 15, 35", "heavy, 21, 60, 30, 35"})
  @DisplayName("§9.6 ◆ A turret adds half the SU and doubles the arc")
  void aTurretAddsHalfTheSuAndDoublesTheArc(String mount, int su, int arc, int reach, int chance) {
    String[] turret = railgun(mount, "turret: true");
    assertThat(Piece.designed(ShipClass.CRUISER, turret).design().systems().get(0).mass())
        .isEqualTo(su);
    assertHitsOn(chance, escort(turret), reach);
    assertArc(escort(turret), arc);
  }

  @Test
  @DisplayName("§9.6 An arc is centred on any of the 24 bearings")
  void anArcIsCentredOnAnyOfThe24Bearings() {
    assertThat(bearingsOf(escort(railgun("heavy", "bearing: 105")))).containsExactly(90, 105, 120);
  }

  private static void assertHitsOn(int chance, Piece firer, int range) {
    Piece target = target(range).has("shields", 5);
    assertThat(table(firer, target).fire(String.valueOf(chance)).shield(2))
        .as("%d at range %d", chance, range)
        .isLessThan(30);
    assertThat(table(firer, target).fire(String.valueOf(chance + 1)).shield(2))
        .as("%d at range %d", chance + 1, range)
        .isEqualTo(30);
  }

  /** Hex (1, -3) bears 19.1° and hex (2, -5) bears 23.4°, which tells 45° from 30° and 60°. */
  private static void assertArc(Piece firer, int width) {
    assertThat(table(firer, escort().at(1, -3)).verdictOnFiring().equals(ACCEPTED))
        .isEqualTo(width >= 45);
    assertThat(table(firer, escort().at(2, -5)).verdictOnFiring().equals(ACCEPTED))
        .isEqualTo(width >= 60);
    assertThat(bearingsOf(firer)).isEqualTo(degrees(-width / 30 * 15, width / 30 * 15));
  }
}
