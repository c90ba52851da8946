package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.HYPERDRIVE;
import static hexfleet.rules.fixture.Systems.MISSILE_BAY;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hexfleet.rules.fixture.Piece;
import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Event.Kind;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HyperdriveTest {
  private static final Action PLOT = Action.task(0, "plot", Unit.NONE);
  private static final Action SEARCH = Action.task(0, "question", Unit.NONE);
  private static final Action QUESTION = Action.task(0, "question", 2);
  private static final Action RESEARCH = Action.task(0, "research", 2);

  @Test
  @DisplayName("§10.6 ◆ The hyperdrive is also the science bay, for research and questions")
  void theHyperdriveIsAlsoTheScienceBayForResearchAndQuestions() {
    Table table = table(escort(HYPERDRIVE), target(5));
    assertThat(Stream.of(PLOT, QUESTION, RESEARCH).map(table::verdict)).containsOnly(ACCEPTED);
    table.order(1, RESEARCH).play("1 1");
    assertThat(Stream.of(PLOT, QUESTION, RESEARCH).map(table::verdict)).containsOnly("used");
    assertThat(table.passTo(2, 1).verdict(QUESTION)).isEqualTo(ACCEPTED);
  }

  @ParameterizedTest
  @CsvSource({"ESCORT, 1", "CRUISER, 2", "BATTLESHIP, 3"})
  @DisplayName("§10.6 A larger ship needs more marks to jump")
  void aLargerShipNeedsMoreMarksToJump(ShipClass hull, int marks) {
    Table table =
        table(Piece.of(hull, HYPERDRIVE), escort().side(0))
            .standing(1, orders -> orders.withJump(true));
    for (int round = 1; round <= marks; round++) {
      assertThat(table.passTo(round, 1).ship(1).status()).isEqualTo(Ship.Status.IN_PLAY);
      table.order(1, PLOT).play("3 3");
    }
    assertThat(table.ship(1).status()).isEqualTo(Ship.Status.ESCAPED);
  }

  @Test
  @DisplayName("§10.6 A ship stays until it is ordered to jump")
  void aShipStaysUntilItIsOrderedToJump() {
    assertThat(table(escort(HYPERDRIVE)).order(1, PLOT).play("6 6").ship(1).status())
        .isEqualTo(Ship.Status.IN_PLAY);
  }

  @Test
  @DisplayName("§10.6 It must be outside gravity")
  void itMustBeOutsideGravity() {
    Table table =
        stage()
            .planet(0, 1, 0)
            .with(escort(HYPERDRIVE).speed(6))
            .standing(1, orders -> orders.withJump(true))
            .order(1, PLOT)
            .play("6 6");
    assertThat(table.pass(1).ship(1).status()).isEqualTo(Ship.Status.IN_PLAY);
    assertThat(table.pass(1).ship(1).status()).isEqualTo(Ship.Status.ESCAPED);
    assertThat(table.where(1)).isEqualTo(new Hex(0, -2));
  }

  @Test
  @DisplayName("§6.4 A hyperdrive that is broken makes no jump")
  void aHyperdriveThatIsBrokenMakesNoJump() {
    Table table =
        table(escort(HYPERDRIVE), escort(beam(1)).ahead(3))
            .standing(1, orders -> orders.withJump(true))
            .order(1, PLOT)
            .order(2, Action.at(0, 1))
            .play("plot 6 6, beam 4, critical 6 on system 1");
    assertThat(table.ship(1).stores().jumpMarks()).isEqualTo(1);
    assertThat(table.ship(1).status()).isEqualTo(Ship.Status.IN_PLAY);
  }

  @Test
  @DisplayName("§10.6 A question at half the range tells power and ammunition, to the asker alone")
  void aQuestionAtHalfTheRangeTellsPowerAndAmmunitionToTheAskerAlone() {
    Piece[] ships = {escort(HYPERDRIVE), cruiser(MISSILE_BAY).ahead(21)};
    assertThat(table(ships).order(1, QUESTION).play("3 3").events(Kind.SCANNED)).isEmpty();
    Table table = table(ships).order(1, QUESTION).play("3 4");
    assertThat(table.events(Kind.SCANNED))
        .extracting(Event::amount, Event::detail)
        .containsExactly(tuple(6, "missiles 5"));
    assertThat(table.eventsSeenBy(Audience.side(1))).isEmpty();
  }

  @Test
  @DisplayName("§10.6 At difficulty 10 it finds the nearest unseen enemy")
  void atDifficulty10ItFindsTheNearestUnseenEnemy() {
    Piece[] ships = {escort(HYPERDRIVE), target(5), target(35), target(30)};
    assertThat(stage().fog().with(ships).order(1, SEARCH).play("3 3").events(Kind.LOCATED))
        .isEmpty();
    Table table = stage().fog().with(ships).order(1, SEARCH).play("3 4");
    assertThat(table.events(Kind.LOCATED))
        .extracting(Event::place)
        .containsExactly(table.ship(4).hex());
  }

  @ParameterizedTest
  @CsvSource({"3 4, 5 on system 1, 1", "3 4, 4, 0", "3 3, 5, 0"})
  @DisplayName("§10.6 After research at difficulty 10 a critical breaks on a 5")
  void afterResearchAtDifficulty10ACriticalBreaksOnA5(String check, String critical, int broken) {
    Table table =
        table(escort(HYPERDRIVE, beam(1)), target(3)).order(1, RESEARCH).play(check).passTo(3, 1);
    assertThat(table.order(1, Action.at(1, 2)).play("4, " + critical).broken(2)).hasSize(broken);
  }

  @Test
  @DisplayName("§10.6 Using it does not give a hidden ship away")
  void usingItDoesNotGiveAHiddenShipAway() {
    assertThat(
            stage()
                .fog()
                .with(escort(HYPERDRIVE).card("holofield", "stealth"), target(15))
                .order(1, RESEARCH)
                .play("6 6")
                .sees(1, 1))
        .isFalse();
  }
}
