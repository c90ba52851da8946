package hexfleet.client;

import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ServerMessage;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One {@link Link} after another. When one is lost it opens the next, regains the client's place,
 * and repeats the request that has had no answer.
 */
final class Uplink implements AutoCloseable {
  private static final long FIRST_PAUSE_MILLIS = 100;
  private static final long LONGEST_PAUSE_MILLIS = 5_000;
  private static final Duration OUTAGE_TIMEOUT = Duration.ofMinutes(2);
  private static final Set<String> FINAL_REFUSALS =
      Set.of("seat-moved", "no-such-battle", "battle-damaged");

  private final URI server;
  private final Duration patience;
  private volatile Link link;
  private volatile LinkState state = LinkState.CONNECTED;
  private volatile String ending = "";
  private Duration answerTimeout = Duration.ofSeconds(4);
  private Consumer<LinkState> listener = changed -> {};
  private @Nullable JoinBattle place;
  private @Nullable ClientMessage unanswered;
  private long askedAt;
  private boolean down;
  private boolean outageInForce;
  private long pauseMillis = FIRST_PAUSE_MILLIS;

  Uplink(URI server, Duration patience) throws IOException {
    this.server = server;
    this.patience = patience;
    this.link = new Link(server);
  }

  LinkState state() {
    return state;
  }

  void listen(Consumer<LinkState> newListener) {
    listener = newListener;
  }

  void answerTimeout(Duration timeout) {
    answerTimeout = timeout;
  }

  /** Sends a request, and again on each new link until {@link #settle}. */
  void ask(ClientMessage request) {
    unanswered = request;
    askedAt = System.nanoTime();
    if (state != LinkState.RECONNECTING) {
      tell(request);
    }
  }

  void settle() {
    unanswered = null;
  }

  /** Sends on the present link only. */
  void tell(ClientMessage message) {
    try {
      link.send(message);
    } catch (IOException lost) {
      // Left for receive to find, after any last word from the server such as "seat-moved".
    }
  }

  ServerMessage receive() throws IOException {
    long start = System.nanoTime();
    while (true) {
      if (state == LinkState.CLOSED) {
        throw new EOFException("The link closed: " + ending);
      }
      Optional<ServerMessage> heard;
      try {
        if (down) {
          reconnect();
        }
        heard = listenOnce(left(start));
      } catch (IOException lost) {
        boolean hopeless = !down && link.wasClosedForBadMessage();
        drop();
        if (hopeless || Thread.currentThread().isInterrupted() || left(start).isNegative()) {
          throw lost;
        }
        continue;
      }
      if (heard.isEmpty()) {
        if (left(start).isNegative()) {
          throw new SocketTimeoutException(
              "The server sent nothing for " + patience.toSeconds() + " s");
        }
      } else if (isWorthRetrying(heard.get(), start)) {
        drop();
      } else {
        note(heard.get());
        return heard.get();
      }
    }
  }

  @Override
  public void close() {
    end("this client was closed");
  }

  /** Empty if the link is only quiet. A ping tells that from one that is frozen. */
  private Optional<ServerMessage> listenOnce(Duration most) throws IOException {
    Duration timeout = outageInForce ? OUTAGE_TIMEOUT : answerTimeout;
    if (most.compareTo(timeout) < 0) {
      return link.poll(most.plusMillis(1));
    }
    Optional<ServerMessage> heard = link.poll(timeout.dividedBy(2));
    if (heard.isEmpty()) {
      link.ping();
      heard = link.poll(timeout.dividedBy(2));
      if (heard.isEmpty() && link.isPingUnanswered()) {
        throw new SocketTimeoutException("The link is frozen");
      }
    }
    return heard;
  }

  private boolean isWorthRetrying(ServerMessage message, long start) {
    return message.getRefusal().getCode().equals("busy")
        && !left(unanswered == null ? start : askedAt).isNegative();
  }

  private void note(ServerMessage message) {
    switch (message.getKindCase()) {
      case SEATED -> {
        if (place == null) {
          // The token now does the work of the request, which must not be made twice.
          unanswered = null;
        }
        place =
            JoinBattle.newBuilder()
                .setBattle(message.getSeated().getBattle())
                .setToken(message.getSeated().getToken())
                .build();
      }
      case SNAPSHOT -> arrive();
      case REFUSAL -> refused(message.getRefusal());
      case OUTAGE -> outage(!message.getOutage().getMessage().isEmpty());
      default -> pauseMillis = FIRST_PAUSE_MILLIS;
    }
  }

  private void arrive() {
    ClientMessage request = unanswered;
    if (place == null && request != null && request.hasJoin()) {
      place = request.getJoin();
    } else if (state == LinkState.RECONNECTING) {
      resume();
    }
    if (unanswered == null) {
      pauseMillis = FIRST_PAUSE_MILLIS;
    }
  }

  private void refused(Refusal refusal) {
    if (state == LinkState.RECONNECTING && refusal.getCode().equals("busy")) {
      drop();
    } else if (state == LinkState.RECONNECTING
        || (place != null && FINAL_REFUSALS.contains(refusal.getCode()))) {
      end(refusal.getMessage());
    }
  }

  private void outage(boolean inForce) {
    outageInForce = inForce;
    if (state != LinkState.RECONNECTING) {
      become(inForce ? LinkState.OUTAGE : LinkState.CONNECTED);
    }
  }

  private void drop() {
    link.close();
    down = true;
    outageInForce = false;
    become(LinkState.RECONNECTING);
  }

  private void reconnect() throws IOException {
    try {
      // At random, so that a restarted server's clients do not all come back at once.
      Thread.sleep(ThreadLocalRandom.current().nextLong(pauseMillis / 2, pauseMillis + 1));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
    pauseMillis = Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS);
    link = new Link(server, answerTimeout);
    down = false;
    if (state == LinkState.CLOSED) {
      link.close();
    } else if (place == null) {
      resume();
    } else {
      tell(ClientMessage.newBuilder().setJoin(place).build());
    }
  }

  private void resume() {
    become(outageInForce ? LinkState.OUTAGE : LinkState.CONNECTED);
    if (unanswered != null) {
      tell(unanswered);
    }
  }

  private void end(String why) {
    ending = why;
    become(LinkState.CLOSED);
    link.close();
  }

  // Synchronised because another thread may close the client, and nothing may undo that.
  private synchronized void become(LinkState next) {
    if (state != next && state != LinkState.CLOSED) {
      state = next;
      listener.accept(next);
    }
  }

  private Duration left(long since) {
    return patience.minusNanos(System.nanoTime() - since);
  }
}
