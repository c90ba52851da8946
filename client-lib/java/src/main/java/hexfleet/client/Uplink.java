package hexfleet.client;

import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.Welcome;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One {@link Link} after another. When one is lost it opens the next, signs in, regains the
 * client's place, and repeats the request that has had no answer.
 */
final class Uplink implements AutoCloseable {
  private static final long FIRST_PAUSE_MILLIS = 100;
  private static final long LONGEST_PAUSE_MILLIS = 5_000;
  private static final Duration OUTAGE_TIMEOUT = Duration.ofMinutes(2);
  private static final Set<String> ENDS_THE_CONNECTION = Set.of("kicked", "banned", "signed-out");
  private static final Set<String> ENDS_THE_PLACE =
      Set.of("seat-moved", "seat-left", "removed", "table-closed", "battle-damaged");
  private static final Set<String> PASSING = Set.of("busy", "too-fast", "server-full");
  private static final ServerMessage SEAT_LOST =
      ServerMessage.newBuilder()
          .setRefusal(
              Refusal.newBuilder()
                  .setCode("removed")
                  .setMessage("You no longer have a seat at this table."))
          .build();

  private final URI server;
  private final Duration patience;
  private volatile Link link;
  private volatile LinkState state = LinkState.CONNECTED;
  private volatile String ending = "";
  private Duration answerTimeout = Duration.ofSeconds(4);
  private Consumer<LinkState> listener = changed -> {};
  private Consumer<String> tokenListener = token -> {};
  private @Nullable Welcome welcome;
  private @Nullable JoinBattle place;
  private boolean seatedOnThisLink;
  private @Nullable ClientMessage unanswered;
  private int asked;
  private boolean mayHaveArrived;
  private boolean lostOnTheWay;
  private long askedAt;
  private @Nullable CompletableFuture<?> waker;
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

  void onNewToken(Consumer<String> newListener) {
    tokenListener = newListener;
  }

  void answerTimeout(Duration timeout) {
    answerTimeout = timeout;
  }

  Optional<Welcome> welcome() {
    return Optional.ofNullable(welcome);
  }

  /** Sends a request, and if that is safe again on each new link, until {@link #settle}. */
  void ask(ClientMessage request) {
    unanswered = request;
    asked = request.getRequest();
    askedAt = System.nanoTime();
    mayHaveArrived = false;
    lostOnTheWay = false;
    if (state != LinkState.RECONNECTING && !link.hasEnded()) {
      send(request);
    }
  }

  void settle() {
    unanswered = null;
  }

  /** False for the late answer to a call that has given up. */
  boolean isAboutPresentCall(ServerMessage message) {
    return message.getRequest() == 0 || (unanswered != null && message.getRequest() == asked);
  }

  /** Sends on the present link only. */
  void tell(ClientMessage message) {
    try {
      link.send(message);
    } catch (IOException lost) {
      // Left for receive to find, after any last word from the server such as "seat-moved".
    }
  }

  /** Empty only once {@code other} is done. */
  @SuppressWarnings("ReferenceEquality")
  Optional<ServerMessage> receive(CompletableFuture<?> other) throws IOException {
    if (other != waker) {
      waker = other;
      other.whenComplete((result, failure) -> link.wake());
    }
    long start = System.nanoTime();
    while (true) {
      if (state == LinkState.CLOSED) {
        throw new EOFException("The link closed: " + ending);
      }
      if (state != LinkState.RECONNECTING && isInDoubt()) {
        throw new UnansweredException();
      }
      Optional<ServerMessage> heard;
      try {
        if (down && other.isDone()) {
          return Optional.empty();
        }
        if (down) {
          reconnect();
        }
        heard = listenOnce(left(start), other);
      } catch (IOException lost) {
        boolean hopeless = !down && link.wasClosedForBadMessage();
        drop();
        if (hopeless || Thread.currentThread().isInterrupted() || left(start).isNegative()) {
          throw lost;
        }
        continue;
      }
      if (heard.isEmpty()) {
        if (other.isDone()) {
          return heard;
        }
        if (left(start).isNegative()) {
          throw new SocketTimeoutException(
              "The server sent nothing for " + patience.toSeconds() + " s");
        }
      } else if (isWorthRetrying(heard.get(), start)) {
        mayHaveArrived &= heard.get().getRequest() != asked;
        drop();
      } else {
        return Optional.of(note(heard.get()));
      }
    }
  }

