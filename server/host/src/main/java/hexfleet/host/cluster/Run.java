package hexfleet.host.cluster;

import static java.util.Objects.requireNonNull;

import hexfleet.host.lobby.Directory;
import hexfleet.host.net.Sharing;
import hexfleet.host.store.Database;
import hexfleet.host.store.PlayTime;
import hexfleet.host.store.Postgres;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Outlet;
import hexfleet.protocol.messages.cluster.Notice;
import hexfleet.protocol.messages.cluster.Question;
import io.nats.client.Connection;
import io.nats.client.ConnectionListener;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A node under one number, from its start until it stops or loses its lease. */
final class Run implements Sharing, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Run.class);
  private static final long SETTLE_MILLIS = 1_000;

  /** Completes, with the reason, once it can do no more under this number. */
  final CompletableFuture<String> lost = new CompletableFuture<>();

  private final Store store;
  private final Lease lease;
  private final Links links;
  private final Questions questions;
  private final SharedTime time = new SharedTime();
  private final Errands leaseErrands;
  private final Errands ownerErrands;
  private final Errands seekerErrands;

  // These come as the server asks for its parts.
  private @Nullable Router router;
  private @Nullable SeekersInDatabase seekers;
  private @Nullable Owners owners;
  private @Nullable Pulse pulse;
  private Node.@Nullable CannotStart failure;

  /** The caller closes the store and the connection after it. */
  Run(Postgres database, Store store, Connection nats) throws IOException {
    this.store = store;
    try (Handle db = database.open()) {
      lease = Lease.next(db);
    } catch (JdbiException e) {
      throw new IOException(Database.reason(e), e);
    }
    links = new Links(nats, lease);
    questions = new Questions(links);
    leaseErrands = new Errands(database, "lease-keeper");
    ownerErrands = new Errands(database, "battle-finder");
    seekerErrands = new Errands(database, "matchmaker");
    store.fence(lease);
    var unused = store.lost().thenAccept(lost::complete);
    nats.addConnectionListener(
        (same, event) -> {
          if (event == ConnectionListener.Events.CLOSED) {
            lost.complete("NATS no longer lets it in");
          }
        });
  }

  static long steadyMillis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  /** Each after the last has finished, until one fails. Gives how many there were. */
  static CompletableFuture<Integer> inTurn(
      List<String> ids, Function<String, CompletableFuture<?>> task) {
    CompletableFuture<?> last = CompletableFuture.completedFuture(0);
    for (String id : ids) {
      last = last.thenCompose(done -> task.apply(id));
    }
    return last.thenApply(done -> ids.size());
  }

  int node() {
    return lease.node();
  }

  /** Once the server has started. */
  void requireJoined() throws Node.CannotStart {
    if (failure != null) {
      throw failure;
    }
  }

  @Override
  public long clientsFrom() {
    return Letters.clientsFrom(node());
  }

  @Override
  public Outlet outlet(Outlet sockets) {
    router = new Router(node(), sockets, links);
    seekers = new SeekersInDatabase(node(), seekerErrands, router);
    return router;
  }

  @Override
  public PlayTime playTime() {
    return time;
  }

  @Override
  public SeekersInDatabase seekers() {
    return requireNonNull(seekers);
  }

  // It listens before its lease tells the others of it, so that it misses none of their letters.
  @Override
  public Directory directory(Home home) {
    Router outlet = requireNonNull(router);
    owners = new Owners(node(), store, ownerErrands, home.lobby());
    Atlas atlas = new Atlas(home.lobby(), owners, links, questions, outlet, time);
    Post post =
        new Post(
            links,
            outlet,
            new Visitors(owners, outlet, links),
            atlas,
            questions,
            new SharedLobby(home, links, owners),
            seekers(),
            lost);
    pulse = new Pulse(lease, store, leaseErrands, time, post, home.lobby()::tellOutage);
    if (!links.listen(post)) {
      failure =
          new Node.CannotStart(
              Node.Part.NATS, "this user must be allowed to publish and subscribe to hexfleet.>");
    } else if (!pulse.start()) {
      failure = new Node.CannotStart(Node.Part.DATABASE, "it did not give this node a lease");
    }
    return atlas;
  }

  @Override
  public boolean sweeps() {
    return requireNonNull(pulse).isEldest();
  }

  @Override
  public CompletableFuture<?> pass(Notice.Builder notice) {
    return questions.askAll(Question.newBuilder().setNotice(notice));
  }

  @Override
  public void opened(String battle) {
    requireNonNull(owners).opened(battle);
  }

  @Override
  public void released(String battle) {
    requireNonNull(owners).released(battle);
  }

  /** Before the server stops. The clocks stand still from now until its battles are taken over. */
  void stopTaking() {
    if (owners != null && pulse != null) {
      owners.stopTaking();
      pulse.close();
    }
  }

  /** After the server has stopped: lets its writes settle, and frees its battles. */
  @Override
  public void close() {
    stopTaking();
    CompletableFuture<String> settled = new CompletableFuture<>();
    store.append("", List.of(), List.of(), () -> settled.complete(""));
    CompletableFuture.anyOf(settled, lost)
        .completeOnTimeout("", SETTLE_MILLIS, TimeUnit.MILLISECONDS)
        .join();
    boolean ended =
        leaseErrands
            .run(lease::end)
            .handle((rows, fault) -> fault == null)
            .completeOnTimeout(false, SETTLE_MILLIS, TimeUnit.MILLISECONDS)
            .join();
    if (!ended && !lost.isDone()) {
      LOG.warn(
          "Node {} could not hand its battles over, so they wait for its lease to run out", node());
    }
    List.of(leaseErrands, ownerErrands, seekerErrands).forEach(Errands::close);
  }
}
