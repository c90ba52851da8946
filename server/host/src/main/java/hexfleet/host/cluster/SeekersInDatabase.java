package hexfleet.host.cluster;

import hexfleet.host.lobby.Seekers;
import hexfleet.host.store.Rows;
import hexfleet.host.wire.Outlet;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.Seek;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;

/**
 * The seekers of the whole cluster. Every node works out the same pairs, and seats those whose
 * first seeker is its own, so the battles are spread as the players are.
 */
final class SeekersInDatabase implements Seekers {
  private final int node;
  private final Errands errands;
  private final Outlet outlet;

  /** This node's clients that have sought, and have not stopped or left. */
  private final Set<Long> own = ConcurrentHashMap.newKeySet();

  SeekersInDatabase(int node, Errands errands, Outlet outlet) {
    this.node = node;
    this.errands = errands;
    this.outlet = outlet;
  }

  @Override
  public CompletableFuture<Optional<Long>> add(Seeker seeker) {
    own.add(seeker.client());
    return errands
        .run(
            db ->
                db.select(
                        """
                    WITH earlier AS (SELECT client FROM seekers WHERE account = ?)
                    INSERT INTO seekers (account, node, client, player, seek) VALUES (?, ?, ?, ?, ?)
                    ON CONFLICT (account) DO UPDATE SET node = excluded.node, client = excluded.client,
                      place = excluded.place, player = excluded.player, seek = excluded.seek
                    RETURNING (SELECT client FROM earlier)
                    """,
                        seeker.player().getId(),
                        seeker.player().getId(),
                        node,
                        seeker.client(),
                        seeker.player().toByteArray(),
                        seeker.seek().toByteArray())
                    .mapTo(Long.class)
                    .findOne())
        .whenComplete(
            (earlier, failure) -> {
              if (failure != null) {
                own.remove(seeker.client());
              }
            });
  }

  @Override
  public CompletableFuture<?> remove(long client) {
    return own.remove(client)
        ? errands.run(db -> delete(db, client))
        : CompletableFuture.completedFuture(0);
  }

  @Override
  public List<Seeker> waiting() {
    return errands.await(this::read).orElse(List.of());
  }

  @Override
  public boolean take(Seeker first, Seeker second) {
    if (!own.contains(first.client())) {
      return false;
    }
    Optional<Integer> taken =
        errands.await(
            db ->
                db.execute(
                    """
                    WITH pair AS (SELECT client FROM seekers WHERE client IN (?, ?) AND seek = ? FOR UPDATE SKIP LOCKED)
                    DELETE FROM seekers WHERE client IN (SELECT client FROM pair) AND (SELECT count(*) FROM pair) = 2
                    """,
                    first.client(),
                    second.client(),
                    first.seek().toByteArray()));
    if (taken.isEmpty()) {
      // They may be off the list with no battle. A client that is hung up on seeks again.
      outlet.close(first.client());
      outlet.close(second.client());
    }
    return taken.orElse(0) == 2;
  }

  /** For when another node may have paired any of them, and its word be lost. */
  void hangUpOwn() {
    own.forEach(outlet::close);
  }

  private List<Seeker> read(Handle db) {
    List<Seeker> waiting = new ArrayList<>();
    for (Seeker seeker :
        db.select("SELECT client, player, seek FROM seekers ORDER BY place")
            .map(
                (row, context) ->
                    new Seeker(
                        row.getLong(1),
                        Rows.parse(Player.parser(), row.getBytes(2)),
                        Rows.parse(Seek.parser(), row.getBytes(3))))
            .list()) {
      // One that left while the database was away.
      if (Letters.nodeOf(seeker.client()) == node && !own.contains(seeker.client())) {
        delete(db, seeker.client());
      } else {
        waiting.add(seeker);
      }
    }
    return waiting;
  }

  private static int delete(Handle db, long client) {
    return db.execute("DELETE FROM seekers WHERE client = ?", client);
  }
}
