package hexfleet.app.soak;

import hexfleet.app.drill.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Sets one address's heaviest use against a small server, and times a bystander meanwhile. */
@Command(
    name = "soak heavy",
    description = "Time a bystander while one address asks for all it can.")
public final class HeavyUse implements Callable<Integer> {
  private static final int MOST_TIMES_SLOWER = 5;
  private static final int LONGEST_REJOIN_MILLIS = 1_000;
  private static final int REJOINS = 40;
  private static final int FEW_REJOINS = 5;

  @Option(names = "--folder", required = true, hidden = true)
  Path folder;

  @Option(names = "--minutes", description = "Default: 10")
  double minutes = 10;

  @Option(
      names = "--scene",
      split = ",",
      description = "Of ${COMPLETION-CANDIDATES}. Default: all at once")
  List<Scenes.Scene> chosen = List.of(Scenes.Scene.values());

  @Option(
      names = "--guests",
      description = "The accounts that the scenes take turns with. Default: 60")
  int guests = 60;

  @Option(names = "--same-address", description = "The bystander has the heavy visitor's address.")
  boolean sameAddress;

  @Option(names = "--java-option", description = "For the server.")
  List<String> javaOptions = new ArrayList<>();

  @Option(names = "--help", usageHelp = true)
  boolean help;

  private final List<String> faults = new ArrayList<>();

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new HeavyUse()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    TimedBattle.writeScenario(ServerProcess.dataIn(folder));
    javaOptions.addAll(List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError", MemoryGauge.JAVA_OPTION));
    try (var server = new ServerProcess(folder, javaOptions, List.of());
        var bystander = new Bystander(server.address(), REJOINS + 2 * FEW_REJOINS)) {
      try {
        run(server, bystander);
      } catch (IOException e) {
        faults.add("The bystander could not go on: " + e);
      }
      if (!server.isAlive()) {
        faults.add("The server has stopped.");
      }
      server.errors().stream().limit(10).forEach(line -> faults.add("The server logged: " + line));
    }
    faults.forEach(System.out::println);
    System.out.println(faults.isEmpty() ? "Passed." : "FAILED.");
    return faults.isEmpty() ? 0 : 1;
  }

  private void run(ServerProcess server, Bystander bystander) throws Exception {
    server.restart();
    var time = Duration.ofSeconds((long) (minutes * 60));
    var tenth = Duration.ofSeconds(Math.max(10, time.toSeconds() / 10));
    Bystander.Times quiet;
    try (var scenes = new Scenes(sameAddress ? 1 : 2, server.address().getPort(), guests)) {
      System.out.printf("The big replay has %.0f MB.%n", scenes.replaySize() / 1e6);
      bystander.play(tenth.dividedBy(2), 0);
      quiet = bystander.play(tenth.dividedBy(2), FEW_REJOINS);
      System.out.println("Median, 99th percentile and slowest, in ms:");
      report("Quiet", quiet, quiet);
      for (var scene : chosen) {
        scenes.start(scene);
        Thread.sleep(500);
      }
      report("Heavy use", bystander.play(time, REJOINS), quiet);
      reportMemory(server);
      chosen.forEach(scene -> report(scene, scenes.outcomes().get(scene)));
      server.restart();
    }
    report("After a restart", bystander.play(tenth, FEW_REJOINS), quiet);
    reportMemory(server);
  }

  private void report(Scenes.Scene scene, Map<String, Long> outcomes) {
    System.out.println("  " + scene + ": " + outcomes);
    // The scenes before it may have taken all of the address's memory.
    if (!outcomes.containsKey("done") && !outcomes.containsKey("server-full")) {
      faults.add("The scene " + scene + " was never served.");
    }
  }

  private void report(String stage, Bystander.Times times, Bystander.Times quiet) {
    System.out.printf(
        "%-16s friend %s   cadet %s   rejoin %s%n",
        stage, figures(times.friend()), figures(times.cadet()), figures(times.rejoin()));
    if (quantile(times.friend(), 0.5) > MOST_TIMES_SLOWER * quantile(quiet.friend(), 0.5)
        || quantile(times.cadet(), 0.5) > MOST_TIMES_SLOWER * quantile(quiet.cadet(), 0.5)) {
      faults.add(stage + ": a median phase is over " + MOST_TIMES_SLOWER + " times the quiet one.");
    }
    if (quantile(times.rejoin(), 1) > LONGEST_REJOIN_MILLIS) {
      faults.add(stage + ": rejoining took over a second.");
    }
  }

  private void reportMemory(ServerProcess server) throws Exception {
    try (var gauge = new MemoryGauge(server.pid());
        var files = Files.list(ServerProcess.dataIn(folder))) {
      var memory = gauge.afterCollection();
      System.out.printf(
          "  Heap after collection %.0f MB, direct memory %.0f MB, data folder %.0f MB%n",
          memory.heap(),
          memory.direct(),
          files.mapToLong(file -> file.toFile().length()).sum() / 1e6);
    }
  }

  private static String figures(List<Double> times) {
    return "%5.1f %6.1f %6.1f"
        .formatted(quantile(times, 0.5), quantile(times, 0.99), quantile(times, 1));
  }

  static double quantile(List<Double> times, double quantile) {
    return times.stream().sorted().toList().get((int) Math.ceil(quantile * times.size()) - 1);
  }
}
