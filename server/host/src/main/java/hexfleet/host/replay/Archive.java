package hexfleet.host.replay;

import hexfleet.host.store.Chains;
import hexfleet.host.store.Sealed;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ReplayView;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Finished battles, for downloading. For any thread. */
public final class Archive {
  private static final int MAX_READS = 64;

  private final Store store;
  private final Semaphore reads = new Semaphore(MAX_READS);

  public Archive(Store store) {
    this.store = store;
  }

  /** A finished battle's replay file or, given the name of a view, that view of it. */
  public CompletableFuture<Optional<byte[]>> replay(String id, @Nullable String view) {
    // Battles are loaded by the same thread, and must not queue behind a crowd of these.
    if (!reads.tryAcquire()) {
      return CompletableFuture.failedFuture(Rejected.busy());
    }
    return store
        .<Optional<byte[]>>queryBattle(
            db -> {
              if (!Replays.isFinished(Chains.lastOf(db, id))) {
                return Optional.empty();
              }
              List<Sealed> chain = Chains.of(db, id);
              return view == null
                  ? Replays.file(chain)
                  : Replays.view(chain, view).map(ReplayView::toByteArray);
            })
        .whenComplete((body, failure) -> reads.release());
  }
}
