package hexfleet.host.faults;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.store.NeedsServices;
import hexfleet.host.store.Postgres;
import hexfleet.host.store.Sealed;
import hexfleet.host.store.Store;
import hexfleet.host.store.TestDatabase;
import hexfleet.protocol.messages.BattleRecord;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bad network between the store and PostgreSQL. */
@NeedsServices
@Timeout(120)
class DatabaseLinkTest {
  private static final Sealed RECORD = Sealed.START.followedBy(BattleRecord.getDefaultInstance());

  private final TestDatabase database = new TestDatabase();
  private final URI direct = URI.create(database.url());
  @RegisterExtension final Proxy proxy = new Proxy(() -> direct);
  private Store store;

  @BeforeEach
  void open() throws IOException {
    var url =
        database.url().replace(":" + direct.getPort() + "/", ":" + proxy.address().getPort() + "/");
    store = new Store(Postgres.at(url + "?socketTimeout=3"), false);
  }

  @AfterEach
  void close() throws IOException {
    store.close();
    database.close();
  }

  private List<String> select(String query) {
    return store.query(db -> db.select(query).mapTo(String.class).list()).join();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCommitThatIsNeverAnsweredCountsOnce(boolean arrives) {
    var stalls = new CopyOnWriteArrayList<Boolean>();
    var runs = new AtomicInteger();
    var answers = new AtomicInteger();
    var next = new CompletableFuture<Boolean>();
    store.onStallChange(
        () -> {
          stalls.add(store.isStalled());
          if (store.isStalled()) {
            store.append("next", List.of(RECORD), List.of(), () -> next.complete(true));
          }
        });
    proxy.oldest().freezeAt("COMMIT", arrives);

    store.append(
        "doubtful",
        List.of(RECORD),
        List.of(
            db -> runs.incrementAndGet(),
            db -> db.execute("UPDATE play_time SET millis = millis + 1")),
        answers::incrementAndGet);

    next.join();
    assertThat(stalls).containsExactly(true, false);
    assertThat(answers).hasValue(1);
    assertThat(runs).hasValue(arrives ? 1 : 2);
    assertThat(select("SELECT millis FROM play_time")).containsExactly("60001");
    assertThat(select("SELECT battle FROM battle_records ORDER BY battle"))
        .containsExactly("doubtful", "next");
  }

  @Test
  void aReadThatHangsIsMadeAgain() {
    proxy.newest().freeze();

    assertThat(select("SELECT millis FROM play_time")).containsExactly("60000");
  }

  @Test
  void aServerThatWasReplacedWhileCutOffNeverWritesAgain() throws Exception {
    var replaced = new CompletableFuture<Boolean>();
    var paused = new CompletableFuture<Boolean>();
    store.onStallChange(
        () -> {
          paused.complete(true);
          replaced.join();
        });
    proxy.oldest().cut();
    paused.join();
    new Store(database.postgres(), false).close();
    store.append("stale", List.of(RECORD), List.of(), () -> {});
    replaced.complete(true);

    assertThat(store.lost().join()).startsWith("another server took the database");
    assertThat(select("SELECT battle FROM battle_records")).isEmpty();
  }
}
