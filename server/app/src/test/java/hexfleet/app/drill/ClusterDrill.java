package hexfleet.app.drill;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Breaks each part of a cluster in turn, in the middle of live battles. */
@Command(
    name = "cluster-drill",
    description = "Break a cluster's nodes, NATS and PostgreSQL in the middle of live battles.")
public final class ClusterDrill implements Callable<Integer> {
  private static final Duration AFTER_A_DEATH = Duration.ofSeconds(10);
  private static final Duration AFTER_A_HAND_OVER = Duration.ofSeconds(2);

  /** Long enough that every node finds it gone. */
  private static final Duration SERVICE_AWAY = Duration.ofSeconds(2);

  /** What a node is right to log when these faults strike. */
  private static final Pattern EXPECTED =
      Pattern.compile("Play is paused until storage|starts again, since");

  @Option(names = "--folder", required = true, hidden = true)
  Path folder;

  @Option(names = "--services", required = true, hidden = true)
  Path script;

  @Option(names = "--battles", description = "Live at once. Default: 100")
  int battles = 100;

  @Option(names = "--seed", description = "For the orders and the moments. Default: 1")
  long seed = 1;

  @Option(names = "--think", paramLabel = "MS", description = "At most, for a sheet. Default: 4000")
  int thinkMillis = 4_000;

  @Option(names = "--untimed", description = "Print the times, and do not fail on them.")
  boolean untimed;

  @Option(names = "--help", usageHelp = true)
  boolean help;

  final List<Recovery> recoveries = new ArrayList<>();
  private final Tally tally = new Tally();
  private Consumer<String> progress;
  private Cluster cluster;
  private Hall hall;

  private interface Act {
    void run() throws Exception;
  }

  public static void main(String[] args) {
    System.exit(new CommandLine(new ClusterDrill()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    return run(System.out::println).report();
  }

  /** Stops at the first fault, except that slowness is reported at the end. */
  Tally run(Consumer<String> onProgress) throws Exception {
    progress = onProgress;
    try (var services = new Services(script, folder);
        var nodes = new Cluster(services, folder);
        var balancer = new Balancer(nodes.nodes);
        var tables = new Hall(balancer.doors(), tally, battles, new Random(seed), thinkMillis)) {
      cluster = nodes;
      hall = tables;
      tally.awaitPlayAt(battles, Drill.PATIENCE);
      balancer.checkHealth();
      var acts =
          new ArrayList<Act>(
              List.of(
                  () -> kill(nodes.nodes.get(0)),
                  () -> freeze(nodes.nodes.get(1)),
                  () -> restart(services, "nats", "a NATS restart"),
                  () -> restart(services, "postgres", "a PostgreSQL restart")));
      nodes.nodes.forEach(node -> acts.add(() -> handOver(node)));
      acts.add(hall::finish);
      for (var act : acts) {
        if (tally.faults.isEmpty()) {
          cluster.awaitWhole();
          tally.awaitPlayAt(battles, Drill.PATIENCE);
          act.run();
        }
      }
      for (var node : nodes.nodes) {
        node.errors().stream()
            .filter(EXPECTED.asPredicate().negate())
            .forEach(line -> tally.fault("A node logged: " + line));
      }
    } catch (IOException e) {
      tally.fault("The drill could not go on: " + e.getMessage());
    }
    recoveries.forEach(recovery -> recovery.complaint().ifPresent(tally::fault));
    return tally;
  }

  private void kill(ServerProcess node) throws Exception {
    if (takeOut("kill -9", AFTER_A_DEATH, node::kill) == 0) {
      tally.fault("The node that was killed had no battle, so that shows nothing");
    }
    node.launch();
    node.awaitListening();
  }

  // It wakes with sheets in hand for battles that have moved on elsewhere.
  private void freeze(ServerProcess node) throws Exception {
    if (takeOut("SIGSTOP", AFTER_A_DEATH, () -> node.signal("STOP")) == 0) {
      tally.fault("The node that was stopped had no battle, so that shows nothing");
    }
    node.signal("CONT");
  }

  private void handOver(ServerProcess node) throws Exception {
    var unused =
        takeOut(
            "SIGTERM to node " + (cluster.nodes.indexOf(node) + 1),
            AFTER_A_HAND_OVER,
            node::terminate);
    node.launch();
    node.awaitListening();
  }

  private void restart(Services services, String service, String fault) throws Exception {
    var recovery =
        time(
            fault,
            Drill.PATIENCE,
            () -> {
              services.stop(service);
              Thread.sleep(SERVICE_AWAY.toMillis());
              services.start(service);
            });
    progress.accept(recovery + ", " + SERVICE_AWAY.toSeconds() + " s of it down");
  }

  /** Gives how many battles the node had. */
  private int takeOut(String fault, Duration limit, Act blow) throws Exception {
    var leases = cluster.leases();
    var recovery =
        time(
            fault,
            limit,
            () -> {
              blow.run();
              tally.kills.incrementAndGet();
            });
    int moved = cluster.awaitEndOfOne(leases);
    progress.accept(recovery + "; " + moved + " changed hands");
    return moved;
  }

  // The clock starts before the blow, and only sheets written after it count.
  private Recovery time(String fault, Duration limit, Act blow) throws Exception {
    long start = System.nanoTime();
    blow.run();
    var resumptions =
        hall.tables().stream().flatMap(table -> table.headway().timeResumption().stream()).toList();
    tally.await(
        CompletableFuture.allOf(resumptions.toArray(CompletableFuture[]::new)),
        "Some battles never resumed after " + fault,
        Drill.PATIENCE);
    var recovery =
        new Recovery(
            fault,
            resumptions.stream()
                .filter(CompletableFuture::isDone)
                .map(resumed -> Duration.ofNanos(resumed.join() - start))
                .toList(),
            untimed ? Drill.PATIENCE : limit);
    recoveries.add(recovery);
    return recovery;
  }
}
