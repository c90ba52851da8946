package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.FIRE_CONTROL;
import static hexfleet.rules.fixture.Systems.GATLING;
import static hexfleet.rules.fixture.Systems.HANGAR;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.spread;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.state.Action;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class GuardTest {
  private static final String TORPEDO_HIT = " silhouette 3 4, damage 1 1 1 1, ";

  @Test
  @DisplayName("§11.4 A gatling on guard fires at range 0 just before a detonation")
  void aGatlingOnGuardFiresAtRange0JustBeforeADetonation() {
    // Difficulty 18 against skill 3 and a gatling's 10.
    Piece guard = escort(GATLING).mode(0, Mode.GUARD);
    assertThat(launchedAt(guard, 3).play("2 3").hullLost(1)).isZero();
    assertThat(launchedAt(guard, 3).play("2 2," + TORPEDO_HIT).hullLost(1)).isEqualTo(4);
  }

  @Test
  @DisplayName("§11.4 That uses its shot")
  void thatUsesItsShot() {
    Table table =
        launchedAt(escort(GATLING).mode(0, Mode.GUARD), 1).play("6 6," + TORPEDO_HIT.repeat(2));
    assertThat(table.hullLost(1)).isEqualTo(8);
    assertThat(table.verdictOnFiring()).isEqualTo("used");
  }

  @Test
  @DisplayName("§11.4 The hex they come from must be in its arc")
  void theHexTheyComeFromMustBeInItsArc() {
    assertThat(
            launchedAt(escort(GATLING + ", facing: aft").mode(0, Mode.GUARD), 3)
                .play(TORPEDO_HIT)
                .hullLost(1))
        .isEqualTo(4);
  }

  @Test
  @DisplayName("§11.4 A weapon that is held or broken does not guard")
  void aWeaponThatIsHeldOrBrokenDoesNotGuard() {
    assertThat(launchedAt(escort(GATLING), 3).play(TORPEDO_HIT).hullLost(1)).isEqualTo(4);
    assertThat(
            launchedAt(escort(GATLING).mode(0, Mode.GUARD).broken("Fore gatling"), 3)
                .play(TORPEDO_HIT)
                .hullLost(1))
        .isEqualTo(4);
  }

  @Test
  @DisplayName("§11.4 A bank fires only as many as it needs")
  void aBankFiresOnlyAsManyAsItNeeds() {
    Table table =
        launchedAt(escort(battery(1) + ", count: 4", FIRE_CONTROL).mode(0, Mode.GUARD), 3)
            .play("4 5");
    assertThat(table.hullLost(1)).isZero();
    assertThat(table.fire("the other two at the launcher 4 4").hullLost(2)).isEqualTo(2);
  }

  @Test
  @DisplayName("§11.4 Guard fires before fighters attack")
  void guardFiresBeforeFightersAttack() {
    Table table =
        table(escort(battery(1) + ", count: 2").mode(0, Mode.GUARD), escort(HANGAR).ahead(1))
            .order(2, Action.at(0, 1));
    assertThat(table.play("guard 5 6, four fighters 4 4 4 4").hullLost(1)).isEqualTo(4);
  }

  @Test
  @DisplayName("§11.4 Point defence needs a free fire control to guard")
  void pointDefenceNeedsAFreeFireControlToGuard() {
    Table table = launchedAt(escort(battery(2), battery(1)).mode(1, Mode.GUARD), 3);
    assertThat(table.fire("battery 1 1," + TORPEDO_HIT).hullLost(1)).isEqualTo(4);
  }

  @Test
  @DisplayName("§11.4 Only gatlings and class-1 batteries guard")
  void onlyGatlingsAndClass1BatteriesGuard() {
    Table table = table(escort(battery(2)));
    assertThat(
            table
                .standing(
                    1,
                    orders ->
                        orders.withModes(List.of(Mode.GUARD, Mode.HOLD, Mode.HOLD, Mode.HOLD)))
                .verdict())
        .isEqualTo("bad-mode");
  }

  /** Spread 3 sends one torpedo at ship 1 from ahead, and spread 1 three. */
  private static Table launchedAt(Piece defender, int number) {
    return table(defender, escort(TORPEDO_BAY).ahead(4)).order(2, spread(number, 180));
  }
}
