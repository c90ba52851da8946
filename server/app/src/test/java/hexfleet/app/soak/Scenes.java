package hexfleet.app.soak;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ServerMessage.KindCase;
import hexfleet.protocol.messages.ShipOrders;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** The heaviest use that one address can make of a server without breaking the protocol. */
final class Scenes implements AutoCloseable {
  /** In the order that they start, which leaves to the last those that take all the memory. */
  enum Scene {
    PREVIEWS(20),
    CHANGES(10),
    BIG_PREVIEWS(2),
    BIG_ADMIRALS(1),
    HANGARS(1),
    ADMIRALS(10),
    REPLAYS(64),
    STALLED_REPLAYS(50),
    SNAPSHOTS(20),
    DEAF(60),
    PINGS(40),
    PAGES(20),
    BLOATED(40),
    CHECKS(10),
    PASSWORDS(4),
    LOADS(6),
    TABLES(24);

    private final int connections;

    Scene(int connections) {
      this.connections = connections;
    }
  }

  private static final String BATTLESHIPS = "ships {ship: 'sovereign-battleship'}".repeat(3);

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<Scene, Map<String, Long>> outcomes = new ConcurrentSkipListMap<>();
  private final List<String> stored = new CopyOnWriteArrayList<>();
  private final List<String> tokens = new ArrayList<>();
  private final AtomicInteger nextGuest = new AtomicInteger();
  private final Map<Scene, String> watched = new ConcurrentHashMap<>();
  private final int source;
  private final int port;
  private final String replay;

  /** It plays a big battle first, for its replay. It comes from 127.0.0.{@code source}. */
  Scenes(int source, int port, int guests) throws IOException {
    this.source = source;
    this.port = port;
    for (int guest = 0; guest < guests; guest++) {
      try (var client = new HeavyClient(source, port)) {
        tokens.add(client.ask("account {new_guest {}}", KindCase.WELCOME).getWelcome().getToken());
      }
    }
    try (var client = signedIn()) {
      replay = client.begin(BigUpload.HANGARS.against("cadet"), "");
      playOut(client, Scene.REPLAYS);
    }
  }

  void start(Scene scene) {
    outcomes.put(scene, new ConcurrentSkipListMap<>());
    for (int connection = 0; connection < scene.connections; connection++) {
      threads.execute(() -> repeat(scene));
    }
  }

  /** For each scene, how often it was served ("done"), refused with each code, or cut off. */
  Map<Scene, Map<String, Long>> outcomes() {
    return outcomes;
  }

