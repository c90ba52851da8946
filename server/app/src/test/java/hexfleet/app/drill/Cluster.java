package hexfleet.app.drill;

import hexfleet.host.store.Postgres;
import hexfleet.protocol.messages.Listing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Three real nodes on one PostgreSQL and one NATS. */
final class Cluster implements AutoCloseable {
  private static final int NODES = 3;
  private static final int POLL_MILLIS = 100;

  final List<ServerProcess> nodes = new ArrayList<>();
  private final Postgres database;

  Cluster(Services services, Path folder) throws Exception {
    database = Postgres.at(services.url("DATABASE"));
    var options = new ArrayList<>(ServerProcess.NO_QUOTAS);
    options.add("--database=" + services.url("DATABASE"));
    options.add("--nats=" + services.url("NATS"));
    try {
      for (int node = 1; node <= NODES; node++) {
        nodes.add(new ServerProcess(folder.resolve("node-" + node), Drill.SHORT_LIVED, options));
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** For each lease in force, how many battles in play it covers. */
  Map<Integer, Integer> leases() {
    try (var db = database.open()) {
      return db.select(
              """
              SELECT nodes.id, COUNT(battles.id) FROM nodes LEFT JOIN owners ON node = nodes.id
              LEFT JOIN battles ON battles.id = battle AND stage = ? GROUP BY nodes.id
              """,
              Listing.Stage.IN_PLAY_VALUE)
          .map((row, context) -> Map.entry(row.getInt(1), row.getInt(2)))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
  }

  /** Waits until one of these leases has ended, and gives the battles that changed hands. */
  int awaitEndOfOne(Map<Integer, Integer> before) throws Exception {
    await("no lease ended", () -> !leases().keySet().containsAll(before.keySet()));
    var left = leases().keySet();
    return before.keySet().stream().filter(id -> !left.contains(id)).mapToInt(before::get).sum();
  }

  void awaitWhole() throws Exception {
    await(
        "a node did not come back",
        () -> nodes.stream().allMatch(ServerProcess::isHealthy) && leases().size() == NODES);
  }

  @Override
  public void close() {
    nodes.forEach(ServerProcess::close);
  }

  // Another process's state can only be asked for.
  private static void await(String otherwise, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + Drill.PATIENCE.toNanos();
    while (!condition.call()) {
      if (System.nanoTime() - deadline > 0) {
        throw new IOException(otherwise + " in " + Drill.PATIENCE.toSeconds() + " s");
      }
      Thread.sleep(POLL_MILLIS);
    }
  }
}
