package hexfleet.app.drill;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.protocol.messages.Accepted;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.EventRows;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.StandingOrders;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.protocol.messages.WeaponMode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The drill is worth only what its witness would notice. */
class WitnessTest {
  private final List<String> complaints = new ArrayList<>();
  private final Witness witness = new Witness(complaints::add);

  private static BattleState state(int phase, int hp) {
    return BattleState.newBuilder()
        .setRound(1)
        .setPhase(phase)
        .addShips(ShipState.newBuilder().setId(1).setPresence(ShipState.Presence.SEEN).setHp(hp))
        .build();
  }

  private static StateDiff diff(BattleState state, int hits) {
    return StateDiff.newBuilder()
        .setChanges(state)
        .setEventRows(EventRows.newBuilder().addPlain(BattleEvent.newBuilder().setAmount(hits)))
        .build();
  }

  private static ReplayView replay(StateDiff... diffs) {
    return ReplayView.newBuilder().setStart(state(0, 9)).addAllDiffs(List.of(diffs)).build();
  }

  private void hearSnapshot(BattleState state) {
    witness.hear(
        ServerMessage.newBuilder().setSnapshot(Snapshot.getDefaultInstance()).build(), state);
  }

  private void hearDiff(StateDiff diff) {
    witness.hear(ServerMessage.newBuilder().setDiff(diff).build(), diff.getChanges());
  }

  private void commitAtDeployment() {
    var standing = StandingOrders.newBuilder().addModes(WeaponMode.WEAPON_MODE_GUARD);
    witness.offer(
        OrderSheet.newBuilder()
            .setRound(1)
            .addShips(ShipOrders.newBuilder().setShip(1).setStanding(standing))
            .build());
    witness.hear(
        ServerMessage.newBuilder().setAccepted(Accepted.newBuilder().setRevision(1)).build(),
        state(0, 9));
  }

  @Test
  void aSheetThatIsGoneAfterARestartIsNoticed() {
    commitAtDeployment();
    witness.hear(
        ServerMessage.newBuilder().setSeated(Seated.getDefaultInstance()).build(), state(0, 9));
    hearSnapshot(state(0, 9).toBuilder().setAwaited(1).build());

    assertThat(complaints).hasSize(3).allMatch(complaint -> complaint.contains("was lost"));
  }

  @Test
  void aSheetThatWasNotCarriedOutIsNoticed() {
    commitAtDeployment();
    witness.compareWith(replay(diff(state(1, 9), 0)));

    assertThat(complaints).singleElement().asString().contains("had no effect");
  }

  @Test
  void aBattleThatChangesOrGoesBackIsNoticed() {
    hearSnapshot(state(2, 9));
    hearSnapshot(state(2, 8));
    hearSnapshot(state(1, 9));

    assertThat(complaints)
        .containsExactly(
            "the state at round 1 phase 2 changed",
            "the battle went back from round 1 phase 2 to round 1 phase 1");
  }

  @Test
  void aPhaseThatResolvesTwiceIsNoticed() {
    var once = diff(state(1, 8), 1);
    hearSnapshot(state(0, 9));
    hearDiff(once);
    hearDiff(once);
    witness.compareWith(replay(once, once));

    assertThat(complaints).hasSize(2).allMatch(complaint -> complaint.contains("twice"));
  }

  @Test
  void aReplayIsAcceptedOnlyIfItShowsWhatWasSeen() {
    hearSnapshot(state(0, 9));
    hearDiff(diff(state(1, 8), 1));

    witness.compareWith(replay(diff(state(1, 8), 1)));
    assertThat(complaints).isEmpty();
    witness.compareWith(replay(diff(state(1, 7), 2)));
    assertThat(complaints)
        .containsExactly(
            "the replay has another state at round 1 phase 1",
            "the replay has other events at round 1 phase 1");
  }
}
