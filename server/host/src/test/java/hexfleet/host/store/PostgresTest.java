package hexfleet.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleRecord;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What the store must do on PostgreSQL that one SQLite file never asks of it. */
@NeedsServices
@Timeout(120)
class PostgresTest {
  private static final Sealed RECORD = Sealed.START.followedBy(BattleRecord.getDefaultInstance());

  private final TestDatabase database = new TestDatabase();
  private final List<Store> stores = new CopyOnWriteArrayList<>();

  @AfterEach
  void close() throws IOException {
    for (var store : stores) {
      store.close();
    }
    database.close();
  }

  private Store open(boolean shared) throws IOException {
    var store = new Store(database.postgres(), shared);
    stores.add(store);
    return store;
  }

  private static CompletableFuture<Boolean> append(Store store, String battle) {
    var durable = new CompletableFuture<Boolean>();
    store.append(battle, List.of(RECORD), List.of(), () -> durable.complete(true));
    return durable;
  }

  private static LinkedBlockingQueue<Boolean> stallsOf(Store store) {
    var stalls = new LinkedBlockingQueue<Boolean>();
    store.onStallChange(() -> stalls.add(store.isStalled()));
    return stalls;
  }

  private List<String> select(String query) throws Exception {
    return database.postgres().change(db -> db.select(query).mapTo(String.class).list());
  }

  private static long millis(Handle db) {
    return db.select("SELECT millis FROM play_time").mapTo(Long.class).one();
  }

  @Test
  void aServerAloneAndAClusterKeepEachOtherOut() throws IOException {
    var alone = open(false);
    assertThatThrownBy(() -> open(false)).hasMessageStartingWith("another server is using it");
    assertThatThrownBy(() -> open(true)).hasMessage("a server without --nats is using it");
    alone.close();

    var node = open(true);

    assertThatThrownBy(() -> open(false)).hasMessageContaining("only if all have --nats");
    assertThat(append(node, "a").join()).isTrue();
  }

  @Test
  void nodesThatStartTogetherMigrateOnceAndLoseNoneOfEachOthersChanges() throws Exception {
    var threads = Executors.newCachedThreadPool();
    Callable<Integer> node =
        () -> {
          var store = open(true);
          return IntStream.range(0, 50)
              .map(
                  turn ->
                      store
                          .change(
                              db -> db.execute("UPDATE play_time SET millis = ?", millis(db) + 1))
                          .join())
              .sum();
        };

    for (var changes : threads.invokeAll(Collections.nCopies(3, node))) {
      assertThat(changes.get()).isEqualTo(50);
    }

    threads.shutdown();
    assertThat(select("SELECT millis FROM play_time")).containsExactly("60150");
    assertThat(select("SELECT version FROM flyway_schema_history")).doesNotHaveDuplicates();
  }

  @Test
  void writerAndReadersWaitOutAnOutage() throws Exception {
    var store = open(false);
    var stalls = stallsOf(store);

    database.shut(true);
    assertThat(stalls.take()).as("it is noticed with nothing to write").isTrue();
    var waiting =
        List.of(
            append(store, "a"),
            store.query(PostgresTest::millis),
            store.queryBattle(PostgresTest::millis));
    assertThatThrownBy(store.change(db -> 0)::join).hasCauseInstanceOf(Rejected.class);
    assertThat(waiting).noneMatch(CompletableFuture::isDone);
    database.shut(false);

    assertThat(stalls.take()).isFalse();
    assertThat(waiting.stream().<Object>map(CompletableFuture::join))
        .containsExactly(true, 60_000L, 60_000L);
    assertThatThrownBy(() -> open(false)).hasMessageStartingWith("another server is using it");
  }

  @Test
  void aDeadlockIsTriedAgainAndIsNoOutage() throws Exception {
    var store = open(true);
    var stalls = stallsOf(store);
    var runs = new AtomicInteger();
    var holdsOne = new CompletableFuture<Boolean>();
    try (var rival = database.postgres().open()) {
      // So that it is the store's transaction that is chosen to lose.
      rival.execute("SET deadlock_timeout = '1min'");
      rival.execute("SELECT pg_advisory_lock(2)");
      var change =
          store.change(
              db -> {
                runs.incrementAndGet();
                db.execute("SELECT pg_advisory_xact_lock(1)");
                holdsOne.complete(true);
                while (runs.get() == 1
                    && !Rows.exist(db, "SELECT 1 FROM pg_locks WHERE objid = 1 AND NOT granted")) {
                  Thread.onSpinWait();
                }
                db.execute("SELECT pg_advisory_xact_lock(2)");
                return db.execute("UPDATE play_time SET millis = millis + 1");
              });
      holdsOne.join();
      rival.execute("SELECT pg_advisory_lock(1)");
      rival.execute("SELECT pg_advisory_unlock_all()");

      assertThat(change.join()).isOne();
    }
    assertThat(runs).hasValue(2);
    assertThat(stalls).isEmpty();
    assertThat(select("SELECT millis FROM play_time")).containsExactly("60001");
  }

  @Test
  void aFenceStampsRecordsAndOnceItFailsNothingIsWrittenOrAnswered() throws Exception {
    var store = open(true);
    store.fence(db -> 7);
    append(store, "kept").join();

    store.fence(
        db -> {
          throw new Fenced("its lease ran out");
        });
    var dropped = append(store, "dropped");
    assertThat(store.lost().join()).isEqualTo("its lease ran out");
    store.fence(Fence.NONE);
    var later = append(store, "later");
    store.close();

    assertThat(List.of(dropped, later)).noneMatch(CompletableFuture::isDone);
    assertThat(store.isStalled()).isTrue();
    assertThat(select("SELECT battle || epoch FROM battle_records")).containsExactly("kept7");
  }

  @Test
  void textSortsByItsBytesThoughTheDatabaseSortsAsEnglishDoes() throws Exception {
    var store = open(false);
    List.of("a", "B", "_", "-", "0").forEach(battle -> append(store, battle).join());

    assertThat(select("SELECT 'a' < 'B'")).containsExactly("t");
    assertThat(select("SELECT battle FROM battle_records ORDER BY battle"))
        .containsExactly("-", "0", "B", "_", "a");
  }

  @Test
  void aJobsOwnFaultUndoesThatJobAlone() throws Exception {
    var store = open(false);

    var faulty =
        store.change(
            db ->
                db.execute("UPDATE play_time SET millis = 1")
                    + db.execute("UPDATE play_time SET millis = NULL"));

    assertThat(append(store, "a").join()).isTrue();
    assertThatThrownBy(faulty::join).hasMessageContaining("not-null");
    assertThat(select("SELECT millis FROM play_time")).containsExactly("60000");
  }

  @Test
  void anotherProgramsDatabaseIsLeftAlone() {
    try (var db = database.postgres().open()) {
      db.execute("CREATE TABLE invoices (id TEXT)");

      assertThatThrownBy(() -> open(false)).hasMessageContaining("another program's tables");
      assertThat(Rows.exist(db, "SELECT 1 FROM pg_tables WHERE tablename = 'battles'")).isFalse();
    }
  }
}
