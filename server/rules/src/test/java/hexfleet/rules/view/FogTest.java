package hexfleet.rules.view;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.MISSILE_BAY;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.battery;
import static hexfleet.rules.fixture.Systems.railgun;
import static hexfleet.rules.fixture.Systems.spread;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Stores;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Event.Kind;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FogTest {
  @ParameterizedTest
  @CsvSource({"false, none, 25", "false, plain, 25", "true, none, 10"})
  @DisplayName("§4.6 A side sees 25 hexes, or 10 into cover")
  void aSideSees25HexesOr10IntoCover(boolean cover, String holofield, int reach) {
    assertSeenTo(reach, cover, holofield);
  }

  @ParameterizedTest
  @CsvSource({"false, 10", "true, 4"})
  @DisplayName("§4.6 ◆ A stealth holofield cuts sight by 60%")
  void aStealthHolofieldCutsSightBy60Percent(boolean cover, int reach) {
    assertSeenTo(reach, cover, "stealth");
  }

  @Test
  @DisplayName("§4.6 A ship that fired this round or the last gets neither cut")
  void aShipThatFiredThisRoundOrTheLastGetsNeitherCut() {
    Table table =
        stage()
            .fog()
            .asteroids(0, -20)
            .with(escort(), escort(battery(4)).ahead(20).card("holofield", "stealth"));
    assertThat(table.sees(0, 2)).isFalse();
    assertThat(table.order(2, Action.at(0, 1)).play("1").sees(0, 2)).isTrue();
    assertThat(table.passTo(2, 6).sees(0, 2)).isTrue();
    assertThat(table.pass(1).sees(0, 2)).isFalse();
  }

  @Test
  @DisplayName("§4.6 What one ship sees its whole side may target")
  void whatOneShipSeesItsWholeSideMayTarget() {
    Piece gun = escort(railgun("heavy"));
    assertThat(stage().fog().with(gun, target(28)).verdictOnFiring()).isEqualTo("no-such-target");
    assertThat(
            stage()
                .fog()
                .with(gun, escort().at(1, -10).side(0).player(2), target(28))
                .verdict(Action.at(0, 3)))
        .isEqualTo(ACCEPTED);
  }

  @Test
  @DisplayName("§4.6 Ordnance is seen as a ship is, and always by its own side")
  void ordnanceIsSeenAsAShipIsAndAlwaysByItsOwnSide() {
    Table table =
        stage()
            .fog()
            .with(escort(), escort(TORPEDO_BAY).at(1, -33).heading(180))
            .order(2, spread(1, 180))
            .pass(2);
    assertThat(table.view(0).ordnance()).isEmpty();
    assertThat(table.pass(1).view(0).ordnance()).hasSize(3);
    assertThat(table.pass(7).view(1).ordnance())
        .hasSize(3)
        .allMatch(torpedo -> torpedo.rangeTo(table.ship(2)) > 25);
  }

  @Test
  @DisplayName("§4.6 A lost contact leaves a last-seen marker")
  void aLostContactLeavesALastSeenMarker() {
    Table table = stage().fog().with(escort(), target(24).heading(0).speed(6)).pass(4);
    Known marker = table.view(0).known().get(1);
    assertThat(marker.presence()).isEqualTo(Known.Presence.LAST_SEEN);
    assertThat(Stage.fromCentre(marker.ship().hex())).isEqualTo(new Hex(0, -25));
    assertThat(table.sees(0, 2)).isFalse();
  }

  @Test
  @DisplayName("§4.6 A ship in a goal zone is seen by all")
  void aShipInAGoalZoneIsSeenByAll() {
    Table table =
        stage().fog().holdGoal(1, new Hex(0, -30), 3).with(escort(), target(31), target(32));
    assertThat(table.view(0).enemies()).extracting(Ship::id).containsExactly(2);
  }

  @Test
  @DisplayName("§4.7 A seen enemy shows its state, but not its orders, power or ammunition")
  void aSeenEnemyShowsItsStateButNotItsOrdersPowerOrAmmunition() {
    Table table =
        table(
                escort(railgun("medium")).speed(2).has("shields", 2).down(3, 4).broken("Helm"),
                target(5))
            .turn(45, 9)
            .nextRound(5, Special.LOCK_ON)
            .standing(1, orders -> orders.withTarget(2))
            .fire("100");
    Ship seen = table.view(1).ship(1);
    assertThat(seen)
        .extracting(Ship::card, Ship::course, Ship::speed, Ship::condition)
        .containsExactly(
            table.ship(1).card(), table.ship(1).course(), 2, table.ship(1).condition());
    assertThat(seen.stores()).isEqualTo(Stores.UNKNOWN);
    assertThat(seen.standing()).isEqualTo(Standing.unknown(2));
    assertThat(table.passTo(1, 6).play("repair 1").view(1).ship(1).helm().special())
        .isEqualTo(Special.NONE);
    assertThat(table.eventsSeenBy(Audience.side(1)))
        .extracting(Event::kind)
        .doesNotContain(Kind.SPECIAL_ORDER);
  }

  @ParameterizedTest
  @CsvSource({"open, 39, 3", "closed, 20, 2"})
  @DisplayName("§4.7 Open lists give true totals, and closed lists the ships as last seen")
  void openListsGiveTrueTotalsAndClosedListsTheShipsAsLastSeen(String lists, int hp, int known) {
    Table table =
        stage()
            .fog()
            .set("lists: " + lists)
            .asteroids(0, -27)
            .with(escort(), target(25).heading(0).speed(6), target(30))
            .pass(1)
            .play("asteroids 6, critical 1");
    assertThat(table.view(0).fleets().get(1).hp()).isEqualTo(hp);
    assertThat(table.view(0).known()).hasSize(known);
  }

  @Test
  @DisplayName("§4.7 Reports tell only what their reader can see")
  void reportsTellOnlyWhatTheirReaderCanSee() {
    Table table =
        stage()
            .fog()
            .set("lists: closed")
            .asteroids(0, -29)
            .with(escort(), target(30).speed(6))
            .play("asteroids 3");
    assertThat(table.eventsSeenBy(Audience.side(1)))
        .extracting(Event::kind)
        .contains(Kind.HULL_DAMAGE);
    assertThat(table.eventsSeenBy(Audience.side(0))).isEmpty();
    assertThat(table.eventsSeenBy(Audience.PUBLIC)).isEmpty();
  }

  @Test
  @DisplayName("§4.7 Hostile ordnance names neither its launcher nor its target")
  void hostileOrdnanceNamesNeitherItsLauncherNorItsTarget() {
    Table table = table(escort(), escort(MISSILE_BAY).ahead(20)).order(2, Action.at(0, 1)).pass(1);
    assertThat(table.view(1).ordnance())
        .extracting(missile -> missile.source().ship(), Ordnance::target)
        .containsExactly(tuple(2, 1));
    assertThat(table.view(0).ordnance())
        .extracting(missile -> missile.source().ship(), Ordnance::target)
        .containsExactly(tuple(Unit.NONE, Unit.NONE));
  }

  @Test
  @DisplayName("§4.7 A shot from out of sight does not name the firer")
  void aShotFromOutOfSightDoesNotNameTheFirer() {
    Table table =
        stage()
            .fog()
            .with(escort(railgun("heavy")), target(15).side(0), target(28).has("shields", 2))
            .order(1, Action.at(0, 3))
            .play("1");
    assertThat(table.eventsSeenBy(Audience.side(1)))
        .filteredOn(event -> event.kind() == Kind.FIRE_HIT)
        .singleElement()
        .extracting(Event::actor, Event::rolls)
        .containsExactly(null, List.of());
  }

  @Test
  @DisplayName("§4.7 Spectators see a ship only if every side sees it from a ship seen by all")
  void spectatorsSeeAShipOnlyIfEverySideSeesItFromAShipSeenByAll() {
    Stage stage = stage().fog();
    assertThat(
            Views.of(stage.with(escort(), target(20), target(30)).battle(), Audience.PUBLIC)
                .ships())
        .extracting(Ship::id)
        .containsExactly(1, 2);
    assertThat(
            Views.of(
                    stage.with(escort(), target(20).card("holofield", "stealth")).battle(),
                    Audience.PUBLIC)
                .ships())
        .isEmpty();
  }

  @Test
  @DisplayName("§4.7 A scenario may switch fog off")
  void aScenarioMaySwitchFogOff() {
    assertThat(
            stage()
                .planet(0, -9, 2)
                .with(escort(), target(35).card("holofield", "stealth"))
                .sees(0, 2))
        .isTrue();
  }

  private static void assertSeenTo(int reach, boolean cover, String holofield) {
    Stage stage = cover ? stage().fog().asteroids(0, -2) : stage().fog();
    assertThat(stage.with(escort(), target(reach).card("holofield", holofield)).sees(0, 2))
        .isTrue();
    assertThat(stage.with(escort(), target(reach + 1).card("holofield", holofield)).sees(0, 2))
        .isFalse();
  }
}
