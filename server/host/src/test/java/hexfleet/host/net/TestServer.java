package hexfleet.host.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.protobuf.ByteString;
import hexfleet.client.BattleClient;
import hexfleet.client.Link;
import hexfleet.client.RefusedException;
import hexfleet.host.Stock;
import hexfleet.host.content.Library;
import hexfleet.host.lobby.Lobby;
import hexfleet.host.people.Quotas;
import hexfleet.host.replay.CommittedDice;
import hexfleet.host.room.Budgets;
import hexfleet.host.store.Database;
import hexfleet.host.store.Sqlite;
import hexfleet.host.store.Store;
import hexfleet.host.store.TestDatabase;
import hexfleet.host.store.Transfer;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ShipOrders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A real server and database on loopback for one test, with fixed dice and a clock that the test
 * moves. The database is SQLite, or PostgreSQL with -Dhexfleet.store=postgres.
 */
public final class TestServer implements AfterEachCallback {
  public static final Duration PATIENCE = Duration.ofSeconds(30);
  public static final boolean ON_POSTGRES = "postgres".equals(System.getProperty("hexfleet.store"));
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  private final List<AutoCloseable> opened = new CopyOnWriteArrayList<>();
  private final URI publicUrl;
  private final Path data;
  private TestDatabase postgres = ON_POSTGRES ? new TestDatabase() : null;
  private Store store;
  private Server server;
  private int port;

  /** These two take effect at the next start. */
  public Library library;

  public Quotas quotas = new Quotas(Quotas.CONNECTIONS, Quotas.BATTLES_AN_HOUR, 10_000);

  /** So does this, which may change anything else. */
  public Consumer<Settings> tuning = settings -> {};

  public volatile Instant now = Instant.EPOCH;
  volatile boolean clockFails;

  public TestServer() {
    this(Stock.LIBRARY, null);
  }

