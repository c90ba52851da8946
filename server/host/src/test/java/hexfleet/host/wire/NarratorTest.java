package hexfleet.host.wire;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.Narrator;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class NarratorTest {
  private final Narrator narrator = new Narrator(state(), OptionalInt.of(0));

  @Test
  void shieldsThatAreDownAreNotSaidToHold() {
    BattleEvent.Builder event = event(BattleEvent.Kind.SHIELD_DAMAGE);
    assertThat(narrator.report(event.build()))
        .contains("Engineering: Dart's shields are down, captain!");
    event.getDamageBuilder().setShieldLevel(1);
    assertThat(narrator.report(event.build()))
        .contains("Engineering: Shields holding on Dart, at level 1.");
  }

  @Test
  void aSearchGivesTheColumnAndRowThatItFound() {
    BattleEvent.Builder event = event(BattleEvent.Kind.LOCATED).setAmount(30);
    event.getPlaceBuilder().setQ(33).setR(-7);
    assertThat(narrator.readout(event.build()))
        .endsWith("Dart [UNSEEN SHIP AT COLUMN 33 ROW 9] [RANGE 30]");
  }

  private static BattleEvent.Builder event(BattleEvent.Kind kind) {
    BattleEvent.Builder event = BattleEvent.newBuilder().setKind(kind);
    event.getActorBuilder().setId(1);
    return event;
  }

  private static BattleState state() {
    BattleState.Builder state = BattleState.newBuilder();
    state.getSetupBuilder().addSidesBuilder().setFaction("imperial");
    state.addShipsBuilder().setId(1).setName("Dart");
    return state.build();
  }
}
