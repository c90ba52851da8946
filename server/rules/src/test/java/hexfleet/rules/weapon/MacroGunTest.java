package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.macro;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Piece;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MacroGunTest {
  @ParameterizedTest
  @CsvSource({"1, 23456", "2, 3456", "3, 456", "4, 56", "5, 6"})
  @DisplayName("§7.3 ◆ Macro guns hit when the die is greater than the armour")
  void macroGunsHitWhenTheDieIsGreaterThanTheArmour(int armour, String hits) {
    assertThat(facesThatHit(armour)).isEqualTo(hits);
  }

  @Test
  @DisplayName("§7.3 A 6 also hits armour 6")
  void a6AlsoHitsArmour6() {
    assertThat(facesThatHit(6)).isEqualTo("6");
  }

  @ParameterizedTest
  @CsvSource({"7", "16"})
  @DisplayName("§7.3 Nothing hits higher armour, so the shot is refused")
  void nothingHitsHigherArmourSoTheShotIsRefused(int armour) {
    assertThat(table(escort(macro(6)), target(3).has("armour", armour)).verdictOnFiring())
        .isEqualTo("no-chance");
  }

  private static String facesThatHit(int armour) {
    Piece target = target(3).has("armour", armour).has("shields", 1);
    return Stream.of("1", "2", "3", "4", "5", "6")
        .filter(die -> table(escort(macro(1)), target).fire(die).shield(2) == 0)
        .collect(Collectors.joining());
  }
}
