package hexfleet.app;

import hexfleet.app.load.Plan;
import java.net.URI;
import java.time.Duration;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code load} plays, and where. The defaults fit inside a server's default limits. */
final class LoadOptions {
  private static final int MAX_CLIENTS = 100_000;
  private static final int MAX_SECONDS = 86_400;
  private static final double MIN_RATE = 0.01;
  private static final int MAX_RATE = 50;

  @Parameters(paramLabel = "URL", description = "The server's address.")
  String url;

  @Option(
      names = "--my-server",
      description = "Says that the server is yours. Needed for any address but loopback.")
  boolean mine;

  @Option(names = "--battles", paramLabel = "N", description = "At once. Default: 10")
  int battles = 10;

  @Option(names = "--spectators", paramLabel = "N", description = "For each battle. Default: 2")
  int spectators = 2;

  @Option(
      names = "--rate",
      paramLabel = "PHASES",
      description = "A second, in each battle. Default: 1")
  double rate = 1;

  @Option(
      names = "--ramp",
      paramLabel = "BATTLES",
      description = "Opened a second, until all are open. Default: 25")
  int ramp = 25;

  @Option(
      names = "--warm-up",
      paramLabel = "SECONDS",
      description = "Played after the ramp, and not measured. Default: 10")
  int warmUp = 10;

  @Option(names = "--duration", paramLabel = "SECONDS", description = "Measured. Default: 30")
  int duration = 30;

  @Option(
      names = "--scenario",
      paramLabel = "ID",
      description = "One of the server's. Default: line-of-battle")
  String scenario = "line-of-battle";

  Plan plan() throws BadInput {
    URI server = Remote.parse(url).server();
    if (!mine && !Plan.isLoopback(server)) {
      throw new BadInput(
          server
              + " is not a loopback address. Load can slow or stop a server, and fills its disk"
              + " with battles. If it is yours, add --my-server.");
    }
    BadInput.requireWithin("--battles", battles, 1, MAX_CLIENTS);
    BadInput.requireWithin("--spectators", spectators, 0, MAX_CLIENTS / battles);
    BadInput.requireWithin("--ramp", ramp, 1, MAX_CLIENTS);
    BadInput.requireWithin("--warm-up", warmUp, 0, MAX_SECONDS);
    if (!(rate >= MIN_RATE && rate <= MAX_RATE)) {
      throw new BadInput(
          "--rate is " + rate + ", but must be from " + MIN_RATE + " to " + MAX_RATE + ".");
    }
    // Long enough for a phase of every battle.
    BadInput.requireWithin("--duration", duration, (long) Math.ceil(1 / rate), MAX_SECONDS);
    return new Plan(
        server,
        scenario,
        battles,
        spectators,
        rate,
        ramp,
        Duration.ofSeconds(warmUp),
        Duration.ofSeconds(duration));
  }
}
