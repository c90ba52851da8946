package hexfleet.host.cluster;

import hexfleet.host.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What a node does several times a second to stay in the cluster. NATS and the database have a
 * thread each, so that one that hangs does not silence the node to the other.
 */
final class Pulse implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Pulse.class);
  private static final long BEAT_MILLIS = 250;
  private static final long EXCHANGE_MILLIS = 1_000;

  /**
   * Only a node that has renewed its own lease for this long, with no long break, ends another's.
   * So after an outage that all shared, each has time to come back.
   */
  private static final long STEADY_MILLIS = 3_000;

  private static final long LONGEST_BREAK_MILLIS = 2_000;

  private final Lease lease;
  private final Store store;
  private final Errands errands;
  private final SharedTime time;
  private final Post post;
  private final Links links;
  private final Runnable onTimeRunsOn;
  private final ScheduledExecutorService threads =
      Executors.newScheduledThreadPool(3, task -> new Thread(task, "pulse"));
  private volatile long lastRead = Run.steadyMillis();
  private volatile boolean eldest;
  private long lastRenewed = lastRead;
  private long steadySince = lastRead;
  private boolean wereUp = true;
  private int beatsCutOff;

  Pulse(
      Lease lease,
      Store store,
      Errands errands,
      SharedTime time,
      Post post,
      Runnable onTimeRunsOn) {
    this.lease = lease;
    this.store = store;
    this.errands = errands;
    this.time = time;
    this.post = post;
    this.links = post.links();
    this.onTimeRunsOn = onTimeRunsOn;
  }

  /** The lease begins, and the play time is known. Gives false if the database is away. */
  boolean start() {
    every(BEAT_MILLIS, this::beat);
    Optional<Integer> begun =
        errands.await(
            db -> {
              lease.begin(db);
              return renew(db);
            });
    every(BEAT_MILLIS, () -> errands.await(this::renew));
    // The others take a beat to learn of this node, and send it no notices until then.
    post.lobby().doubt();
    every(EXCHANGE_MILLIS, post.lobby()::exchange);
    return begun.isPresent();
  }

  boolean isEldest() {
    return eldest;
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private void beat() {
    links.beat();
    boolean up = links.areUp();
    if (up != wereUp) {
      wereUp = up;
      LOG.warn(up ? "NATS answers again" : "NATS does not answer, so the clocks stand still");
      post.atlas().tellOutage(!up);
    }
    if (!up) {
      post.lobby().doubt();
    }
    // Counted in beats, so that a process that was only paused does not give up.
    boolean reachesEither = up || Run.steadyMillis() - lastRead < LONGEST_BREAK_MILLIS;
    beatsCutOff = reachesEither ? 0 : beatsCutOff + 1;
    if (beatsCutOff * BEAT_MILLIS > Lease.TERM.toMillis()) {
      post.lost().complete("it could reach neither NATS nor the database");
    }
  }

  // A node that is cut off from NATS lets its lease run out, so that the others take its battles.
  private int renew(Handle db) {
    boolean up = links.areUp();
    if (up) {
      lease.renew(db, !store.isHeldUp());
      long now = Run.steadyMillis();
      steadySince = now - lastRenewed > LONGEST_BREAK_MILLIS ? now : steadySince;
      lastRenewed = now;
    }
    if (time.advance(db)) {
      onTimeRunsOn.run();
    }
    Set<Integer> known = links.others();
    List<Lease.Member> members = Lease.members(db);
    lastRead = Run.steadyMillis();
    List<Integer> nodes = new ArrayList<>(members.stream().map(Lease.Member::node).toList());
    if (!nodes.contains(lease.node())) {
      post.expelled();
      return 0;
    }
    boolean steady =
        up
            && lastRead - lastRenewed < LONGEST_BREAK_MILLIS
            && lastRenewed - steadySince >= STEADY_MILLIS;
    if (steady && members.stream().anyMatch(Lease.Member::overdue)) {
      for (Integer ended : Lease.endOverdue(db)) {
        LOG.warn("Node {} has not renewed its lease, so its battles are taken over", ended);
        nodes.remove(ended);
      }
    }
    eldest = nodes.indexOf(lease.node()) == 0;
    links.keepOnly(nodes, known, post);
    return nodes.size();
  }

  // An executor never repeats a task that has thrown.
  private void every(long millis, Runnable task) {
    var unused =
        threads.scheduleWithFixedDelay(
            () -> {
              try {
                task.run();
              } catch (RuntimeException e) {
                LOG.error("A routine task failed", e);
              }
            },
            millis,
            millis,
            TimeUnit.MILLISECONDS);
  }
}
