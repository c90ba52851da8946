package hexfleet.host.room;

import hexfleet.host.store.Store;
import hexfleet.protocol.messages.Listing;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the ledger and the lobby told of one battle. */
final class Clerk {
  /** The ledger is written only when one of these changes, not for each phase. */
  private record Entry(Listing.Stage stage, boolean paused, List<String> seats) {
    static Entry of(Summary summary) {
      return new Entry(
          summary.stage(),
          summary.state().getClock().hasPausedWith(),
          summary.state().getSeats().getSeatsList().stream()
              .map(seat -> seat.getPlayer() + seat.getName())
              .toList());
    }
  }

  private final Outbox outbox;
  private final Registry registry;
  private final InstantSource clock;
  private boolean trustsLedger;
  private @Nullable Entry written;
  private @Nullable Summary posted;

  /** {@code inLedger} is true for a stored battle that is already listed as it stands. */
  Clerk(Outbox outbox, Registry registry, InstantSource clock, boolean inLedger) {
    this.outbox = outbox;
    this.registry = registry;
    this.clock = clock;
    this.trustsLedger = inLedger;
  }

  /** In the task that stored the change, and before anyone is sent it. */
  void note(Summary summary, long deadline) {
    Entry entry = Entry.of(summary);
    if (!entry.equals(written) && !trustsLedger) {
      Listing listing = summary.listing().build();
      long now = clock.millis();
      outbox.change(db -> Ledger.write(db, listing, deadline, now));
    }
    written = entry;
    trustsLedger = false;
    posted = summary;
    outbox.whenDurable(() -> registry.post(summary));
  }

  void park(Store store, long deadline) {
    if (posted != null && posted.stage().getNumber() < Listing.Stage.OVER_VALUE) {
      Listing listing = posted.listing().build();
      store.changeLater(db -> Ledger.park(db, listing, deadline));
    }
  }
}
