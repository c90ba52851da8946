package hexfleet.host.room;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.ServerMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TellingTest {
  @RegisterExtension final Site site = new Site();

  @Test
  void sheetsThatAreStoredTogetherCostOneDiff() throws Exception {
    var players = site.battle("scenario: 'calm'");
    var spectator = site.stranger().joins(players.get(0).battle());
    var sheets = players.stream().map(Person::sheet).toList();
    spectator.catchUp();
    spectator.heard.clear();

    try (var unused = site.server.outage()) {
      for (int seat = 0; seat < 2; seat++) {
        players.get(seat).start(sheets.get(seat));
        // Its answer shows that the sheet has gone to the room.
        players.get(seat).does("ping {}");
      }
    }

    spectator.await(state -> state.getPhase() == 1);
    spectator.catchUp();
    assertThat(spectator.heard).filteredOn(ServerMessage::hasDiff).hasSize(1);
  }

  @Test
  void aSheetThatIsStoredAloneIsToldOf() {
    var players = site.battle("scenario: 'calm'");

    players.get(0).commits();

    assertThat(players.get(1).await(state -> state.getAwaited() == 0b10).getPhase()).isZero();
  }

  @Test
  void aFinishedBattleLeavesMemoryWithItsLastClientAndItsOfferOfARematchLapses() {
    var done = site.battle("scenario: 'calm'");
    done.get(0).does("table {resign {}}");
    done.get(0).does("table {offer {kind: REMATCH}}");

    done.forEach(Person::hangUp);

    // Nothing is sent when a room leaves memory, so this asks until it has.
    var asker = site.stranger();
    for (int asked = 0;
        site.server.lobby().isInMemory(done.get(0).battle()) && asked < 100_000;
        asked++) {
      asker.does("ping {}");
    }
    assertThat(site.server.lobby().isInMemory(done.get(0).battle())).isFalse();
    assertThat(site.back(done.get(1)).state())
        .extracting("result.winner", "table.rematchOffers")
        .containsExactly(1, 0);
  }
}
