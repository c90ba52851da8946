package hexfleet.client;

import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Catalogue;
import hexfleet.protocol.messages.CatalogueRequest;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.LobbyRequest;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.protocol.messages.Say;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.Seek;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.Signal;
import hexfleet.protocol.messages.TableAction;
import hexfleet.protocol.messages.Until;
import hexfleet.protocol.messages.Welcome;
import hexfleet.protocol.messages.Withdraw;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One player's or spectator's place in a battle. Every call blocks until the server answers, and
 * the state moves on only during calls, so use it from one thread. Only {@link #close} and {@link
 * #linkState} are for any thread.
 *
 * <pre>{@code
 * BattleAddress link = BattleAddress.parse("http://127.0.0.1:8080/#/b/BATTLE/join/INVITE");
 * try (BattleClient client = new BattleClient(link.server())) {
 *   client.signIn(Identity.bot("Drifter"));
 *   client.join(link);
 *   BattleResult result = client.play(same -> List.of());
 * }
 * }</pre>
 *
 * <p>When the link is lost or frozen, or the server is busy, the call in progress reconnects, signs
 * in again, regains its place and repeats its request. A sheet keeps its revision, so it applies
 * once. A request that could apply twice is not repeated, and throws {@link UnansweredException}.
 *
 * <p>Any call that asks the server throws {@link RefusedException} if it is turned down. A refusal
 * that ends the connection, such as {@code seat-moved} or {@code banned}, is thrown by whichever
 * call is in progress, and {@link #linkState} is then {@code CLOSED}.
 */
public final class BattleClient implements AutoCloseable {
  private final Uplink link;
  private final DiceWitness dice = new DiceWitness();
  private final Follower battle;
  private Consumer<ServerMessage> listener = message -> {};
  private int requests;

  /**
   * Connects, and will wait up to a day for any one message.
   *
   * @param server its {@code http} or {@code https} address, with any sub-path
   */
  public BattleClient(URI server) throws IOException {
    this(server, Duration.ofDays(1));
  }

  /** Connects. A call that hears nothing for {@code patience}, reconnecting included, throws. */
  public BattleClient(URI server, Duration patience) throws IOException {
    this.link = new Uplink(server, patience);
    this.battle = new Follower(dice, link::tell);
  }

  /**
   * Hears every message from the server, once the state has taken it in. It replaces any earlier
   * listener, and may read this client but must not make requests.
   */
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
    return dice.checksOut(state().getDice());
  }

  /**
   * Says who this client is, which it may do once. One that has not done so becomes a guest with a
   * name of the server's choosing when it first sits down or speaks.
   */
  public Welcome signIn(Identity identity) throws IOException {
    return request(identity.message()).getWelcome();
  }

  /** The account as the server last described it. Empty until this client has signed in. */
  public Optional<Welcome> welcome() {
    return link.welcome();
  }

  /**
   * The secret with which {@link Identity#token} regains this account and its seats.
   *
   * @throws IllegalStateException if this client has not signed in
   */
  public String token() {
    return welcome()
        .orElseThrow(() -> new IllegalStateException("This client has not signed in"))
        .getToken();
  }

  /** Calls the listener whenever the {@link #token} is replaced, as by a change of password. */
  public void onNewToken(Consumer<String> listener) {
    link.onNewToken(listener);
  }

  /** The scenarios, ships, options and bots on offer. */
  public Catalogue catalogue() throws IOException {
    return request(
            ClientMessage.newBuilder().setCatalogue(CatalogueRequest.getDefaultInstance()).build())
        .getCatalogue();
  }

  /** Opens a table and sits at it. The answer has the battle's id and the invite. */
  public Seated create(CreateBattle table) throws IOException {
    // With a key, a request that is repeated after a lost link gives the same table.
    String key = table.getKey().isEmpty() ? UUID.randomUUID().toString() : table.getKey();
    request(ClientMessage.newBuilder().setCreate(table.toBuilder().setKey(key)).build());
    return seat();
  }

  /**
   * Follows a link: watches if it is a link to watch, and otherwise regains the account's seat or
   * takes an open one. A client joins one battle in its life.
   */
  public void join(BattleAddress address) throws IOException {
    join(
        JoinBattle.newBuilder()
            .setBattle(address.battle())
            .setInvite(address.invite())
            .setWatch(address.watch())
            .setSit(!address.watch())
            .build());
  }

  /** Regains the account's seat, takes one with {@code sit} or an invite, or else spectates. */
  public void join(JoinBattle battleToJoin) throws IOException {
    request(ClientMessage.newBuilder().setJoin(battleToJoin).build());
  }

  /** Waits for an opponent in a quick match, and takes the seat. */
  public Seated quickMatch(Seek seek) throws IOException {
    ClientMessage request =
        numbered(
            ClientMessage.newBuilder().setLobby(LobbyRequest.newBuilder().setSeek(seek)).build());
    // A search ends with its connection, so it stays unanswered, and is repeated, until the match.
    String matched = ask(request, ServerMessage::hasMatched).getMatched().getBattle();
    join(JoinBattle.newBuilder().setBattle(matched).build());
    return seat();
  }

  /** Whether this client holds a seat. A spectator does not. */
  public boolean isSeated() {
    return battle.isSeated();
  }

  /**
   * The seat that this client holds, as the server last described it.
   *
   * @throws IllegalStateException if it holds none
   */
  public Seated seat() {
    return battle.seat();
  }

  /**
   * Whether the client says that it is ready as soon as it sits down. It does unless told not to
   * before then, or the table's fleets must be bought. Otherwise call {@link #ready}.
   */
  public void readyByItself(boolean wanted) {
    battle.readyByItself(wanted);
  }

  /**
   * Says that this seat is ready for the battle to begin, unless it has already. A change of fleet
   * undoes that, and so does {@link #unready}.
   */
  public void ready() throws IOException {
    if (battle.owesReady()) {
      ask(numbered(battle.ready()), message -> !battle.owesReady());
    }
  }

  /** Undoes {@link #ready}. From then on, the client no longer says that it is ready by itself. */
  public void unready() throws IOException {
    readyByItself(false);
    act(TableAction.newBuilder().setUnready(Nothing.getDefaultInstance()).build());
  }

  /** Acts at the table: chooses a fleet, seats a bot, offers a draw, resigns and so on. */
  public void act(TableAction action) throws IOException {
    try {
      request(ClientMessage.newBuilder().setTable(action).build());
    } catch (RefusedException refused) {
      if (!action.hasLeave() || !refused.refusal().getCode().matches("seat-left|table-closed")) {
        throw refused;
      }
    }
    if (action.hasLeave()) {
      close();
    }
  }

  /** Says one line of chat. It comes back to the {@link #listen listener}, as others' lines do. */
  public void say(ChatLine.Channel channel, String text) throws IOException {
    request(
        ClientMessage.newBuilder()
            .setSay(Say.newBuilder().setChannel(channel).setText(text))
            .build());
  }

  /** Shows team-mates a hex or a draft. It has no answer, and is dropped if the link is down. */
  public void signal(Signal signal) {
    link.tell(ClientMessage.newBuilder().setSignal(signal).build());
  }

  /**
   * Sends any message but {@code Ready} and {@code Signal}, under a request number of the client's
   * own, and returns its answer. Prefer {@link #commit} and {@link #withdraw}, which keep the
   * revisions.
   */
  public ServerMessage request(ClientMessage message) throws IOException {
    if (message.hasReady() || message.hasSignal()) {
      throw new IllegalArgumentException("That has no answer. Call ready or signal.");
    }
    ClientMessage request = numbered(message);
    return ask(request, answer -> Requests.isAnswered(request, answer));
  }

  /** The battle as this client may see it. It is empty until the client has joined one. */
  public BattleState state() {
    return battle.state();
  }

  /** The ships in play that this seat commands. */
  public List<ShipState> ownShips() {
    return state().getShipsList().stream()
        .filter(
            ship ->
                isSeated()
                    && ship.getSeat() == seat().getSeat()
                    && ship.hasBridge()
                    && ship.getPresence() == ShipState.Presence.SEEN)
        .toList();
  }

  /** Whether the battle is waiting for this seat's sheet. */
  public boolean isSheetDue() {
    return battle.isAwaited()
        && !state().getMustering()
        && !state().hasResult()
        && state().getSeats().getSeatsList().stream()
            .skip(seat().getSeat())
            .limit(1)
            .noneMatch(SeatState::getConceded);
  }

  /** Follows the battle until its state is as wanted, and returns that state. */
  public BattleState await(Predicate<BattleState> wanted) throws IOException {
    while (!wanted.test(state())) {
      next();
    }
    return state();
  }

  /** Follows the battle until this seat's sheet is due. False if the battle ends first. */
  public boolean awaitTurn() throws IOException {
    return !await(now -> now.hasResult() || isSheetDue()).hasResult();
  }

  /**
   * Takes in one message, unless something else happens first. It lets one thread serve both the
   * battle and, say, a keyboard.
   *
   * @param other completed by any thread
   * @return empty once {@code other} is done
   */
  public Optional<ServerMessage> nextUnless(CompletableFuture<?> other) throws IOException {
    Optional<ServerMessage> message = link.receive(other);
    if (message.isPresent()) {
      takeIn(message.get());
    }
    return message;
  }

  /**
   * What a draft would do in the phase now due. An illegal draft is not refused: the preview says
   * why it would be.
   *
   * @param focus the ship for whose weapons every choice is wanted, with its odds, or 0
   */
  public Preview preview(List<ShipOrders> draft, int focus) throws IOException {
    PreviewRequest.Builder request =
        PreviewRequest.newBuilder().addAllShips(draft).setFocus(focus).setFog(true);
    return request(ClientMessage.newBuilder().setPreview(request).build()).getPreview();
  }

  /**
   * Commits a sheet for the phase now due, in place of any earlier one.
   *
   * @param until how long the sheet stands before this seat is awaited again
   * @param ships a ship that is left out keeps its standing orders
   * @throws RefusedException if the sheet is illegal or the phase has already resolved
   */
  public void commit(Until until, List<ShipOrders> ships) throws IOException {
    boolean wasAwaited = battle.isAwaited();
    BattleState before = state();
    request(ClientMessage.newBuilder().setSheet(sheetOf(ships).setUntil(until)).build());
    // The diff follows the acknowledgement. Until it comes, the state still says the sheet is due.
    await(now -> !wasAwaited || !battle.isAwaited() || hasMovedOn(before));
  }

  /**
   * Has the server keep orders without committing them, in place of any earlier draft. They are
   * played if this seat runs out of time in the phase now due.
   *
   * @param ships empty to clear the draft
   * @throws RefusedException if the orders are illegal, or the seat has committed
   */
  public void draft(List<ShipOrders> ships) throws IOException {
    request(ClientMessage.newBuilder().setSheet(sheetOf(ships).setDraft(true)).build());
  }

  /** Takes back this seat's sheet, and its commit-until. The sheet becomes its {@link #draft}. */
  public void withdraw() throws IOException {
    request(
        ClientMessage.newBuilder()
            .setWithdraw(Withdraw.newBuilder().setRevision(battle.nextRevision()))
            .build());
  }

  /**
   * Commits the strategy's orders in every phase until the battle is over. Orders that come too
   * late, since the clock ran out or the battle ended meanwhile, are dropped.
   *
   * @throws RefusedException if the strategy gives an illegal order
   */
  public BattleResult play(Strategy strategy) throws IOException {
    while (awaitTurn()) {
      BattleState before = state();
      try {
        List<ShipOrders> orders = strategy.orders(this);
        if (!hasMovedOn(before)) {
          commit(Until.UNTIL_NEXT_PHASE, orders);
        }
      } catch (RefusedException refused) {
        if (!refused.refusal().getCode().matches("wrong-phase|battle-over")) {
          throw refused;
        }
        await(now -> hasMovedOn(before));
      }
    }
    return state().getResult();
  }

  /** Hangs up. The seat stays the account's, and a call in progress on another thread throws. */
  @Override
  public void close() {
    link.close();
  }

  private OrderSheet.Builder sheetOf(List<ShipOrders> ships) {
    return OrderSheet.newBuilder()
        .setRound(state().getRound())
        .setPhase(state().getPhase())
        .setRevision(battle.nextRevision())
        .addAllShips(ships);
  }

  private boolean hasMovedOn(BattleState before) {
    return state().hasResult()
        || state().getRound() != before.getRound()
        || state().getPhase() != before.getPhase();
  }

  private ClientMessage numbered(ClientMessage message) {
    return message.toBuilder().setRequest(++requests).build();
  }

  private ServerMessage ask(ClientMessage request, Predicate<ServerMessage> isAnswer)
      throws IOException {
    if (welcome().isEmpty() && Requests.needsAccount(request)) {
      // The token must be in hand first, or a lost answer would leave a stranger in the seat.
      signIn(Identity.guest(""));
    }
    link.ask(request);
    try {
      ServerMessage message = next();
      while (message.hasRefusal() || !isAnswer.test(message)) {
        message = next();
      }
      return message;
    } finally {
      link.settle();
    }
  }

  private ServerMessage next() throws IOException {
    return nextUnless(new CompletableFuture<>()).orElseThrow();
  }

  private void takeIn(ServerMessage message) throws RefusedException {
    battle.takeIn(message);
    listener.accept(message);
    if (message.hasRefusal()
        && (link.isAboutPresentCall(message) || linkState() == LinkState.CLOSED)) {
      throw new RefusedException(message.getRefusal());
    }
  }
}
