package hexfleet.host.room;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.Mirror;
import hexfleet.host.net.Site;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.ShipState;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DelayedViewTest {
  private static final int LATE_BY = 12;

  @RegisterExtension final Site site = new Site();

  @Test
  void spectatorsSeeEveryShipTwelvePhasesLateHoweverAndWheneverTheyCame() throws Exception {
    var player =
        site.battle(
                "scenario: 'siege' bot_seats: 1 bot: 'cadet'"
                    + " settings {delayed_view: true side_seats: [1, 1]}")
            .get(0);
    var battle = player.battle();
    var fan = site.stranger().joins(battle);
    var shown = new ArrayList<BattleState>();

    for (int phase = 0; phase < 30; phase++) {
      player.await(state -> state.getAwaited() == 0b01);
      var seen = fan.state();
      var log = Events.of(fan.does("resync {}").getSnapshot());
      if (phase % 9 == 4) {
        site.server.restart();
        player = site.back(player);
        player.await(state -> state.getAwaited() == 0b01);
        fan = site.stranger().joins(battle);
      }
      var newcomer = site.stranger();
      var snapshot = newcomer.does("join {battle: %s}", battle).getSnapshot();
      assertThat(snapshot.getState().toBuilder().clearSpectators().build())
          .isEqualTo(seen.toBuilder().clearSpectators().build());
      assertThat(Events.of(snapshot)).isEqualTo(log);
      assertThat(seen.getShipsList()).noneMatch(ShipState::hasBridge);
      assertThat(seen.getDice().getSecret()).isEmpty();
      newcomer.does("preview {focus: 1 fog: true}");
      newcomer.hangUp();
      shown.add(seen);
      player.commits();
    }
    player.await(state -> state.getAwaited() == 0b01);
    player.does("table {resign {}}");

    var replay = ReplayView.parseFrom(site.server.get("/replays/" + battle + "/all").body());
    var truth = new ArrayList<>(List.of(replay.getStart()));
    replay
        .getDiffsList()
        .forEach(diff -> truth.add(Mirror.apply(truth.get(truth.size() - 1), diff)));
    assertThat(shown.subList(0, LATE_BY + 1)).allMatch(state -> state.getShipsCount() == 0);
    for (int phase = LATE_BY + 1; phase < shown.size(); phase++) {
      assertThat(units(shown.get(phase))).isEqualTo(units(truth.get(phase - LATE_BY)));
    }
    assertThat(shown).anyMatch(state -> state.getOrdnanceCount() > 0);
    assertThat(units(fan.state())).isEqualTo(units(truth.get(truth.size() - 1)));
    assertThat(fan.state().getResult()).isEqualTo(player.state().getResult());
    assertThat(site.verify(battle).commitment()).isEqualTo(fan.state().getDice());
  }

  private static List<Object> units(BattleState state) {
    return List.of(
        state.getRound(),
        state.getPhase(),
        state.getShipsList().stream().map(ship -> ship.toBuilder().clearBridge().build()).toList(),
        state.getOrdnanceList().stream()
            .filter(piece -> !piece.getAboard())
            .map(piece -> List.of(piece.getId(), piece.getQ(), piece.getR(), piece.getKind()))
            .toList());
  }
}
