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
import hexfleet.protocol.messages.Ready;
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
 * the state moves on only during calls, so use it from one thread. Only {@link #close} and {@link
 * #linkState} are for any thread.
 *
 * <p>When the link is lost or frozen, or the server is busy, the call in progress reconnects,
 * regains its place and repeats its request. A sheet keeps its revision, so it applies once.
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
  private final Uplink link;
  private final DiceWitness dice = new DiceWitness();
  private Consumer<ServerMessage> listener = message -> {};
  private BattleState state = BattleState.getDefaultInstance();
  private @Nullable Seated seated;
  private int number;
  private boolean resyncing;
  private boolean readySent;
  private int revision;

  /** Connects, and will wait up to a day for any one message. */
  public BattleClient(URI server) throws IOException {
    this(server, Duration.ofDays(1));
  }

  /** Connects. A call that hears nothing for {@code patience}, reconnecting included, throws. */
  public BattleClient(URI server, Duration patience) throws IOException {
    this.link = new Uplink(server, patience);
  }

  /** Hears every message from the server, once the state has taken it in. */
  public void listen(Consumer<ServerMessage> newListener) {
    listener = newListener;
  }

  /** How the link stood when this client last used it. */
  public LinkState linkState() {
    return link.state();
  }

  /** Hears every change of {@link #linkState}. */
  public void listenToLink(Consumer<LinkState> newListener) {
    link.listen(newListener);
  }

  /**
   * Sets how long the server may be silent, to a ping as well, before the link is taken for frozen
   * and replaced. It is four seconds unless set, and always two minutes during an outage.
   */
  public void answerTimeout(Duration timeout) {
    link.answerTimeout(timeout);
  }

  /**
   * Fixes what this seat gives towards the key of the dice, which is otherwise random. A server
   * that can guess the value can choose the dice, so this is for repeatable tests.
   *
   * @param value at most 32 bytes, given before the seat is taken
   */
  public void diceValue(byte[] value) {
    dice.fixValue(value);
  }

  /**
   * Whether the secret revealed at the end matches the hash that this client first saw, and the
   * value that it sent, if it sent one, is among the seats' values. False until the battle is over.
   */
  public boolean diceCheckOut() {
    return dice.checksOut(state.getDice());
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
    return !await(now -> now.hasResult() || (!now.getMustering() && isAwaited())).hasResult();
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
    ask(ClientMessage.newBuilder().setSheet(sheet), this::isAcknowledgement);
    // The diff follows the acknowledgement. Until it comes, the state still says the sheet is due.
    await(now -> !wasAwaited || !isAwaited() || now.getRound() != round || now.getPhase() != phase);
  }

  /** Takes back this seat's sheet, and its commit-until. */
  public void withdraw() throws IOException {
    ask(
        ClientMessage.newBuilder().setWithdraw(Withdraw.newBuilder().setRevision(++revision)),
        this::isAcknowledgement);
  }

  @Override
  public void close() {
    link.close();
  }

  private boolean isAwaited() {
    return (state.getAwaited() & 1 << seat().getSeat()) != 0;
  }

  private boolean isAcknowledgement(ServerMessage message) {
    return message.hasAccepted() && message.getAccepted().getRevision() == revision;
  }

  private ServerMessage ask(ClientMessage.Builder request, Predicate<ServerMessage> isAnswer)
      throws IOException {
    link.ask(request.build());
    try {
      ServerMessage message = next();
      while (!isAnswer.test(message)) {
        message = next();
      }
      return message;
    } finally {
      link.settle();
    }
  }

  private ServerMessage next() throws IOException {
    ServerMessage message = link.receive();
    if (message.hasSeated()) {
      seated = message.getSeated();
      // A sheet that is about to be resent may be ahead of the server.
      if (Integer.compareUnsigned(seated.getRevision(), revision) > 0) {
        revision = seated.getRevision();
      }
      readySent = false;
    } else if (message.hasSnapshot()) {
      state = message.getSnapshot().getState();
      number = message.getSnapshot().getNumber();
      resyncing = false;
      dice.keep(state.getDice());
    } else if (message.hasDiff()) {
      follow(message.getDiff());
    }
    if (message.hasSnapshot() || message.hasDiff()) {
      answerMuster();
    }
    listener.accept(message);
    if (message.hasRefusal()) {
      throw new RefusedException(message.getRefusal());
    }
    return message;
  }

  private void answerMuster() {
    if (seated != null && state.getMustering() && isAwaited() && dice.hasHash() && !readySent) {
      readySent = true;
      Ready.Builder ready = Ready.newBuilder().setDiceValue(dice.give(seat().getSeat()));
      link.tell(ClientMessage.newBuilder().setReady(ready).build());
    }
  }

  private void follow(StateDiff diff) {
    if (diff.getNumber() == number + 1) {
      state = Mirror.apply(state, diff);
      number++;
    } else if (!resyncing) {
      resyncing = true;
      link.tell(ClientMessage.newBuilder().setResync(Resync.getDefaultInstance()).build());
    }
  }
}
