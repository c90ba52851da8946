package hexfleet.rules.preview;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.table;
import static hexfleet.rules.fixture.Systems.HANGAR;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static hexfleet.rules.fixture.Systems.beam;
import static hexfleet.rules.fixture.Systems.spread;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Table;
import hexfleet.rules.resolve.Objection;
import hexfleet.rules.state.Action;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class WeaponStatusTest {
  private static final String SIX_MISSES = "1 1 1 1 1 1";

  @Test
  @DisplayName("§11.2 A hangar says what its fighters are doing, all through a sortie")
  void aHangarSaysWhatItsFightersAreDoing() {
    Table table = table(escort(HANGAR), target(3));
    assertThat(plan(table).status()).isEqualTo("6 fighters aboard");
    assertThat(plan(table.fire("")).status())
        .isEqualTo("6 fighters sent against Ship 2, 3 attacks left");
    table.play(SIX_MISSES).passTo(2, 1).play(SIX_MISSES);
    assertThat(plan(table).status()).endsWith(", 1 attack left");
    table.passTo(3, 1).play(SIX_MISSES);
    assertThat(plan(table).status()).isEqualTo("6 fighters flying home to rearm");
    assertThat(plan(table.pass(1)).status()).isEqualTo("6 fighters rearming");
  }

  @Test
  @DisplayName("§11.2 A hangar whose fighters are lost says so, and cites its own rule")
  void aHangarWhoseFightersAreLostSaysSo() {
    Table table = table(escort(HANGAR), escort(beam(6)).ahead(3));
    assertThat(plan(table.order(1, Action.at(0, 1)).play("")).status())
        .startsWith("6 fighters escorting Ship 1");
    table.order(2, Action.at(0, table.ordnance().get(0).id())).play("6 6 6 6 6 6").passTo(2, 1);
    assertThat(plan(table).status()).isEqualTo("All its fighters are lost");
    assertThat(plan(table).unready()).extracting(Objection::rule).isEqualTo("11.2");
  }

  @Test
  @DisplayName("§10.4 An empty torpedo bay cites its own rule")
  void anEmptyTorpedoBayCitesItsOwnRule() {
    Table table = table(escort(TORPEDO_BAY));
    for (int round = 2; round <= 3; round++) {
      table.order(1, spread(1, 0)).passTo(round, 1);
    }
    assertThat(plan(table).unready()).extracting(Objection::rule).isEqualTo("10.4");
  }

  private static WeaponPlan plan(Table table) {
    return table.outlook().weaponsOf(1).get(0);
  }
}
