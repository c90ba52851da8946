package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Stage.table;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Result;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultTest {
  @ParameterizedTest
  @CsvSource({"AGREEMENT, true", "ABANDONED, false", "CLOSED_BY_HOST, false", "ABORTED, false"})
  @DisplayName("§12.4 A battle with no result is not announced as a draw")
  void aBattleWithNoResultIsNotAnnouncedAsADraw(Result.Reason reason, boolean drawn) {
    Battle battle = table(escort(), target(5)).battle();
    assertThat(Rules.end(battle, List.of(), reason, KeyedChance.seeded(0, 0)).occurrences())
        .filteredOn(occurrence -> occurrence.event().kind() == Event.Kind.DRAW)
        .hasSize(drawn ? 1 : 0);
  }

  @Test
  @DisplayName("§12.2 The result says what holding the centre took off each share")
  void theResultSaysWhatHoldingTheCentreTookOff() {
    assertThat(stage().set("rounds: 2").with(escort(), target(20)).pass(12).battle().result())
        .extracting(Result::centreBonuses)
        .isEqualTo(List.of(20.0, 0.0));
  }
}
