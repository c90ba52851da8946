package hexfleet.app.soak;

import hexfleet.app.drill.ServerProcess;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Plays a battle on a small server that is beset by bad clients, and watches its memory. */
@Command(name = "soak", description = "Play a battle among floods and dead sockets.")
public final class Soak implements Callable<Integer> {
  private static final Duration STALL = Duration.ofSeconds(10);
  private static final int READINGS = 60;
  private static final int PHASE_MILLIS = 200;

  @Option(names = "--folder", required = true, hidden = true)
  Path folder;

  @Option(names = "--minutes", description = "Default: 20")
  double minutes = 20;

  @Option(names = "--java-option", description = "For the server, such as another allocator.")
  List<String> javaOptions = new ArrayList<>();

  @Option(names = "--help", usageHelp = true)
  boolean help;

  private final List<Duration> times = new ArrayList<>();
  private final List<Double> heap = new ArrayList<>();
  private final List<Double> direct = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private int mostSpectators;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Soak()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    TimedBattle.writeScenario(ServerProcess.dataIn(folder));
    javaOptions.addAll(List.of("-Xmx256m", MemoryGauge.JAVA_OPTION));
    try (var server = new ServerProcess(folder, javaOptions, List.of());
        var gauge = new MemoryGauge(server.pid());
        var battle = new TimedBattle(server.address(), STALL);
        var nuisances =
            new Nuisances(server.address().getPort(), battle.id(), newGuest(server.address()))) {
      try {
        play(battle, gauge);
        judge(battle, nuisances);
      } catch (IOException stalled) {
        faults.add("The battle stalled after " + times.size() + " phases: " + stalled);
      }
      server.errors().stream().limit(10).forEach(line -> faults.add("The server logged: " + line));
    }
    faults.forEach(System.out::println);
    System.out.println(faults.isEmpty() ? "Passed." : "FAILED.");
    return faults.isEmpty() ? 0 : 1;
  }

  private static String newGuest(URI server) throws IOException {
    try (var client = new BattleClient(server)) {
      return client.signIn(Identity.guest("")).getToken();
    }
  }

  private void play(TimedBattle battle, MemoryGauge gauge) throws Exception {
    long start = System.nanoTime();
    System.out.println("seconds  heap MB  direct MB  phases  slowest ms  spectators");
    for (int reading = 1; reading <= READINGS; reading++) {
      int before = times.size();
      do {
        times.add(battle.playPhase());
        mostSpectators = Math.max(mostSpectators, battle.spectators());
        Thread.sleep(PHASE_MILLIS);
      } while (System.nanoTime() - start < minutes * 60e9 * reading / READINGS);
      var memory = gauge.afterCollection();
      heap.add(memory.heap());
      direct.add(memory.direct());
      System.out.printf(
          "%7.0f %8.1f %10.1f %7d %11.1f %11d%n",
          (System.nanoTime() - start) / 1e9,
          memory.heap(),
          memory.direct(),
          times.size(),
          millis(times.subList(before, times.size()), 1),
          battle.spectators());
    }
  }

  private void judge(TimedBattle battle, Nuisances nuisances) {
    System.out.println("Connections made: " + nuisances.opened());
    System.out.printf(
        "Order to diff over %d phases: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms%n",
        times.size(), millis(times, 0.5), millis(times, 0.99), millis(times, 1));
    System.out.println("Heap after collection: " + Trend.of(heap));
    System.out.println("Direct memory: " + Trend.of(direct));
    require(millis(times, 1) < STALL.toMillis(), "The battle stalled.");
    require(battle.drops() == 0, "A player lost the link " + battle.drops() + " times.");
    require(Trend.of(heap).isFlat(), "The heap is growing.");
    require(Trend.of(direct).isFlat(), "Direct memory is growing.");
    require(mostSpectators >= Nuisances.DEAF, "Not all the spectators got in.");
    require(!nuisances.opened().containsValue(0), "Some kind of bad client never got in.");
  }

  private void require(boolean holds, String fault) {
    if (!holds) {
      faults.add(fault);
    }
  }

  private static double millis(List<Duration> times, double quantile) {
    return HeavyUse.quantile(times.stream().map(time -> time.toNanos() / 1e6).toList(), quantile);
  }
}