  /** In bytes. */
  long replaySize() throws IOException {
    return download(Scene.REPLAYS, "/replays/" + replay);
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private void repeat(Scene scene) {
    try {
      while (true) {
        try {
          play(scene);
        } catch (IOException e) {
          count(
              scene,
              e instanceof HeavyClient.Refused
                  ? e.getMessage()
                  : "cut off (" + e.getClass().getSimpleName() + ")");
          // A refused table uses up one of the hour's, and must leave some for the other scenes.
          Thread.sleep(e instanceof HeavyClient.Refused ? 20_000 : 500);
        }
      }
    } catch (InterruptedException over) {
      // The run has ended.
    }
  }

  private void play(Scene scene) throws IOException, InterruptedException {
    switch (scene) {
      case REPLAYS -> download(scene, "/replays/" + replay + "/all");
      case PAGES -> download(scene, "/");
      case STALLED_REPLAYS -> {
        try (var socket = new RawSocket(source, port)) {
          socket.send(RawSocket.request("/replays/" + replay, ""), 1);
          count(scene, "done");
          Thread.sleep(30_000);
        }
      }
      default -> {
        try (var client = signedIn()) {
          play(scene, client);
        }
      }
    }
  }

  private void play(Scene scene, HeavyClient client) throws IOException, InterruptedException {
    switch (scene) {
      case PREVIEWS, BIG_PREVIEWS -> {
        // A player's preview costs more than a spectator's, so each connection has a seat.
        open(scene, client);
        flood(scene, client, HeavyClient.message("preview {focus: 1 fog: true}"), KindCase.PREVIEW);
      }
      case SNAPSHOTS -> {
        enter(Scene.BIG_PREVIEWS, client);
        flood(scene, client, HeavyClient.message("resync {}"), KindCase.SNAPSHOT);
      }
      case DEAF -> {
        enter(Scene.BIG_PREVIEWS, client);
        for (int request = 0; request < 4; request++) {
          client.send("resync {}");
        }
        count(scene, "done");
        Thread.sleep(30_000);
      }
      case ADMIRALS -> {
        client.begin(
            HeavyClient.message(
                "create {scenario: 'three-way-salvage' bot: 'admiral' bot_seats: [1, 2, 3, 4, 5] settings {points: 5000 side_seats: [2, 2, 2]}}"),
            BATTLESHIPS);
        playOut(client, scene);
      }
      case BIG_ADMIRALS -> {
        client.begin(BigUpload.SALVOS.against("admiral"), "");
        playOut(client, scene);
      }
      case HANGARS -> {
        stored.add(client.begin(BigUpload.HANGARS.against("cadet"), ""));
        playOut(client, scene);
      }
      case CHANGES -> change(client);
      case PINGS -> {
        while (true) {
          client.send(RawSocket.PING);
          client.next();
          count(scene, "done");
          Thread.sleep(6);
        }
      }
      case BLOATED -> {
        enter(Scene.PREVIEWS, client);
        var bloated = HeavyClient.message("preview {}");
        bloated
            .getPreviewBuilder()
            .addAllShips(Collections.nCopies(2_900, ShipOrders.getDefaultInstance()));
        flood(scene, client, bloated, KindCase.PREVIEW);
      }
      case CHECKS -> {
        var check = ClientMessage.newBuilder();
        var files = BigUpload.GUNS.against("cadet").getCreate();
        check
            .getShipyardBuilder()
            .getCheckScenarioBuilder()
            .setScenarioFile(files.getScenarioFile())
            .addAllShipFiles(files.getShipFilesList());
        flood(scene, client, check, KindCase.SCENARIO_OFFER);
      }
      case PASSWORDS -> {
        try (var guest = new HeavyClient(source, port)) {
          guest.ask("account {new_guest {}}", KindCase.WELCOME);
          guest.ask("account {set_password {password: 'a long password'}}", KindCase.WELCOME);
          count(scene, "done");
        }
      }
      case LOADS -> {
        var battles = stored.isEmpty() ? List.of(replay) : stored;
        var battle = battles.get(ThreadLocalRandom.current().nextInt(battles.size()));
        client.ask("join {battle: '" + battle + "' watch: true}", KindCase.SNAPSHOT);
        count(scene, "done");
      }
      default -> {
        stored.add(client.begin(BigUpload.GUNS.against("cadet"), ""));
        count(scene, "done");
        // Some tables are held, and the rest are left to be woken for their clocks.
        Thread.sleep(stored.size() % 4 == 0 ? 60_000 : 0);
      }
    }
  }

  private void open(Scene scene, HeavyClient client) throws IOException {
    var create =
        scene == Scene.PREVIEWS
            ? HeavyClient.message("create {scenario: 'fleet-action' bot: 'cadet' bot_seats: 1}")
            : BigUpload.SALVOS.against("cadet");
    create.getCreateBuilder().clearSettings();
    watched.putIfAbsent(scene, client.begin(create, ""));
    client.commit(1, 0);
  }

  /** The first to come opens the scene's battle, and the others watch it. */
  private void enter(Scene scene, HeavyClient client) throws IOException {
    String battle;
    synchronized (watched) {
      battle = watched.get(scene);
      if (battle == null) {
        open(scene, client);
        return;
      }
    }
    client.ask("join {battle: '" + battle + "' watch: true}", KindCase.SNAPSHOT);
  }

  /** Many small writes: one seat changes its sheet as often as it may, in every phase. */
  private void change(HeavyClient client) throws IOException, InterruptedException {
    var table = client.ask("create {scenario: 'patrol'}", KindCase.SEATED).getSeated();
    try (var other = new HeavyClient(source, port)) {
      other.ask("account {new_guest {}}", KindCase.WELCOME);
      other.send(
          "join {battle: '%s' invite: '%s'}"
              .formatted(table.getBattle(), table.getInvite().getCode()));
      for (var player : List.of(other, client)) {
        player.send("ready {}");
        player.ask("preview {}", KindCase.PREVIEW);
      }
      for (int phase = 0; ; phase++) {
        int round = phase == 0 ? 1 : (phase + 5) / 6;
        for (int sheet = 0; sheet < 190; sheet++) {
          client.commit(round, phase == 0 ? 0 : phase - 6 * (round - 1));
          count(Scene.CHANGES, "done");
          Thread.sleep(4);
        }
        other.commit(round, phase == 0 ? 0 : phase - 6 * (round - 1));
      }
    }
  }

  private void playOut(HeavyClient client, Scene scene) throws IOException {
    count(scene, "done");
    for (int round = 1; client.playRound(round); round++) {
      count(scene, "done");
    }
  }

  // Just under the limit of 200 messages a second.
  private void flood(
      Scene scene, HeavyClient client, ClientMessage.Builder request, KindCase answer)
      throws IOException, InterruptedException {
    var frame = RawSocket.frame(request);
    while (true) {
      client.send(frame);
      Thread.sleep(6);
      client.await(answer);
      count(scene, "done");
    }
  }

  private long download(Scene scene, String path) throws IOException {
    try (var raw = new RawSocket(source, port, 256 * 1024)) {
      raw.socket().setSoTimeout(120_000);
      raw.socket().getOutputStream().write(RawSocket.request(path, "Connection: close\r\n"));
      var in = raw.socket().getInputStream();
      var status = new String(in.readNBytes(12), US_ASCII);
      if (!status.equals("HTTP/1.1 200")) {
        throw new IOException(status);
      }
      count(scene, "done");
      return in.transferTo(OutputStream.nullOutputStream());
    }
  }

  private HeavyClient signedIn() throws IOException {
    var client = new HeavyClient(source, port);
    try {
      var token = tokens.get(nextGuest.getAndIncrement() % tokens.size());
      client.ask("account {token: '" + token + "'}", KindCase.WELCOME);
      return client;
    } catch (IOException e) {
      client.close();
      throw e;
    }
  }

  private void count(Scene scene, String outcome) {
    outcomes
        .computeIfAbsent(scene, same -> new ConcurrentSkipListMap<>())
        .merge(outcome, 1L, Long::sum);
  }
}
