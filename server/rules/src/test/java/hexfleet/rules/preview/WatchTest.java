package hexfleet.rules.preview;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.MISSILE_BAY;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.spread;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Table;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Sheet;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class WatchTest {
  @Test
  @DisplayName("§2.6 Nothing new is no contact")
  void nothingNewIsNoContact() {
    assertThat(contactAfter(table(escort(beam(1)).speed(6), target(5)), table -> table.pass(1)))
        .isEmpty();
  }

  @Test
  @DisplayName("§2.6 An enemy that comes into sight is contact")
  void anEnemyThatComesIntoSightIsContact() {
    Table table = stage().fog().with(escort(), target(27).speed(6));
    assertThat(contactAfter(table, same -> same.pass(1))).isEmpty();
    assertThat(contactAfter(table, same -> same.pass(1))).contains("Ship 2 is in sight.");
  }

  @Test
  @DisplayName("§2.6 Hostile ordnance is contact, and a side's own is not")
  void hostileOrdnanceIsContactAndASidesOwnIsNot() {
    Table table = table(escort(MISSILE_BAY), escort(MISSILE_BAY).ahead(20));
    assertThat(contactAfter(table, same -> same.fire(""))).isEmpty();
    assertThat(contactAfter(table, same -> same.order(2, Action.at(0, 1)).pass(1)))
        .contains("Hostile missile in sight.");
  }

  @Test
  @DisplayName("§2.6 A shot for a held weapon is contact, and one at will is not")
  void aShotForAHeldWeaponIsContactAndOneAtWillIsNot() {
    assertThat(contactAfter(table(escort(beam(1)), target(7).speed(6)), table -> table.pass(1)))
        .contains("Ship 1 has a shot: Lance.");
    assertThat(
            contactAfter(
                table(escort(beam(1)).mode(0, Mode.AT_WILL), target(7).speed(6)),
                table -> table.pass(1)))
        .isEmpty();
  }

  @Test
  @DisplayName("§2.6 Damage is contact")
  void damageIsContact() {
    Table table = table(escort().has("shields", 1), escort(beam(1)).ahead(3));
    assertThat(contactAfter(table, same -> same.order(2, Action.at(0, 1)).play("4")))
        .contains("Ship 1 has been hit.");
  }

  @Test
  @DisplayName("§2.6 A hazard on the plotted course is contact")
  void aHazardOnThePlottedCourseIsContact() {
    assertThat(
            contactAfter(stage().asteroids(0, -7).with(escort().speed(6)), table -> table.pass(1)))
        .contains("Ship 1 is on course to run into asteroids.");
  }

  @Test
  @DisplayName("§2.6 What happens out of sight is no contact")
  void whatHappensOutOfSightIsNoContact() {
    Table table = stage().fog().with(escort(), escort(TORPEDO_BAY).at(0, -28));
    assertThat(contactAfter(table, same -> same.order(2, spread(1, 0)).pass(1))).isEmpty();
  }

  private static Optional<String> contactAfter(Table table, UnaryOperator<Table> phase) {
    Watch before = Watch.of(table.view(0), 0, Sheet.EMPTY);
    return Watch.of(phase.apply(table).view(0), 0, Sheet.EMPTY).contactSince(before);
  }
}
