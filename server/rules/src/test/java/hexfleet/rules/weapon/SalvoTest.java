package hexfleet.rules.weapon;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.degrees;
import static hexfleet.rules.fixture.Systems.salvo;
import static hexfleet.rules.fixture.Table.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.state.Action;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class SalvoTest {
  private static final Action NORTH = Action.along(0, Heading.NORTH);

  @Test
  @DisplayName("§7.5 A salvo is launched along any heading inside its arc")
  void aSalvoIsLaunchedAlongAnyHeadingInsideItsArc() {
    Table table = table(escort(salvo(3)).heading(90));
    assertThat(
            degrees(-165, 180).stream()
                .filter(
                    angle ->
                        table.verdict(Action.along(0, new Heading(angle / 15))).equals(ACCEPTED)))
        .isEqualTo(degrees(45, 135));
  }

  @Test
  @DisplayName("§7.5 It starts in the next hex and flies three hexes a phase")
  void itStartsInTheNextHexAndFliesThreeHexesAPhase() {
    assertThat(table(escort(salvo(3))).order(1, NORTH).pass(1).ordnanceHexes())
        .containsExactly(new Hex(0, -4));
  }

  @Test
  @DisplayName("§7.5 Its range counts the first hex")
  void itsRangeCountsTheFirstHex() {
    assertThat(
            table(escort(salvo(1)), target(6))
                .order(1, NORTH)
                .pass(1)
                .play("6, critical 1")
                .hullLost(2))
        .isEqualTo(6);
    assertThat(table(escort(salvo(1)), target(7)).order(1, NORTH).pass(2).ordnance()).isEmpty();
  }

  @Test
  @DisplayName("§7.5 In its first hex it is armed against enemies only")
  void inItsFirstHexItIsArmedAgainstEnemiesOnly() {
    assertThat(table(escort(salvo(1)), target(1)).order(1, NORTH).play("6, critical 1").hullLost(2))
        .isEqualTo(6);
    assertThat(table(escort(salvo(1)), target(1).side(0)).order(1, NORTH).pass(1).ordnance())
        .hasSize(1);
  }

  @Test
  @DisplayName("§7.5 Further on it strikes friends too")
  void furtherOnItStrikesFriendsToo() {
    assertThat(
            table(escort(salvo(1)), target(2).side(0))
                .order(1, NORTH)
                .play("6, critical 1")
                .hullLost(2))
        .isEqualTo(6);
  }

  @Test
  @DisplayName("§7.5 It rolls as macro guns do, ignores shields and has no blast")
  void itRollsAsMacroGunsDoIgnoresShieldsAndHasNoBlast() {
    Table table =
        table(escort(salvo(4)), target(3).has("armour", 4).has("shields", 5), target(4))
            .order(1, NORTH)
            .play("3 4 5 6, criticals 1 1");
    assertThat(List.of(table.hullLost(2), table.shield(2), table.hullLost(3)))
        .containsExactly(12, 30, 0);
    assertThat(table.ordnance()).isEmpty();
  }

  @Test
  @DisplayName("§7.5 Salvos never run out")
  void salvosNeverRunOut() {
    Table table = table(escort(salvo(1)));
    for (int round = 1; round <= 12; round++) {
      assertThat(table.passTo(round, 1).order(1, NORTH).pass(1).ordnance()).hasSize(1);
    }
  }
}
