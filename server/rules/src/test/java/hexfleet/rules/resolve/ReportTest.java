package hexfleet.rules.resolve;

import static hexfleet.rules.fixture.Piece.cruiser;
import static hexfleet.rules.fixture.Stage.stage;
import static hexfleet.rules.fixture.Systems.macro;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.fixture.Table;
import hexfleet.rules.map.Moment;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Event.Kind;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class ReportTest {
  // The engine gives the facts. Readouts and officers' reports are both worded from these events.
  private final Table table =
      stage()
          .from(2, 3)
          .with(
              cruiser(macro(12)),
              cruiser().ahead(5).card("hp", 8).has("armour", 6).has("shields", 2))
          .fire("6 2 6 4 1 5 3 6 2 2 4 1, critical 1");

  @Test
  @DisplayName("§12.3 ◆ Every action is reported with its dice, the damage and the HP left")
  void everyActionIsReportedWithItsDiceTheDamageAndTheHpLeft() {
    Event shot = table.events(Kind.FIRE_HIT).get(0);
    assertThat(shot.when()).isEqualTo(new Moment(2, 3));
    assertThat(shot.rolls().get(0).faces()).containsExactly(6, 2, 6, 4, 1, 5, 3, 6, 2, 2, 4, 1);
    assertThat(shot.rolls().get(0).markedFaces()).containsExactly(6, 6, 6);
    assertThat(shot.amount()).isEqualTo(3);
    assertThat(table.events(Kind.HULL_DAMAGE))
        .extracting(Event::damage)
        .containsExactly(new Event.Damage(12, 0, 48, 42));
  }

  @Test
  @DisplayName("§12.3 ◆ The officers of both sides have the same facts to report")
  void theOfficersOfBothSidesHaveTheSameFactsToReport() {
    List<Event> told = table.eventsSeenBy(Audience.side(0));
    assertThat(told)
        .extracting(Event::kind)
        .containsExactly(Kind.FIRE_HIT, Kind.HULL_DAMAGE, Kind.FLEET_HP);
    assertThat(table.eventsSeenBy(Audience.side(1))).isEqualTo(told);
  }
}