  public TestServer(Library library, URI publicUrl) {
    this.library = library;
    this.publicUrl = publicUrl;
    try {
      data = Files.createTempDirectory("hexfleet-test");
      start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The two seats of a battle at deployment. */
  public record Duel(BattleClient first, BattleClient second, String id) {}

  /** On the same port and database as before. */
  public void start() throws IOException {
    store = new Store(database(), false);
    var settings = new Settings();
    settings.address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    settings.publicUrl = publicUrl;
    settings.quotas = quotas;
    settings.diceSecrets = this::secret;
    settings.clock = () -> clockFails ? Instant.MAX.plusSeconds(1) : now;
    settings.uptime = () -> now;
    tuning.accept(settings);
    server = new Server(settings, library, store);
    port = server.port();
  }

  public void stop() throws IOException {
    server.close();
    store.close();
  }

  /** Waits for every write that has been asked for, which a restart would otherwise drop. */
  public void flush() {
    store.change(db -> 0).join();
  }

  public void restart() throws IOException {
    stop();
    start();
  }

  /** The dice secret of all its battles. */
  public ByteString secret() {
    return CommittedDice.seededSecret(1, 0);
  }

  public Path data() {
    return data;
  }

  public Database database() {
    return ON_POSTGRES ? postgres.postgres() : new Sqlite(data);
  }

  /** Restarts it on a stored data folder, such as "format-1", or on a transfer of that. */
  public void restartOn(String fixture) throws IOException {
    stop();
    try (var in = getClass().getResourceAsStream("/" + fixture + "/" + Sqlite.FILE)) {
      Files.write(data.resolve(Sqlite.FILE), in.readAllBytes());
    }
    if (ON_POSTGRES) {
      postgres.close();
      postgres = new TestDatabase();
      Transfer.copy(data, postgres.postgres());
    }
    start();
  }

  /** All that is stored, a character for each byte. It restarts the server. */
  public String stored() throws IOException {
    restart();
    if (!ON_POSTGRES) {
      return Files.readString(data.resolve(Sqlite.FILE), ISO_8859_1);
    }
    try (var db = database().open()) {
      return rowsOf(db);
    }
  }

  /** It differs once any row has been written since this connection last asked. */
  static int version(Handle db) {
    return ON_POSTGRES
        ? rowsOf(db).hashCode()
        : db.select("PRAGMA data_version").mapTo(Integer.class).one();
  }

  // Each with the transaction that wrote it. Every commit is counted in writers, even an empty one.
  private static String rowsOf(Handle db) {
    var all = new StringBuilder();
    var tables =
        db.select(
            "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'writers' ORDER BY 1");
    for (var table : tables.mapTo(String.class).list()) {
      for (var row : db.select("SELECT xmin::text, * FROM " + table).mapToMap().list()) {
        for (var value : row.values()) {
          all.append(value instanceof byte[] bytes ? new String(bytes, ISO_8859_1) : value);
        }
      }
    }
    return all.toString();
  }

  /** Nothing can be written until it is closed. */
  public AutoCloseable outage() {
    if (ON_POSTGRES) {
      var db = database().open();
      db.execute("ALTER TABLE battle_records RENAME TO out_of_reach");
      return () -> {
        db.execute("ALTER TABLE out_of_reach RENAME TO battle_records");
        db.close();
      };
    }
    var db = database().open();
    db.execute("BEGIN IMMEDIATE");
    return db;
  }

  public URI address() {
    return URI.create("http://127.0.0.1:" + port);
  }

  public Budgets budgets() {
    return server.budgets();
  }

  public Lobby lobby() {
    return server.lobby();
  }

  /** Deletes what has been kept long enough, as it does each hour. */
  public void sweep() {
    server.sweep().join();
  }

  /** Gives their address. */
  public URI serveMetrics() throws IOException {
    return URI.create(
        "http://127.0.0.1:"
            + server.serveMetrics(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
            + "/metrics");
  }

  public HttpResponse<byte[]> get(String path) throws IOException, InterruptedException {
    return HTTP.send(
        HttpRequest.newBuilder(address().resolve(path)).timeout(PATIENCE).build(),
        HttpResponse.BodyHandlers.ofByteArray());
  }

  public BattleClient client() throws IOException {
    var client = closing(new BattleClient(address(), PATIENCE));
    client.diceValue(new byte[] {7});
    return client;
  }

  public Link link() throws IOException {
    return closing(new Link(address()));
  }

  public Socket socket() throws IOException {
    var socket = closing(new Socket(InetAddress.getLoopbackAddress(), port));
    socket.setSoTimeout((int) PATIENCE.toMillis());
    return socket;
  }

  public BattleClient join(JoinBattle.Builder request) throws IOException {
    var client = client();
    client.join(request.build());
    return client;
  }

  public BattleClient watch(String battle) throws IOException {
    return join(JoinBattle.newBuilder().setBattle(battle));
  }

  /** A client for every seat of a new battle, once it has begun. */
  public List<BattleClient> seatAll(String scenario) throws IOException {
    var clients = new ArrayList<>(List.of(client()));
    var seated = clients.get(0).create(CreateBattle.newBuilder().setScenario(scenario).build());
    while (clients.size() < clients.get(0).state().getSeats().getSeatsCount()) {
      clients.add(
          join(
              JoinBattle.newBuilder()
                  .setBattle(seated.getBattle())
                  .setInvite(seated.getInvite().getCode())));
    }
    for (var client : clients) {
      client.await(state -> !state.getMustering());
    }
    return clients;
  }

  public Duel duel() throws IOException {
    var seats = seatAll("line-of-battle");
    return new Duel(seats.get(0), seats.get(1), seats.get(0).seat().getBattle());
  }

  /** Brings a client up to date, since a preview is answered after all that was sent before it. */
  public static BattleState latest(BattleClient client) throws IOException {
    client.preview(List.of(), 0);
    return client.state();
  }

  /** A sheet that sets the next round's speed of the first ship. */
  public static List<ShipOrders> slowingFirstShip(BattleClient client, int speed) {
    var ship = client.state().getShips(0);
    return List.of(
        ShipOrders.newBuilder()
            .setShip(ship.getId())
            .setStanding(ship.getBridge().getStanding().toBuilder().setSpeed(speed))
            .build());
  }

  public static Refusal refusal(org.junit.jupiter.api.function.Executable request) {
    return org.junit.jupiter.api.Assertions.assertThrows(RefusedException.class, request).refusal();
  }

  public <T extends AutoCloseable> T closing(T thing) {
    opened.add(thing);
    return thing;
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    for (var thing : opened) {
      thing.close();
    }
    stop();
    if (ON_POSTGRES) {
      postgres.close();
    }
    try (var files = Files.walk(data)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}
