package hexfleet.app.load;

import hexfleet.protocol.messages.ServerMessage;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Stands before a server on loopback. One diff to its first client, which is a table's owner, meets
 * with a mishap: the one that opens phase 3.
 */
public final class Relay implements AutoCloseable {
  public static final int STALL_MILLIS = 2_000;
  private static final int END_OF_HEADERS = 0x0d0a0d0a;
  private static final int BINARY_FRAME = 0x82;
  private static final int LENGTH_FOLLOWS = 126;

  public enum Mishap {
    /** It arrives under the number after its own, as it would if one before it had been lost. */
    LOSE,
    HANG_UP,
    STALL
  }

  private final ServerSocket door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Mishap mishap;

  public Relay(int serverPort, Mishap mishap) throws IOException {
    this.mishap = mishap;
    var unused =
        threads.submit(
            () -> {
              for (boolean first = true; ; first = false) {
                join(door.accept(), new Socket(door.getInetAddress(), serverPort), first);
              }
            });
  }

  public int port() {
    return door.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    door.close();
    threads.shutdownNow();
  }

  private void join(Socket client, Socket server, boolean unlucky) throws IOException {
    client.setTcpNoDelay(true);
    server.setTcpNoDelay(true);
    var unusedUp = threads.submit(() -> pass(client, server, false));
    var unusedDown = threads.submit(() -> pass(server, client, unlucky));
  }

  private long pass(Socket from, Socket to, boolean unlucky) throws Exception {
    try (from;
        to) {
      var in = new DataInputStream(from.getInputStream());
      var out = new DataOutputStream(to.getOutputStream());
      return !unlucky || interfere(in, out) ? in.transferTo(out) : 0;
    }
  }

  /** False if it should now hang up. */
  private boolean interfere(DataInputStream in, DataOutputStream out) throws Exception {
    for (int last = 0; last != END_OF_HEADERS; ) {
      last = last << 8 | in.readUnsignedByte();
      out.write(last);
    }
    boolean met = false;
    while (!met) {
      int kind = in.readUnsignedByte();
      int length = in.readUnsignedByte();
      var body = in.readNBytes(length == LENGTH_FOLLOWS ? in.readUnsignedShort() : length);
      var message = ServerMessage.parseFrom(kind == BINARY_FRAME ? body : new byte[0]).toBuilder();
      met = message.getDiff().getChanges().getPhase() == 3;
      if (met && mishap == Mishap.HANG_UP) {
        return false;
      } else if (met && mishap == Mishap.STALL) {
        Thread.sleep(STALL_MILLIS);
      } else if (met) {
        message.getDiffBuilder().setNumber(message.getDiff().getNumber() + 1);
        body = message.build().toByteArray();
      }
      out.write(kind);
      if (body.length < LENGTH_FOLLOWS) {
        out.write(body.length);
      } else {
        out.write(LENGTH_FOLLOWS);
        out.writeShort(body.length);
      }
      out.write(body);
    }
    return true;
  }
}
