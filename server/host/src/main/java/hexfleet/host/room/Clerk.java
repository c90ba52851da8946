package hexfleet.host.room;

import hexfleet.host.store.Store;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.TableSettings;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the ledger and the lobby told of one battle. */
final class Clerk {

  private final Outbox outbox;
  private final Registry registry;
  private final InstantSource clock;
  private final boolean inLedger;

  private @Nullable Summary posted;

  /** {@code inLedger} is true for a stored battle that is already listed as it stands. */
  Clerk(Outbox outbox, Registry registry, InstantSource clock, boolean inLedger) {
    this.outbox = outbox;
    this.registry = registry;
    this.clock = clock;
    this.inLedger = inLedger;
  }

  /** In the task that stored the change, and before anyone is sent it. */
  void note(Summary summary, long deadline) {
    if (posted == null ? !inLedger : isNewsToLedger(posted, summary)) {
      Listing listing = summary.listing().build();
      long now = clock.millis();
      outbox.change(db -> Ledger.write(db, listing, deadline, now));
    } else if (posted != null && isNewRoundWithNoClock(posted.state(), summary.state())) {
      Listing listing = summary.listing().build();
      outbox.change(db -> Ledger.park(db, listing, deadline));
    }

    posted = summary;
    outbox.whenDurable(() -> registry.post(summary));
  }

  void park(Store store, long deadline) {
    if (posted != null && posted.stage().getNumber() < Listing.Stage.OVER_VALUE) {
      Listing listing = posted.listing().build();
      store.changeLater(db -> Ledger.park(db, listing, deadline));
    }
  }

  /** It is not written for each phase. */
  private static boolean isNewsToLedger(Summary before, Summary after) {
    BattleState was = before.state();
    BattleState is = after.state();
    return before.stage() != after.stage()
        || was.getClock().getResuming() != is.getClock().getResuming()
        || was.getClock().hasPausedWith() != is.getClock().hasPausedWith()
        || (!was.getSeats().equals(is.getSeats()) && !sitters(was).equals(sitters(is)));
  }

  /** Such a battle is not loaded after a restart, so its listing comes from the ledger. */
  private static boolean isNewRoundWithNoClock(BattleState was, BattleState is) {
    return is.getPhase() == 1
        && was.getPhase() != 1
        && is.getTable().getSettings().getClock() == TableSettings.Clock.NONE;
  }

  private static List<String> sitters(BattleState state) {
    return state.getSeats().getSeatsList().stream()
        .map(seat -> seat.getPlayer() + seat.getName())
        .toList();
  }
}
