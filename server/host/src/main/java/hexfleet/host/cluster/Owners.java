package hexfleet.host.cluster;

import hexfleet.host.lobby.Custody;
import hexfleet.host.lobby.Lobby;
import hexfleet.host.lobby.Waker;
import hexfleet.host.room.Room;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Rejected;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Which node has each battle. A stored battle is given a room only on this class's one thread, and
 * only once the database has named this node its owner. For any thread.
 */
final class Owners implements Custody {

  /** {@code room} is null if the node is another. */
  record Whereabouts(int node, @Nullable Room room) {}

  private final int node;
  private final Store store;
  private final Errands errands;
  private final Lobby lobby;
  private final Shares shares;

  /** Those that have left memory, but that the database may still say are this node's. */
  private final Set<String> releasing = ConcurrentHashMap.newKeySet();

  private final Waker waker = new Waker();
  private volatile boolean leaving;

  Owners(int node, Store store, Errands errands, Lobby lobby) {
    this.node = node;
    this.store = store;
    this.errands = errands;
    this.lobby = lobby;
    this.shares = new Shares(node);
  }

  /** Its room, if that is in memory and takes visitors. */
  Optional<Room> here(String battle) {
    return leaving ? Optional.empty() : lobby.inMemory(battle);
  }

  /**
   * Finds it an owner if it is nobody's, and a room if it is this node's. It fails as busy where a
   * later try may do better.
   */
  CompletableFuture<Whereabouts> locate(String battle) {
    return errands.run(db -> locate(db, battle));
  }

  /** Of those that no other node has. */
  CompletableFuture<Integer> wakeDueBy(long playTime) {
    return waker.wake(
        () -> store.queryBattle(db -> asleep(db, playTime)),
        battle ->
            locate(battle)
                .thenCompose(
                    place ->
                        place.room == null
                            ? CompletableFuture.completedFuture(true)
                            : place.room.wake()));
  }

  private List<String> asleep(Handle db, long playTime) {
    return db.select(
            "SELECT id FROM battles WHERE wake_at <= ? AND NOT EXISTS (SELECT FROM owners WHERE battle = id AND node <> ?)",
            playTime,
            node)
        .mapTo(String.class)
        .filter(battle -> !lobby.isInMemory(battle))
        .list();
  }

  void stopTaking() {
    leaving = true;
  }

  // These two go through the store's writer, to keep their place among the battle's records.
  @Override
  public void opened(String battle) {
    store.append(battle, List.of(), List.of(db -> claim(db, battle, node)), () -> {});
  }

  @Override
  public void released(String battle) {
    releasing.add(battle);
    store.append(
        battle,
        List.of(),
        List.of(db -> db.execute("DELETE FROM owners WHERE battle = ? AND node = ?", battle, node)),
        () -> releasing.remove(battle));
  }

  // In this order: a room that is not in memory is either among those being released, or free.
  private Whereabouts locate(Handle db, String battle) throws Rejected {
    Optional<Room> room = here(battle);
    if (room.isPresent()) {
      return new Whereabouts(node, room.get());
    }
    if (leaving || releasing.contains(battle)) {
      throw Rejected.busy();
    }
    int owner = ownerOf(db, battle);
    while (owner == 0) {
      int taker = shares.next(db);
      owner = claim(db, battle, taker) ? taker : ownerOf(db, battle);
    }
    return new Whereabouts(owner, owner == node ? lobby.find(battle) : null);
  }

  /** 0 for none. */
  private static int ownerOf(Handle db, String battle) throws Rejected {
    return db.select(
            "SELECT COALESCE(node, 0) FROM battles LEFT JOIN owners ON battle = id WHERE id = ?",
            battle)
        .mapTo(Integer.class)
        .findOne()
        .orElseThrow(Room::noSuchBattle);
  }

  // The foreign key is the fence here: a node whose lease has ended can claim nothing.
  private static boolean claim(Handle db, String battle, int node) {
    return db.execute("INSERT INTO owners VALUES (?, ?) ON CONFLICT DO NOTHING", battle, node) == 1;
  }
}
