package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.beam;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Script;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Result;
import hexfleet.rules.view.Views;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class ConcedingTest {
  @Test
  @DisplayName("§12.4 The ships of a side that concedes fire, then leave, and the rest fight on")
  void theShipsOfASideThatConcedesFireThenLeave() {
    var table =
        table(escort(beam(1)), target(3).card("hp", 4), escort().at(20, 0).side(2))
            .order(1, Action.at(0, 2));

    var phase =
        Rules.resolve(
            table.battle(), table.checkedSheets(), new Script("4, critical 1"), Set.of(0));

    var battle = phase.battle();
    assertThat(battle.ship(2).hp()).isEqualTo(3);
    assertThat(battle.ship(1).status()).isEqualTo(Ship.Status.FLED);
    assertThat(battle.isOver()).isFalse();
    assertThat(Stream.of(0, 1, 2).map(battle::needsSheetFrom)).containsExactly(false, true, true);
    assertThat(Views.of(phase.occurrences(), Audience.PUBLIC))
        .extracting(Event::kind)
        .contains(Event.Kind.SIDE_OUT);
  }

  @Test
  @DisplayName("§12.4 A battle that is ended stands as it was, with its winner or as a draw")
  void aBattleThatIsEndedStandsAsItWas() {
    var battle = table(escort().speed(6), target(3)).battle();

    var won = Rules.end(battle, List.of(1), Result.Reason.RESIGNATION, new Script(""));
    var drawn = Rules.end(battle, List.of(), Result.Reason.AGREEMENT, new Script(""));

    assertThat(won.battle().result().winner()).hasValue(1);
    assertThat(drawn.battle().result().winner()).isEmpty();
    assertThat(won.battle().ships()).isEqualTo(battle.ships());
    assertThat(won.battle().now()).isEqualTo(battle.now());
    assertThat(
            Stream.of(won, drawn)
                .flatMap(end -> Views.of(end.occurrences(), Audience.PUBLIC).stream()))
        .extracting(Event::kind)
        .containsExactly(Event.Kind.VICTORY, Event.Kind.DRAW);
  }
}
