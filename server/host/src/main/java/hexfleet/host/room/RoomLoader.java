package hexfleet.host.room;

import hexfleet.host.budget.Lane;
import hexfleet.host.budget.MemoryBudget;
import hexfleet.host.budget.OutOfMemory;
import hexfleet.host.budget.Payer;
import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import hexfleet.host.people.Accounts;
import hexfleet.host.store.ChainReader;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads a stored battle for its room, once. Each visitor who wants it waits for a turn of their own
 * and the first to get one pays, so nobody waits behind another's other work. For any thread.
 */
final class RoomLoader {
  private static final Logger LOG = LoggerFactory.getLogger(RoomLoader.class);

  /** Makes the room's steward, for a battle that the index lists or not. */
  interface Factory {
    Steward make(Table table, boolean inLedger);
  }

  /**
   * @param last the end of its chain of records
   * @param deleted the accounts that still have seats, but no longer exist
   */
  record Loaded(Steward steward, Sealed last, List<String> deleted) {}

  private final String battle;
  private final Services services;
  private final Factory factory;
  private final Sponsor sponsor;
  private final Consumer<Loaded> whenLoaded;
  private final Consumer<Rejected> whenRefused;
  private final Map<Payer, MemoryBudget.Need> wanting = new LinkedHashMap<>();
  private final AtomicBoolean started = new AtomicBoolean();

  RoomLoader(
      String battle,
      Services services,
      Sponsor sponsor,
      Factory factory,
      Consumer<Loaded> whenLoaded,
      Consumer<Rejected> whenRefused) {
    this.battle = battle;
    this.services = services;
    this.factory = factory;
    this.sponsor = sponsor;
    this.whenLoaded = whenLoaded;
    this.whenRefused = whenRefused;
  }

  synchronized void loadFor(Payer payer, MemoryBudget.Need need) {
    if (wanting.put(payer, need) != need && !started.get()) {
      Lane lane = need == MemoryBudget.Need.WAKE ? Lane.BACKGROUND : Lane.LOAD;
      services.budgets().scheduler().execute(payer, payer, lane, turn -> loadOnce());
    }
  }

  synchronized boolean isWanted() {
    return !wanting.isEmpty();
  }

  /** Charges its memory to the first of those who want it that has room. */
  private synchronized void admit(Steward room) throws Rejected {
    Rejected refusal = MemoryBudget.full();
    for (Map.Entry<Payer, MemoryBudget.Need> wanted : wanting.entrySet()) {
      try {
        sponsor.load(wanted.getKey(), room, wanted.getValue());
        return;
      } catch (Rejected noRoom) {
        refusal = noRoom;
      }
    }
    throw refusal;
  }

  private void loadOnce() {
    if (started.compareAndSet(false, true)) {
      Loaded loaded;
      try {
        loaded = read();
        admit(loaded.steward);
      } catch (Damaged | Rejected | RuntimeException | Error failure) {
        whenRefused.accept(refusalFor(Rejected.causeOf(failure)));
        return;
      }
      whenLoaded.accept(loaded);
    }
  }

  private Rejected refusalFor(Throwable failure) {
    if (OutOfMemory.caused(failure)) {
      LOG.error("Battle {} is not loaded, since {}", battle, OutOfMemory.CURE);
      return MemoryBudget.full();
    } else if (failure instanceof Rejected why) {
      return why;
    } else if (failure instanceof JdbiException) {
      LOG.warn("Battle {} cannot be read just now: {}", battle, failure.toString());
      return Rejected.busy();
    }
    LOG.error(
        "Battle {} is set aside, and its records are left as they are: {}",
        battle,
        failure.toString());
    services.store().changeLater(db -> Ledger.setAside(db, battle));
    return new Rejected(
        "battle-damaged", "This battle's records are damaged, so it has been set aside.");
  }

  // Nothing else touches the room until it is loaded.
  private Loaded read() throws Damaged, Rejected {
    ChainReader chain = new ChainReader(services.store(), battle);
    List<Sealed> page = chain.next();
    if (page.isEmpty()) {
      throw Room.noSuchBattle();
    }
    BattleOpened opened = page.get(0).record().getOpened();
    boolean inLedger = services.store().awaitBattle(db -> Ledger.lists(db, battle));
    Steward steward;
    try {
      steward = factory.make(new Table(opened, Library.reread(opened.getSource())), inLedger);
      Resumption resumption = new Resumption(steward.match);
      for (; !page.isEmpty(); page = chain.hasMore() ? chain.next() : List.of()) {
        for (Sealed stored : page) {
          resumption.apply(stored.record());
        }
      }
      resumption.finish();
    } catch (BadContent | Rejected e) {
      if (e instanceof Rejected refusal && refusal.isBusy()) {
        throw refusal;
      }
      throw new Damaged("its set-up cannot be read: " + e.getMessage());
    }
    return services.store().awaitBattle(db -> completed(db, steward, chain.last()));
  }

  /** Adds what is stored outside the battle's records. */
  private Loaded completed(Handle db, Steward steward, Sealed last) {
    steward.talk.load(db);
    if (steward.match.isOver()) {
      steward.match.offers.nextBattle =
          Ledger.openedFrom(db, Rematch.originAfter(battle)).orElse("");
      return new Loaded(steward, last, List.of());
    }
    List<String> deleted =
        steward.table.seats().stream()
            .map(Seat::account)
            .filter(account -> !account.isEmpty() && Accounts.find(db, account).isEmpty())
            .toList();
    return new Loaded(steward, last, deleted);
  }
}
