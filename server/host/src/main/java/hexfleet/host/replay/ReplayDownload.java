package hexfleet.host.replay;

import com.google.protobuf.ByteString;
import hexfleet.host.budget.Lane;
import hexfleet.host.budget.Payer;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.store.ChainReader;
import hexfleet.host.store.Chains;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Rejected;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A finished battle's replay, read a part at a time as its client takes it, and at that client's
 * cost. For one thread at a time.
 */
public final class ReplayDownload {
  public record Part(ByteString bytes, boolean isLast) {}

  private final Store store;
  private final Scheduler scheduler;
  private final Payer payer;
  private final String battle;
  private final @Nullable String view;
  private final ChainReader chain;
  private @Nullable ReplayEncoder encoder;

  /** Of the replay file or, given the name of a view, of that view. */
  public ReplayDownload(
      Store store, Scheduler scheduler, Payer payer, String battle, @Nullable String view) {
    this.store = store;
    this.scheduler = scheduler;
    this.payer = payer;
    this.battle = battle;
    this.view = view;
    this.chain = new ChainReader(store, battle);
  }

  /** The first fails as "no-such-battle" if there is no such replay. Any may fail as damaged. */
  public CompletableFuture<Part> next() {
    return scheduler.call(payer, Lane.BACKGROUND, this::read);
  }

  private Part read() throws Damaged, Rejected {
    if (encoder == null) {
      encoder = new ReplayEncoder(view);
      Optional<Sealed> last = store.awaitBattle(db -> Chains.lastOf(db, battle));
      if (last.isEmpty() || !last.get().record().getPhase().getBattle().hasResult()) {
        throw ReplayEncoder.noSuchReplay();
      }
    }
    List<ByteString> parts = new ArrayList<>();
    while (parts.stream().allMatch(ByteString::isEmpty) && chain.hasMore()) {
      List<Sealed> page = chain.next();
      // It has been deleted meanwhile, and what has been sent must not pass for all of it.
      if (page.isEmpty()) {
        throw ReplayEncoder.noSuchReplay();
      }
      for (Sealed record : page) {
        parts.add(encoder.encode(record));
      }
    }
    return new Part(ByteString.copyFrom(parts), !chain.hasMore());
  }
}
