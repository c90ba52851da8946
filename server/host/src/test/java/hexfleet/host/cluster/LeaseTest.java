package hexfleet.host.cluster;

import static hexfleet.host.cluster.TestCluster.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.net.Settings;
import hexfleet.host.net.Site;
import hexfleet.host.store.Chains;
import hexfleet.host.store.NeedsServices;
import hexfleet.host.store.Postgres;
import hexfleet.host.store.Sealed;
import hexfleet.host.store.Store;
import hexfleet.protocol.messages.BattleRecord;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@NeedsServices
class LeaseTest {
  @RegisterExtension final TestCluster cluster = new TestCluster();
  private final Postgres database = cluster.database.postgres();

  @Test
  void aStoreWhoseLeaseHasEndedCommitsNothing() throws Exception {
    try (var store = new Store(database, true);
        var db = database.open()) {
      var lease = Lease.next(db);
      lease.begin(db);
      store.fence(lease);
      var first = Sealed.START.followedBy(BattleRecord.getDefaultInstance());
      var durable = new CompletableFuture<Integer>();
      store.append("battle", List.of(first), List.of(), () -> durable.complete(0));
      durable.join();

      lease.end(db);
      var acknowledged = new AtomicBoolean();
      store.append(
          "battle",
          List.of(first.followedBy(BattleRecord.getDefaultInstance())),
          List.of(),
          () -> acknowledged.set(true));

      assertThat(store.lost().get(30, TimeUnit.SECONDS)).isEqualTo(Lease.ENDED);
      assertThat(acknowledged).isFalse();
      assertThat(Chains.of(db, "battle")).containsExactly(first);
    }
  }

  @Test
  void aTransactionPastTheFenceHoldsOffATakeoverButNotForLongerThanTheLease() throws Exception {
    new Store(database, true).close();
    try (var db = database.open()) {
      var lease = Lease.next(db);
      lease.begin(db);
      // Busy, as one is that has sent half a statement, so that no timeout for idling ends it.
      var stale =
          cluster.threads.submit(
              () -> {
                var own = database.open();
                own.begin();
                lease.check(own);
                own.execute("UPDATE play_time SET millis = 7");
                own.execute("SELECT pg_sleep(7)");
                return own.commit();
              });
      until(
          () ->
              cluster.number(
                      "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()")
                  == 1);

      lease.renew(db, true);
      assertThat(Lease.endOverdue(db)).isEmpty();
      assertThatThrownBy(() -> db.execute("SELECT FROM nodes FOR UPDATE NOWAIT"))
          .hasMessageContaining("could not obtain lock");
      db.execute("UPDATE nodes SET renewed = 0");
      until(() -> Lease.endOverdue(db).contains(lease.node()));

      assertThatThrownBy(stale::get)
          .hasMessageContaining("terminating connection due to administrator command");
      assertThat(cluster.playTime()).isNotEqualTo(7);
    }
  }

  @Test
  void aWrongAddressOrPasswordIsToldWithoutThePassword() throws Exception {
    var wrong = TestCluster.NATS.replaceFirst(":[^:]*@", ":hunter2@");
    assertThatThrownBy(
            () -> new Node(new Settings(), Site.LIBRARY, database, new NatsUrl(wrong), null))
        .hasMessage("it refused the user and password");
    try (var cable = new Cable(wrong)) {
      cable.cut();
      assertThatThrownBy(
              () ->
                  new Node(new Settings(), Site.LIBRARY, database, new NatsUrl(cable.url()), null))
          .hasMessageStartingWith("no NATS server answers there")
          .hasMessageNotContaining("hunter2");
    }
    assertThat(new NatsUrl("tls://me:hunter2@/,@one:1,two")).hasToString("tls://one:1,two");
    for (String bad : List.of("me:hunter2@host", "nats://me:hunter2", "nats://me:hunter2%@host")) {
      assertThatThrownBy(() -> new NatsUrl(bad)).hasMessageNotContaining("hunter2");
    }
  }
}
