package hexfleet.app.drill;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Kills a server again and again in the middle of live battles, and checks that nothing is lost.
 */
@Command(name = "drill", description = "Kill a server in the middle of live battles.")
public final class Drill implements Callable<Integer> {
  static final Duration PATIENCE = Duration.ofMinutes(3);

  /** Each life of a server is too short to repay the optimising compiler. */
  static final List<String> SHORT_LIVED =
      List.of("-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  private static final int RETRY_MILLIS = 250;

  @Option(names = "--folder", required = true, hidden = true)
  Path folder;

  @Option(names = "--battles", description = "Live at once. Default: 50")
  int battles = 50;

  @Option(names = "--kills", description = "Default: 100")
  int kills = 100;

  @Option(names = "--seed", description = "For the orders and the moments. Default: 1")
  long seed = 1;

  @Option(names = "--think", paramLabel = "MS", description = "At most, for a sheet. Default: 300")
  int thinkMillis = 300;

  @Option(names = "--help", usageHelp = true)
  boolean help;

  private final Tally tally = new Tally();

  public static void main(String[] args) {
    System.exit(new CommandLine(new Drill()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    return run(System.out::println).report();
  }

  /** Stops at the first fault. */
  Tally run(Consumer<String> progress) throws Exception {
    var random = new Random(seed);
    try (var server = new ServerProcess(folder, SHORT_LIVED, ServerProcess.NO_QUOTAS);
        var hall = new Hall(List.of(server.address()), tally, battles, random, thinkMillis)) {
      tally.awaitPlayAt(battles, PATIENCE);
      while (tally.kills.get() < kills && tally.faults.isEmpty()) {
        killAndRestart(server, random);
        progress.accept(tally.toString());
      }
      hall.finish();
      server.errors().forEach(line -> tally.fault("The server logged: " + line));
    }
    return tally;
  }

  /** Tries until the server is there to answer. */
  static <T> T despiteKills(Callable<T> attempt) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try {
        return attempt.call();
      } catch (IOException down) {
        if (System.nanoTime() - deadline > 0) {
          throw down;
        }
        Thread.sleep(RETRY_MILLIS);
      }
    }
  }

  private void killAndRestart(ServerProcess server, Random random) throws Exception {
    kill(server, random.nextInt(200));
    server.launch();
    if (tally.kills.get() < kills && random.nextInt(10) == 0) {
      kill(server, random.nextInt(2_000));
      tally.killsWhileStarting.incrementAndGet();
      server.launch();
    }
    server.awaitListening();
    // Sometimes the next kill finds most battles still being loaded, and sometimes all in play.
    tally.awaitPlayAt(1 + random.nextInt(battles), PATIENCE);
  }

  private void kill(ServerProcess server, int afterMillis) throws InterruptedException {
    Thread.sleep(afterMillis);
    if (!server.isAlive()) {
      tally.fault("The server stopped by itself");
    }
    server.kill();
    tally.kills.incrementAndGet();
  }
}
