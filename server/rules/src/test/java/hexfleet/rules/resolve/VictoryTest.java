package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.HYPERDRIVE;
import static hexfleet.rules.fixture.Systems.beam;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Stage;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Event.Kind;
import hexfleet.rules.state.Fleet;
import hexfleet.rules.state.Result;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VictoryTest {
  @Test
  @DisplayName("§12.1 ◆ Each side's HP is reported after each turn")
  void eachSidesHpIsReportedAfterEachTurn() {
    Table table =
        table(escort(beam(1)).card("hp", 5), target(3).card("hp", 4), target(4).card("hp", 3));
    assertThat(reportedHp(table.pass(1))).isEmpty();
    assertThat(reportedHp(table.fire("4, critical 1"))).containsExactly(5, 6);
    assertThat(reportedHp(table.passTo(1, 6))).isEmpty();
    assertThat(reportedHp(table.pass(1))).containsExactly(5, 6);
  }

  @Test
  @DisplayName("§12.1 ◆ When a side's HP reaches 0 the winner is declared and the battle ends")
  void whenASidesHpReaches0TheWinnerIsDeclaredAndTheBattleEnds() {
    Table table = table(escort(beam(1)).speed(6), target(3).card("hp", 1)).fire("4");
    assertWon(table, 0, Result.Reason.LAST_FLEET);
    assertThat(reportedHp(table)).containsExactly(20, 0);
    assertThat(table.events(Kind.VICTORY)).extracting(Event::side).containsExactly(0);
    assertThat(table.battle().needsSheetFrom(0)).isFalse();
    assertThat(table.where(1)).isEqualTo(new Hex(0, 0));
  }

  @Test
  @DisplayName("§12.1 A ship that fled no longer counts")
  void aShipThatFledNoLongerCounts() {
    assertWon(table(escort().at(0, -40).speed(6)).pass(1), 1, Result.Reason.LAST_FLEET);
  }

  @Test
  @DisplayName("§12.1 If no side is left it is a draw")
  void ifNoSideIsLeftItIsADraw() {
    Table table =
        table(escort(beam(1)).card("hp", 1), escort(beam(1)).card("hp", 1).ahead(3))
            .order(2, Action.at(0, 1))
            .fire("4 4");
    assertThat(table.battle().result().winner()).isEmpty();
    assertThat(table.events(Kind.DRAW)).hasSize(1);
  }

  @Test
  @DisplayName("§12.1 With three sides the battle goes on when one is out")
  void withThreeSidesTheBattleGoesOnWhenOneIsOut() {
    Table table = table(escort(beam(1)), target(3).card("hp", 1), target(9).side(2)).fire("4");
    assertThat(table.battle().isOver()).isFalse();
    assertThat(table.events(Kind.SIDE_OUT)).extracting(Event::side).containsExactly(1);
  }

  @Test
  @DisplayName("§12.1 A team fights on while any of its players has a ship")
  void aTeamFightsOnWhileAnyOfItsPlayersHasAShip() {
    Table table = table(escort(beam(1)), target(3).card("hp", 1), target(9).player(2)).fire("4");
    assertThat(IntStream.range(0, 3).mapToObj(table.battle()::needsSheetFrom))
        .containsExactly(true, false, true);
  }

  @Test
  @DisplayName("§12.2 A destroy goal wins at once")
  void aDestroyGoalWinsAtOnce() {
    assertWon(
        stage()
            .goal(0, "type: destroy, ship: Ship 2")
            .with(escort(beam(1)), target(3).card("hp", 1), target(9))
            .fire("4"),
        0,
        Result.Reason.GOAL);
  }

  @Test
  @DisplayName("§12.2 An escape goal is checked before the fleet is counted out")
  void anEscapeGoalIsCheckedBeforeTheFleetIsCountedOut() {
    Table table =
        stage()
            .goal(0, "type: escape, ship: Ship 1")
            .with(escort(HYPERDRIVE))
            .standing(1, orders -> orders.withJump(true))
            .order(1, Action.task(0, "plot", Unit.NONE));
    assertWon(table.play("6 6"), 0, Result.Reason.GOAL);
  }

  @Test
  @DisplayName("§12.2 A hold goal needs the zone alone at so many round ends")
  void aHoldGoalNeedsTheZoneAloneAtSoManyRoundEnds() {
    Stage stage = stage().holdGoal(0, new Hex(0, 0), 2);
    Table alone = stage.with(escort(), target(2));
    assertThat(alone.passTo(2, 6).battle().isOver()).isFalse();
    assertWon(alone.pass(1), 0, Result.Reason.GOAL);
    assertThat(stage.with(escort(), target(1)).passTo(4, 1).battle().isOver()).isFalse();
  }

  @Test
  @DisplayName("§12.2 After round 12 the smallest share of points lost wins")
  void afterRound12TheSmallestShareOfPointsLostWins() {
    Table table =
        stage()
            .from(11, 6)
            .with(
                escort().card("points", 300).down(0, 12),
                escort().side(0).down(0, 60),
                target(3).down(0, 30));
    assertThat(table.passTo(12, 6).battle().isOver()).isFalse();
    assertWon(table.pass(1), 0, Result.Reason.ROUND_LIMIT);
    assertThat(table.battle().result().lossShares()).containsExactly(20.0, 25.0);
  }

  @Test
  @DisplayName("§12.2 Equal shares draw")
  void equalSharesDraw() {
    Table table =
        stage()
            .from(12, 6)
            .with(escort().down(0, 40), target(3).card("hp", 2).card("points", 7).down(0, 4))
            .pass(1);
    assertThat(table.battle().result().winner()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"0, 25", "90, 37.5"})
  @DisplayName("§12.2 A ship that fled counts as at least half lost")
  void aShipThatFledCountsAsAtLeastHalfLost(int hullLost, double share) {
    Table table =
        stage()
            .from(12, 5)
            .with(escort().at(0, -40).speed(6).down(0, hullLost), escort().side(0), target(3))
            .pass(2);
    assertThat(table.battle().result().lossShares()).containsExactly(share, 0.0);
  }

  @ParameterizedTest
  @CsvSource({"7, 5", "6, 25"})
  @DisplayName("§12.2 Each round end alone near the centre takes 10 off the share")
  void eachRoundEndAloneNearTheCentreTakes10OffTheShare(int enemyRange, double share) {
    Table table =
        stage().set("rounds: 2").with(escort().at(0, 6).down(0, 30), target(enemyRange)).pass(12);
    assertThat(table.battle().result().lossShares()).containsExactly(share, 0.0);
  }

  private static void assertWon(Table table, int side, Result.Reason reason) {
    assertThat(table.battle().result())
        .extracting(Result::winner, Result::reason)
        .containsExactly(OptionalInt.of(side), reason);
  }

  private static List<Integer> reportedHp(Table table) {
    return table.eventsSeenBy(Audience.side(0)).stream()
        .flatMap(event -> event.fleets().stream())
        .map(Fleet::hp)
        .toList();
  }
}
