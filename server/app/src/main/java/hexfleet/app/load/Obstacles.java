package hexfleet.app.load;

import hexfleet.protocol.messages.Refusal;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshakeException;
import java.net.ConnectException;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.channels.ClosedChannelException;

/** A sentence for each thing that stops a run. */
final class Obstacles {
  private static final String RAISE =
      " Start the server with --max-connections-per-address 1000000"
          + " --max-new-battles-per-hour 1000000 --max-new-guests-per-hour 1000000";

  private Obstacles() {}

  static String of(Refusal refusal) {
    return switch (refusal.getCode()) {
      case "too-many-guests" -> "This address has reached its limit of new guests." + RAISE;
      case "too-many-battles" -> "This address has reached its limit of new battles." + RAISE;
      case "too-fast" -> "Battles end faster than an account may take seats. Lower --rate.";
      default -> "The server refused with " + refusal.getCode() + ": " + refusal.getMessage();
    };
  }

  /** For a connection that never became a WebSocket. */
  static String of(Throwable why, URI server) {
    if (why instanceof ConnectException || why instanceof UnknownHostException) {
      return "Nothing answers at " + server + ".";
    } else if (why instanceof WebSocketClientHandshakeException handshake
        && handshake.response() != null) {
      HttpResponseStatus status = handshake.response().status();
      return status.equals(HttpResponseStatus.TOO_MANY_REQUESTS)
          ? "This address has reached its limit of connections." + RAISE
          : server + " answered " + status.code() + ", and not as a Hexfleet server does.";
    } else if (why instanceof ClosedChannelException || why instanceof SocketException) {
      return "The server hung up on a new connection, as it does at an address's limit." + RAISE;
    }
    Throwable root = why;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    return "Cannot connect to " + server + ": " + root.getMessage();
  }
}
