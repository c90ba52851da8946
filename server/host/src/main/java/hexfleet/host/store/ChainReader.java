package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.util.List;

/**
 * Reads a battle's records a page at a time and checks their hashes, so that a long battle is never
 * in memory whole. It blocks, so it is for the scheduler's threads, one at a time.
 */
public final class ChainReader {
  private final Store store;
  private final String battle;
  private Sealed last = Sealed.START;
  private boolean hasMore = true;

  public ChainReader(Store store, String battle) {
    this.store = store;
    this.battle = battle;
  }

  public boolean hasMore() {
    return hasMore;
  }

  /** Empty only if there is no such battle. */
  public List<Sealed> next() throws Damaged, Rejected {
    int after = last.number();
    Chains.Page page = store.awaitBattle(db -> Chains.pageAfter(db, battle, after));
    hasMore = page.hasMore();
    for (Sealed stored : page.records()) {
      last = last.check(stored).withoutBody();
    }
    return page.records();
  }

  /** The end of the chain so far. */
  public Sealed last() {
    return last;
  }
}
