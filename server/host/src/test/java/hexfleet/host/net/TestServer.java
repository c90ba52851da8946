package hexfleet.host.net;

import hexfleet.client.BattleClient;
import hexfleet.client.Link;
import hexfleet.client.RefusedException;
import hexfleet.host.Stock;
import hexfleet.host.content.Library;
import hexfleet.host.lobby.Lobby;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Refusal;
import hexfleet.rules.dice.Chance;
import hexfleet.rules.dice.KeyedChance;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A real server on loopback for one test, with seeded dice and a clock that the test moves. */
final class TestServer implements AfterEachCallback {
  static final Duration PATIENCE = Duration.ofSeconds(30);

  private final List<AutoCloseable> opened = new CopyOnWriteArrayList<>();
  private final Server server;
  volatile Instant now = Instant.EPOCH;
  volatile Supplier<Chance> dice = () -> KeyedChance.seeded(1, 0);

  TestServer() {
    this(Stock.LIBRARY, null);
  }

  TestServer(Library library, URI publicUrl) {
    try {
      server =
          new Server(
              new Server.Settings(
                  new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                  publicUrl,
                  library,
                  () -> dice.get(),
                  () -> now));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The two seats of a battle that has just been opened. */
  record Duel(BattleClient first, BattleClient second, String id) {}

  URI address() {
    return URI.create("http://127.0.0.1:" + server.port());
  }

  Lobby lobby() {
    return server.lobby();
  }

  BattleClient client() throws IOException {
    return closing(new BattleClient(address(), PATIENCE));
  }

  Link link() throws IOException {
    return closing(new Link(address()));
  }

  Socket socket() throws IOException {
    var socket = closing(new Socket(InetAddress.getLoopbackAddress(), server.port()));
    socket.setSoTimeout((int) PATIENCE.toMillis());
    return socket;
  }

  BattleClient join(JoinBattle.Builder request) throws IOException {
    var client = client();
    client.join(request.build());
    return client;
  }

  BattleClient watch(String battle) throws IOException {
    return join(JoinBattle.newBuilder().setBattle(battle));
  }

  /** A client for every seat of a new battle. */
  List<BattleClient> seatAll(String scenario) throws IOException {
    var clients = new ArrayList<>(List.of(client()));
    var seated =
        clients
            .get(0)
            .create(CreateBattle.newBuilder().setScenario(scenario).setName("Creator").build());
    for (var invite : seated.getInvitesList()) {
      clients.add(
          join(JoinBattle.newBuilder().setBattle(seated.getBattle()).setInvite(invite.getCode())));
    }
    return clients;
  }

  Duel duel() throws IOException {
    var seats = seatAll("line-of-battle");
    return new Duel(seats.get(0), seats.get(1), seats.get(0).seat().getBattle());
  }

  /** Brings a client up to date, since a preview is answered after all that was sent before it. */
  static BattleState latest(BattleClient client) throws IOException {
    client.preview(List.of(), 0);
    return client.state();
  }

  static Refusal refusal(org.junit.jupiter.api.function.Executable request) {
    return org.junit.jupiter.api.Assertions.assertThrows(RefusedException.class, request).refusal();
  }

  private <T extends AutoCloseable> T closing(T thing) {
    opened.add(thing);
    return thing;
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    for (var thing : opened) {
      thing.close();
    }
    server.close();
  }
}
