package hexfleet.app.soak;

import hexfleet.client.Identity;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.protocol.messages.Resync;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The bad clients of a soak. Each one that the server drops is replaced. */
final class Nuisances implements AutoCloseable {
  private static final int SILENT = 1_000;
  static final int DEAF = 100;
  private static final int FLOOD_LENGTH = 5_000;
  private static final byte[] RESYNC =
      RawSocket.frame(ClientMessage.newBuilder().setResync(Resync.getDefaultInstance()));

  private interface Opening {
    void make(RawSocket socket) throws IOException;
  }

  private interface Upkeep {
    boolean keeps(RawSocket socket) throws IOException;
  }

  private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(4);
  private final Map<String, Integer> opened = new ConcurrentSkipListMap<>();
  private final int port;
  private final String battle;
  private final String token;

  /** The token is that of the account that floods the server with tables. */
  Nuisances(int port, String battle, String token) {
    this.token = token;
    this.port = port;
    this.battle = battle;
    keep("silent", SILENT / 2, 10, socket -> {}, RawSocket::drain);
    keep("silent after the handshake", SILENT / 2, 20, RawSocket::upgrade, RawSocket::drain);
    keep(
        "deaf spectator",
        DEAF,
        30,
        this::spectate,
        socket -> {
          // Diffs alone would take hours to fill the kernel's buffers and then the server's queue.
          socket.send(RESYNC, 5);
          return true;
        });
    var preview = ClientMessage.newBuilder().setPreview(PreviewRequest.newBuilder().setFocus(1));
    var create =
        ClientMessage.newBuilder().setCreate(CreateBattle.newBuilder().setScenario("patrol"));
    flood("ping", 40, RawSocket::upgrade, RawSocket.PING);
    flood("garbage", 50, RawSocket::upgrade, RawSocket.GARBAGE);
    flood("preview", 60, this::spectate, RawSocket.frame(preview));
    flood("resync", 70, this::spectate, RESYNC);
    flood("create", 80, this::signIn, RawSocket.frame(create));
    flood(
        "guest",
        100,
        RawSocket::upgrade,
        RawSocket.frame(Identity.guest("").message().toBuilder()));
    flood("HTTP", 90, socket -> {}, RawSocket.request("/", ""));
  }

  /** How many connections of each kind have been made. */
  Map<String, Integer> opened() {
    return opened;
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private void signIn(RawSocket socket) throws IOException {
    socket.upgrade();
    socket.send(RawSocket.frame(Identity.token(token).message().toBuilder()), 1);
  }

  private void spectate(RawSocket socket) throws IOException {
    socket.upgrade();
    var join = JoinBattle.newBuilder().setBattle(battle);
    socket.send(RawSocket.frame(ClientMessage.newBuilder().setJoin(join)), 1);
  }

  /** One burst a connection, left unread for a second, and a new connection every two. */
  private void flood(String kind, int source, Opening opening, byte[] message) {
    keep(
        kind + " flood",
        1,
        source,
        socket -> {
          opening.make(socket);
          socket.send(message, FLOOD_LENGTH);
        },
        socket -> false);
  }

  /** Keeps so many sockets open, from four addresses, looking at each once a second. */
  private void keep(String kind, int count, int firstSource, Opening opening, Upkeep upkeep) {
    var sockets = new RawSocket[count];
    opened.put(kind, 0);
    Runnable round =
        () -> {
          for (int index = 0; index < count; index++) {
            try {
              if (sockets[index] == null) {
                sockets[index] = new RawSocket(firstSource + index % 4, port);
                opening.make(sockets[index]);
                opened.merge(kind, 1, Integer::sum);
              } else if (!upkeep.keeps(sockets[index])) {
                discard(sockets, index);
              }
            } catch (IOException dropped) {
              discard(sockets, index);
            }
          }
        };
    threads.scheduleWithFixedDelay(round, 0, 1, TimeUnit.SECONDS);
  }

  private static void discard(RawSocket[] sockets, int index) {
    try (var unused = sockets[index]) {
      sockets[index] = null;
    } catch (IOException alreadyBroken) {
      // It is being thrown away.
    }
  }
}
