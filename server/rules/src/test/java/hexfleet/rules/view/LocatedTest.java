package hexfleet.rules.view;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Piece.target;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Systems.HYPERDRIVE;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Location;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class LocatedTest {
  private static final Action SEARCH = Action.task(0, "question", Unit.NONE);

  private final Table table = stage().fog().with(escort(HYPERDRIVE), target(34).speed(6));

  @Test
  @DisplayName("§10.6 The marker stays where the ship was found, until it is found again or seen")
  void theMarkerStaysUntilTheShipIsFoundAgainOrSeen() {
    Hex first = table.ship(2).hex();
    table.order(1, SEARCH).play("6 6").passTo(2, 1);
    assertThat(table.view(0).located()).containsExactly(new Location(first, new Moment(1, 1)));

    Hex second = table.ship(2).hex();
    table.order(1, SEARCH).play("6 6").passTo(2, 3);
    assertThat(table.view(0).located()).containsExactly(new Location(second, new Moment(2, 1)));

    assertThat(table.pass(1).sees(0, 2)).isTrue();
    assertThat(table.view(0).located()).isEmpty();
  }

  @Test
  @DisplayName("§10.6 A search that passes changes no other audience's view")
  void aSearchThatPassesChangesNoOtherView() {
    Table failed = stage().fog().with(escort(HYPERDRIVE), target(34).speed(6));
    failed.order(1, SEARCH).play("1 1");
    table.order(1, SEARCH).play("6 6");
    assertThat(table.view(0).located()).hasSize(1);
    for (Audience other : List.of(Audience.side(1), Audience.PUBLIC, Audience.LATE)) {
      assertThat(Views.of(table.battle(), other))
          .usingRecursiveComparison()
          .ignoringFields("setup")
          .isEqualTo(Views.of(failed.battle(), other));
    }
  }
}
