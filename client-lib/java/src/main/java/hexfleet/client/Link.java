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
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A WebSocket to a server, as whole protocol messages. Most programs want {@link BattleClient}. */
public final class Link implements AutoCloseable {
  private static final HttpClient HTTP = HttpClient.newHttpClient();
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  // The wrong type of frame, a payload that does not parse, and a message too big.
  private static final Set<Integer> BAD_MESSAGE = Set.of(1003, 1007, 1009);

  private final Deque<ServerMessage> inbox = new ArrayDeque<>();
  private final WebSocket socket;
  private @Nullable String ending;
  private volatile int closeStatus;
  private volatile boolean pingUnanswered;

  /**
   * Connects.
   *
   * @param server the server's {@code http} or {@code https} address, with any sub-path
   */
  public Link(URI server) throws IOException {
    this(server, TIMEOUT);
  }

  Link(URI server, Duration connectTimeout) throws IOException {
    String base = server.toString().replaceFirst("^http", "ws").replaceFirst("/?(#.*)?$", "/");
    socket =
        await(
            HTTP.newWebSocketBuilder()
                .connectTimeout(connectTimeout)
                .buildAsync(URI.create(base + "ws"), new Receiver()));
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
    return poll(patience, new CompletableFuture<>())
        .orElseThrow(
            () ->
                new SocketTimeoutException(
                    "The server sent nothing for " + patience.toSeconds() + " s"));
  }

  /** As {@link #receive}, but empty if nothing comes in time, or once {@code other} is done. */
  synchronized Optional<ServerMessage> poll(Duration patience, Future<?> other) throws IOException {
    long deadline = System.nanoTime() + patience.toNanos();
    try {
      while (inbox.isEmpty()) {
        if (ending != null) {
          throw new EOFException("The link closed: " + ending);
        }
        long left = deadline - System.nanoTime();
        if (left <= 0 || other.isDone()) {
          return Optional.empty();
        }
        TimeUnit.NANOSECONDS.timedWait(this, left);
      }
      return Optional.of(inbox.remove());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  /** Makes a waiting {@link #poll} look again at what else it waits for. */
  synchronized void wake() {
    notifyAll();
  }

  synchronized boolean hasEnded() {
    return ending != null;
  }

  void ping() throws IOException {
    pingUnanswered = true;
    var unused = await(socket.sendPing(ByteBuffer.allocate(0)));
  }

  /** Part of a long message counts as an answer, since the pong may be queued behind the rest. */
  boolean isPingUnanswered() {
    return pingUnanswered;
  }

  /** Whether the server hung up over a message, which it would do again if that were resent. */
  boolean wasClosedForBadMessage() {
    return BAD_MESSAGE.contains(closeStatus);
  }

  @Override
  public void close() {
    socket.abort();
    end("it was closed at this end");
  }

  private synchronized void end(String why) {
    if (ending == null) {
      ending = why;
    }
    notifyAll();
  }

  private synchronized void deliver(ServerMessage message) {
    if (ending == null) {
      inbox.add(message);
      notifyAll();
    }
  }

  private static WebSocket await(CompletableFuture<WebSocket> step) throws IOException {
    try {
      return step.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw new SocketTimeoutException("The link is frozen");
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
      pingUnanswered = false;
      byte[] part = new byte[data.remaining()];
      data.get(part);
      parts.writeBytes(part);
      if (last) {
        try {
          deliver(ServerMessage.parseFrom(parts.toByteArray()));
        } catch (InvalidProtocolBufferException e) {
          onError(from, e);
        }
        parts.reset();
      }
      from.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onPong(WebSocket from, ByteBuffer data) {
      pingUnanswered = false;
      from.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
      closeStatus = status;
      end(status + " " + reason);
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
      end(error.toString());
    }
  }
}
