package hexfleet.rules.view;

import static hexfleet.rules.fixture.Piece.escort;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Systems.TORPEDO_BAY;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.map.Heading;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Stores;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class LateViewTest {
  @Test
  @DisplayName("§4.7 The delayed view has every ship and all ordnance, but no orders or stores")
  void theDelayedViewHasEveryShipButNoOrdersOrStores() {
    var table =
        stage()
            .fog()
            .set("lists: closed")
            .with(escort(), escort(TORPEDO_BAY).at(1, -33).heading(180))
            .order(2, Action.spread(0, new Heading(12), 1, false))
            .turn(45, 5)
            .pass(1);

    var late = Views.of(table.battle(), Audience.LATE);

    assertThat(Views.of(table.battle(), Audience.PUBLIC).ships()).isEmpty();
    assertThat(late.ships())
        .extracting(Ship::hex)
        .containsExactly(table.ship(1).hex(), table.ship(2).hex());
    assertThat(late.ordnance()).isNotEmpty().hasSameSizeAs(table.ordnance());
    assertThat(table.ship(1).standing().turns()).isNotEmpty();
    assertThat(late.ships())
        .noneMatch(late::isOpen)
        .allMatch(
            ship -> ship.standing().turns().isEmpty() && ship.stores().equals(Stores.UNKNOWN));
  }
}
