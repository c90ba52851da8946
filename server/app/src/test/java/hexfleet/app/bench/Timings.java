package hexfleet.app.bench;

import hexfleet.client.BattleClient;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.Until;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Times the command line and the protocol as users meet them. docs/performance.md has the method.
 */
public final class Timings {
  private static final List<String> FLEET =
      List.of(
          "gothic-cruiser",
          "torpedo-boat",
          "lancer-rail-cruiser",
          "aviary-carrier",
          "chaos-escort");
  private static final String JAR = System.getProperty("java.class.path");

  private final Path data;
  private final Map<String, List<Double>> samples = new LinkedHashMap<>();

  private Timings(Path data) {
    this.data = data;
  }

  public static void main(String[] args) throws Exception {
    Path data = Files.createTempDirectory("hexfleet-timings");
    try {
      new Timings(data).run();
    } finally {
      try (Stream<Path> files = Files.walk(data)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private void run() throws Exception {
    Files.createDirectories(data.resolve("scenarios"));
    for (int ships : List.of(6, 60, 200)) {
      Files.writeString(data.resolve("scenarios/ships-" + ships + ".yaml"), scenario(ships));
    }
    for (String line :
        List.of(
            "ships",
            "design sovereign-battleship",
            "odds projector --range 3",
            "simulate line-of-battle",
            "simulate line-of-battle --battles 1000",
            "simulate ships-60 --battles 10",
            "simulate ships-200 --save " + data.resolve("large"),
            "simulate ships-6 --save " + data.resolve("small"),
            "verify " + data.resolve("small"),
            "verify " + data.resolve("large"))) {
      for (int run = 0; run < 3; run++) {
        time(
            "hexfleet " + line.replace(data + "/", ""),
            () ->
                hexfleet(line)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .onExit()
                            .get()
                            .exitValue()
                        == 0
                    ? true
                    : fail(line));
      }
    }
    Process server = hexfleet("serve --port 0 --max-new-guests-per-hour 1000").start();
    try {
      BufferedReader out =
          new BufferedReader(
              new InputStreamReader(server.getInputStream(), StandardCharsets.UTF_8));
      URI address = URI.create(time("hexfleet serve, to its address", out::readLine));
      for (int warming = 0; warming < 30; warming++) {
        new Timings(data).play(address, "slingshot");
      }
      for (int ships : List.of(6, 60, 200)) {
        for (int battle = 0; battle < 200 / ships; battle++) {
          play(address, "ships-" + ships);
        }
      }
    } finally {
      server.destroy();
    }
    System.out.println("| What | Samples | Median ms | 99th percentile ms |\n|---|---|---|---|");
    samples.forEach(
        (what, times) -> {
          Collections.sort(times);
          double tail = times.get((int) Math.ceil(0.99 * times.size()) - 1);
          System.out.printf(
              "| %s | %d | %.1f | %.1f |%n", what, times.size(), times.get(times.size() / 2), tail);
        });
  }

  private void play(URI address, String scenario) throws Exception {
    try (BattleClient first = new BattleClient(address);
        BattleClient second = new BattleClient(address)) {
      Seated seated =
          time(
              scenario + ": create",
              () -> first.create(CreateBattle.newBuilder().setScenario(scenario).build()));
      second.join(
          JoinBattle.newBuilder()
              .setBattle(seated.getBattle())
              .setInvite(seated.getInvite().getCode())
              .build());
      while (first.awaitTurn() && second.awaitTurn()) {
        List<ShipState> own =
            first.state().getShipsList().stream()
                .filter(ship -> ship.hasBridge() && ship.getPresence() == ShipState.Presence.SEEN)
                .toList();
        int focus = own.get(first.state().getPhase() % own.size()).getId();
        time(scenario + ": preview", () -> first.preview(List.of(), focus));
        first.commit(Until.UNTIL_NEXT_PHASE, List.of());
        time(
            scenario + ": last sheet to diff",
            () -> {
              second.commit(Until.UNTIL_NEXT_PHASE, List.of());
              return true;
            });
      }
      URI replay = address.resolve("/replays/" + seated.getBattle() + "/all");
      time(
          scenario + ": fetch the replay",
          () -> {
            try (InputStream in = replay.toURL().openStream()) {
              return in.readAllBytes();
            }
          });
    }
  }

  /** Two lines abreast, under fog, with a planet and asteroids between them. */
  private static String scenario(int ships) {
    int height = Math.max(28, ships / 2 + 4);
    StringBuilder text =
        new StringBuilder("name: Timing\nmap: {width: 36, height: " + height + "}\n");
    text.append(
        "terrain: [{type: planet, at: [18, 6], radius: 2}, {type: asteroids, at: [18, 24], radius:"
            + " 2}]\n"
            + "sides:\n");
    for (int side = 0; side < 2; side++) {
      text.append("  - name: Side\n    ships:\n");
      for (int ship = 0; ship < ships / 2; ship++) {
        text.append(
            "      - {ship: %s, name: S%d-%d, at: [%d, %d]}\n"
                .formatted(
                    FLEET.get(ship % FLEET.size()),
                    side,
                    ship,
                    6 + 24 * side,
                    (height - ships / 2) / 2 + ship));
      }
    }
    return text.toString();
  }

  private ProcessBuilder hexfleet(String line) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", JAR));
    command.addAll(List.of(line.split(" ")));
    if (!line.matches("(odds|design|verify).*")) {
      command.addAll(List.of("--data", data.toString()));
    }
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  private static boolean fail(String line) {
    throw new IllegalStateException("hexfleet " + line + " failed");
  }

  private <T> T time(String what, Callable<T> work) throws Exception {
    long start = System.nanoTime();
    T result = work.call();
    samples.computeIfAbsent(what, same -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
    return result;
  }
}