  @Override
  public void close() {
    end("this client was closed");
  }

  /** Empty if the link is only quiet. A ping tells that from one that is frozen. */
  private Optional<ServerMessage> listenOnce(Duration most, Future<?> other) throws IOException {
    Duration timeout = outageInForce ? OUTAGE_TIMEOUT : answerTimeout;
    if (most.compareTo(timeout) < 0) {
      return link.poll(most.plusMillis(1), other);
    }
    Optional<ServerMessage> heard = link.poll(timeout.dividedBy(2), other);
    if (heard.isEmpty() && !other.isDone()) {
      link.ping();
      heard = link.poll(timeout.dividedBy(2), other);
      if (heard.isEmpty() && !other.isDone() && link.isPingUnanswered()) {
        throw new SocketTimeoutException("The link is frozen");
      }
    }
    return heard;
  }

  private boolean isWorthRetrying(ServerMessage message, long start) {
    String code = message.getRefusal().getCode();
    return (state == LinkState.RECONNECTING ? PASSING.contains(code) : code.equals("busy"))
        && !left(unanswered == null ? start : askedAt).isNegative();
  }

  private boolean isInDoubt() {
    return unanswered != null && lostOnTheWay && !Requests.isSafeToRepeat(unanswered);
  }

  /** Returns the message, or the refusal that it amounts to. */
  private ServerMessage note(ServerMessage message) {
    switch (message.getKindCase()) {
      case WELCOME -> welcomed(message.getWelcome());
      case SEATED -> {
        seatedOnThisLink = true;
        place = JoinBattle.newBuilder().setBattle(message.getSeated().getBattle()).build();
      }
      case SNAPSHOT -> {
        if (place != null && !place.getWatch() && !seatedOnThisLink) {
          end(SEAT_LOST.getRefusal().getMessage());
          return SEAT_LOST;
        }
        arrive();
      }
      case REFUSAL -> refused(message.getRefusal());
      case OUTAGE -> outage(!message.getOutage().getMessage().isEmpty());
      default -> pauseMillis = FIRST_PAUSE_MILLIS;
    }
    return message;
  }

  private void welcomed(Welcome latest) {
    String before = welcome == null ? latest.getToken() : welcome.getToken();
    welcome = latest.getToken().isEmpty() ? latest.toBuilder().setToken(before).build() : latest;
    if (!welcome.getToken().equals(before)) {
      tokenListener.accept(welcome.getToken());
    }
    if (state == LinkState.RECONNECTING && place == null) {
      resume();
    }
  }

  private void arrive() {
    ClientMessage request = unanswered;
    if (place == null && request != null && request.hasJoin()) {
      place =
          JoinBattle.newBuilder().setBattle(request.getJoin().getBattle()).setWatch(true).build();
    }
    if (request != null && (request.hasJoin() || request.hasCreate())) {
      // This snapshot answers it, whether it was sent on this link or an earlier one.
      unanswered = null;
    }
    if (state == LinkState.RECONNECTING) {
      resume();
    }
    if (unanswered == null) {
      pauseMillis = FIRST_PAUSE_MILLIS;
    }
  }

  private void refused(Refusal refusal) {
    String code = refusal.getCode();
    if (state == LinkState.RECONNECTING && PASSING.contains(code)) {
      drop();
    } else if (state == LinkState.RECONNECTING
        || ENDS_THE_CONNECTION.contains(code)
        || (place != null && ENDS_THE_PLACE.contains(code))) {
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
    lostOnTheWay = mayHaveArrived;
    seatedOnThisLink = false;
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
      return;
    }
    if (welcome != null) {
      tell(Identity.token(welcome.getToken()).message());
    }
    if (place != null) {
      tell(ClientMessage.newBuilder().setJoin(place).build());
    } else if (welcome == null) {
      resume();
    }
  }

  private void resume() {
    become(outageInForce ? LinkState.OUTAGE : LinkState.CONNECTED);
    if (unanswered != null && !isInDoubt()) {
      send(unanswered);
    }
  }

  private void send(ClientMessage request) {
    mayHaveArrived = true;
    tell(request);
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
