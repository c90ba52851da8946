package hexfleet.client;

import static java.util.Objects.requireNonNull;

import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Catalogue;
import hexfleet.protocol.messages.CatalogueRequest;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.protocol.messages.Resync;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.protocol.messages.Until;
import hexfleet.protocol.messages.Withdraw;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One player's or spectator's place in a battle. Every call blocks until the server answers, and
 * the state moves on only during calls, so use it from one thread.
 *
 * <pre>{@code
 * try (BattleClient client = new BattleClient(URI.create("http://127.0.0.1:8080"))) {
 *   client.create(CreateBattle.newBuilder().setScenario("patrol").setBot("cadet").addBotSeats(1).build());
 *   while (client.awaitTurn()) {
 *     client.commit(Until.UNTIL_CONTACT, List.of());
 *   }
 * }
 * }</pre>
 */
public final class BattleClient implements AutoCloseable {
  private final Link link;
  private final Duration patience;
  private Consumer<ServerMessage> listener = message -> {};
  private BattleState state = BattleState.getDefaultInstance();
  private @Nullable Seated seated;
  private int number;
  private boolean resyncing;
  private int revision;

  /** Connects, and will wait up to a day for any one message. */
  public BattleClient(URI server) throws IOException {
    this(server, Duration.ofDays(1));
  }

  /** Connects. A call that hears nothing for {@code patience} throws. */
  public BattleClient(URI server, Duration patience) throws IOException {
    this.link = new Link(server);
    this.patience = patience;
  }

  /** Hears every message from the server, once the state has taken it in. */
  public void listen(Consumer<ServerMessage> newListener) {
    listener = newListener;
  }

  /** The scenarios, options and bots on offer. */
  public Catalogue catalogue() throws IOException {
    return ask(
            ClientMessage.newBuilder().setCatalogue(CatalogueRequest.getDefaultInstance()),
            ServerMessage::hasCatalogue)
        .getCatalogue();
  }

  /** Opens a battle and takes a seat. The answer has the battle's id, the token and the invites. */
  public Seated create(CreateBattle request) throws IOException {
    ask(ClientMessage.newBuilder().setCreate(request), ServerMessage::hasSnapshot);
    return seat();
  }

  /** Takes a seat by invite, regains one by token, or with neither spectates. */
  public void join(JoinBattle request) throws IOException {
    ask(ClientMessage.newBuilder().setJoin(request), ServerMessage::hasSnapshot);
  }

  /** The seat that this client holds. A spectator has none, and must not ask. */
  public Seated seat() {
    return requireNonNull(seated, "This client holds no seat");
  }

  /** The battle as this client may see it. */
  public BattleState state() {
    return state;
  }

  /** Follows the battle until its state is as wanted, and returns that state. */
  public BattleState await(Predicate<BattleState> wanted) throws IOException {
    while (!wanted.test(state)) {
      next();
    }
    return state;
  }

  /** Follows the battle until this seat's sheet is due. False if the battle ends first. */
  public boolean awaitTurn() throws IOException {
    return !await(now -> now.hasResult() || isAwaited()).hasResult();
  }

  /** What a draft would do, with every choice for the weapons of the ship in focus. */
  public Preview preview(List<ShipOrders> draft, int focus) throws IOException {
    PreviewRequest.Builder request =
        PreviewRequest.newBuilder().addAllShips(draft).setFocus(focus).setFog(true);
    return ask(ClientMessage.newBuilder().setPreview(request), ServerMessage::hasPreview)
        .getPreview();
  }

  /**
   * Commits a sheet for the phase now due, in place of any earlier one.
   *
   * @throws RefusedException if the sheet is illegal or the phase has already resolved
   */
  public void commit(Until until, List<ShipOrders> ships) throws IOException {
    boolean wasAwaited = isAwaited();
    int round = state.getRound();
    int phase = state.getPhase();
    OrderSheet.Builder sheet =
        OrderSheet.newBuilder()
            .setRound(round)
            .setPhase(phase)
            .setRevision(++revision)
            .setUntil(until)
            .addAllShips(ships);
    ask(ClientMessage.newBuilder().setSheet(sheet), ServerMessage::hasAccepted);
    // The diff follows the acknowledgement. Until it comes, the state still says the sheet is due.
    await(now -> !wasAwaited || !isAwaited() || now.getRound() != round || now.getPhase() != phase);
  }

  /** Takes back this seat's sheet, and its commit-until. */
  public void withdraw() throws IOException {
    ask(
        ClientMessage.newBuilder().setWithdraw(Withdraw.newBuilder().setRevision(++revision)),
        ServerMessage::hasAccepted);
  }

  @Override
  public void close() {
    link.close();
  }

  private boolean isAwaited() {
    return (state.getAwaited() & 1 << seat().getSeat()) != 0;
  }

  private ServerMessage ask(ClientMessage.Builder request, Predicate<ServerMessage> isAnswer)
      throws IOException {
    link.send(request.build());
    ServerMessage message = next();
    while (!isAnswer.test(message)) {
      message = next();
    }
    return message;
  }

  private ServerMessage next() throws IOException {
    ServerMessage message = link.receive(patience);
    if (message.hasSeated()) {
      seated = message.getSeated();
      revision = message.getSeated().getRevision();
    } else if (message.hasSnapshot()) {
      state = message.getSnapshot().getState();
      number = message.getSnapshot().getNumber();
      resyncing = false;
    } else if (message.hasDiff()) {
      follow(message.getDiff());
    }
    listener.accept(message);
    if (message.hasRefusal()) {
      throw new RefusedException(message.getRefusal());
    }
    return message;
  }

  private void follow(StateDiff diff) throws IOException {
    if (diff.getNumber() == number + 1) {
      state = Mirror.apply(state, diff);
      number++;
    } else if (!resyncing) {
      resyncing = true;
      link.send(ClientMessage.newBuilder().setResync(Resync.getDefaultInstance()).build());
    }
  }
}
