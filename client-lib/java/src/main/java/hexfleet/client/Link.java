package hexfleet.client;

import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ServerMessage;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A WebSocket to a server, as whole protocol messages. Most programs want {@link BattleClient}. */
public final class Link implements AutoCloseable {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  private final BlockingQueue<Optional<ServerMessage>> inbox = new LinkedBlockingQueue<>();
  private final WebSocket socket;
  private volatile String ending = "";

  /**
   * Connects.
   *
   * @param server the server's {@code http} or {@code https} address
   */
  public Link(URI server) throws IOException {
    String base = server.toString().replaceFirst("^http", "ws").replaceFirst("/?(#.*)?$", "/");
    socket = await(HTTP.newWebSocketBuilder().buildAsync(URI.create(base + "ws"), new Receiver()));
  }

  /** Sends one message. */
  public void send(ClientMessage message) throws IOException {
    var unused = await(socket.sendBinary(ByteBuffer.wrap(message.toByteArray()), true));
  }

  /**
   * Waits for the next message.
   *
   * @throws SocketTimeoutException if none comes in time
   * @throws EOFException if the link has closed
   */
  public ServerMessage receive(Duration patience) throws IOException {
    try {
      Optional<ServerMessage> next = inbox.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
      if (next == null) {
        throw new SocketTimeoutException(
            "The server sent nothing for " + patience.toSeconds() + " s");
      }
      if (next.isEmpty()) {
        inbox.add(next);
      }
      return next.orElseThrow(() -> new EOFException("The link closed: " + ending));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  @Override
  public void close() {
    socket.abort();
  }

  private static WebSocket await(CompletableFuture<WebSocket> step) throws IOException {
    try {
      return step.get();
    } catch (ExecutionException e) {
      throw new IOException("The link failed: " + e.getCause(), e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  private final class Receiver implements WebSocket.Listener {
    private final ByteArrayOutputStream parts = new ByteArrayOutputStream();

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket from, ByteBuffer data, boolean last) {
      byte[] part = new byte[data.remaining()];
      data.get(part);
      parts.writeBytes(part);
      if (last) {
        try {
          inbox.add(Optional.of(ServerMessage.parseFrom(parts.toByteArray())));
        } catch (InvalidProtocolBufferException e) {
          onError(from, e);
        }
        parts.reset();
      }
      from.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      end(status + " " + reason);
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      end(error.toString());
    }

    private void end(String why) {
      ending = why;
      inbox.add(Optional.empty());
    }
  }
}
