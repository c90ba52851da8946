package hexfleet.host.room;

import hexfleet.protocol.messages.cluster.Posted;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Gives the board the battles that are not in memory, from the ledger. For any thread. */
public final class SleepingBattles {
  private static final Duration PERIOD = Duration.ofSeconds(10);

  /** Of the live battles, and again of all. */
  private static final int MOST = 100;

  private final Services services;
  private final Consumer<List<Posted>> board;
  private final Predicate<String> isInMemory;
  private final AtomicBoolean reading = new AtomicBoolean();
  private volatile long due;

  public SleepingBattles(
      Services services, Consumer<List<Posted>> board, Predicate<String> isInMemory) {
    this.services = services;
    this.board = board;
    this.isInMemory = isInMemory;
  }

  public void refreshIfDue(long playTime) {
    if (playTime >= due && reading.compareAndSet(false, true)) {
      due = playTime + PERIOD.toMillis();
      var unused =
          services
              .store()
              .query(db -> read(db, playTime + Room.WAKE_AHEAD.toMillis()))
              .thenAccept(board)
              .whenComplete((shown, failure) -> reading.set(false));
    }
  }

  private List<Posted> read(Handle db, long until) {
    return Stream.of(true, false)
        .flatMap(liveOnly -> Ledger.asleepUntil(db, until, liveOnly, MOST).stream())
        .filter(posted -> !isInMemory.test(posted.getListing().getBattle()))
        .distinct()
        .toList();
  }
}
