package hexfleet.host.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.client.Identity;
import hexfleet.client.Mirror;
import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.host.net.TestServer;
import hexfleet.host.replay.Verifier;
import hexfleet.host.store.Chains;
import hexfleet.protocol.messages.AuditEntry;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.ReplayView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Listing and closing tables while no server runs. */
class OfflineTablesTest {
  @RegisterExtension final Site site = new Site();
  private final TestServer server = site.server;

  private Tables.Closed close(String id) throws Exception {
    return server
        .database()
        .changeAlone(
            db ->
                Tables.close(
                    db, Tables.withIds(db, List.of(id)).get(0), server.now.toEpochMilli()));
  }

  private void damage(String battle, int record) {
    try (var db = server.database().open()) {
      db.execute(
          "UPDATE battle_records SET body = ? WHERE battle = ? AND number = ?",
          new byte[] {1, 2},
          battle,
          record);
    }
  }

  private void assertOverWithASoundReplay(String id) throws Exception {
    var end = server.watch(id).state();
    var replay = ReplayView.parseFrom(server.get("/replays/" + id + "/all").body());
    var shown =
        replay.getDiffsList().stream().reduce(replay.getStart(), Mirror::apply, (a, b) -> b);

    assertThat(end.getResult().getReason()).isEqualTo(BattleResult.Reason.CLOSED_BY_HOST);
    assertThat(shown.getResult()).isEqualTo(end.getResult());
    assertThat(shown.getShipsList()).isEqualTo(end.getShipsList());
    assertThat(Verifier.verify(server.get("/replays/" + id).body()).commitment())
        .isEqualTo(end.getDice());
    assertThat(server.database().change(Tables::list)).extracting("id").doesNotContain(id);
  }

  @Test
  void anOwnersTablesAreListedAndClosedOnlyWhileTheServerIsDown() throws Exception {
    var owner = server.client();
    owner.signIn(Identity.guest("Zoë"));
    var waiting = owner.create(CreateBattle.newBuilder().setScenario("duel").build()).getBattle();
    var duel = server.duel();

    assertThat(server.database().change(Tables::list))
        .extracting(table -> table.id() + " " + table.stage())
        .containsExactlyInAnyOrder(waiting + " waiting", duel.id() + " playing");
    assertThat(server.database().<List<Tables.Unfinished>>change(db -> Tables.ownedBy(db, "ZOË")))
        .singleElement()
        .satisfies(table -> assertThat(table.storedBytes()).isGreaterThan(1_000))
        .returns(waiting, Tables.Unfinished::id);
    assertThatThrownBy(() -> close(waiting)).hasMessageContaining("another server is using it");

    server.stop();
    assertThat(close(waiting).hasReplay()).isFalse();
    assertThat(close(duel.id()).hasReplay()).isTrue();
    assertThatThrownBy(() -> close(waiting)).hasMessageContaining("no unfinished table");
    server.start();

    assertThat(TestServer.refusal(() -> server.watch(waiting)).getCode()).isEqualTo("table-closed");
    assertOverWithASoundReplay(duel.id());
    assertThat(server.database().change(Moderation::auditLog))
        .filteredOn(entry -> entry.getAction().equals("close-table"))
        .extracting(AuditEntry::getBattle)
        .containsExactlyInAnyOrder(waiting, duel.id());
  }

  @Test
  void aRatedBattleMovesToItsPlayersFinishedGamesAndChangesNoRating() throws Exception {
    var duel =
        site.duel(site.registered("Ann"), site.registered("Bob"), "clock: BLITZ rated: true");
    var id = duel.get(0).battle();
    duel.forEach(Person::commits);
    server.stop();

    close(id);

    server.start();
    assertOverWithASoundReplay(id);
    var games = site.again(duel.get(0)).profile("").getFinishedList();
    assertThat(games).singleElement().matches(game -> !game.hasRatingChange());
    assertThat(site.select("SELECT name FROM accounts WHERE last_rated > 0 OR rating <> 1500"))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBattleOfTheFirstReleaseEndsAtItsLastSoundRecord(boolean damaged) throws Exception {
    var id = "4RvTKmv6dTlB";
    server.restartOn("format-4");
    server.stop();
    int records = server.database().change(db -> Chains.of(db, id).size());
    if (damaged) {
      damage(id, records - 4);
    }

    assertThat(close(id).damage())
        .isEqualTo(damaged ? "record " + (records - 4) + " does not match its hash" : "");

    server.start();
    assertOverWithASoundReplay(id);
    int keptAside = server.database().change(db -> Chains.of(db, id + "~damaged").size());
    assertThat(keptAside).isEqualTo(damaged ? 4 : 0);
  }

  @Test
  void aBattleThatWasSetAsideWithNoSoundRecordIsClosedToo() throws Exception {
    var id = server.duel().id();
    server.stop();
    damage(id, 0);
    server.start();
    assertThat(TestServer.refusal(() -> server.watch(id)).getCode()).isEqualTo("battle-damaged");
    // Its write comes after the one that sets the battle aside.
    server.sweep();
    server.stop();
    assertThat(server.database().change(Tables::list))
        .extracting("stage")
        .containsOnly("set-aside");

    assertThat(close(id).hasReplay()).isFalse();

    server.start();
    assertThat(server.database().change(Tables::list)).isEmpty();
    assertThat(TestServer.refusal(() -> server.watch(id)).getCode()).isEqualTo("no-such-battle");
  }
}
