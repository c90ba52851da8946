package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import hexfleet.host.budget.Payer;
import hexfleet.host.replay.CommittedDice;
import hexfleet.host.wire.BattleCodec;
import hexfleet.host.wire.Feed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ClockState;
import hexfleet.protocol.messages.Conduct;
import hexfleet.protocol.messages.DiceCommitment;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.Paused;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.SheetGiven;
import hexfleet.protocol.messages.Until;
import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A battle and its table: it takes sheets, resolves each phase once, and records before it tells.
 */
final class Match {
  /** A battle once it has begun. */
  private record Play(Battle battle, CommittedDice dice) {}

  final Table table;
  final Timekeeper timekeeper;
  final Offers offers = new Offers();
  final Agreements agreements;
  private final List<GameOption> options;
  private final Herald herald;
  private final Outbox outbox;
  private final BotDesk bots;
  private final Executor room;
  private @Nullable Play play;
  private DiceCommitment commitment;
  private BattleState shared = BattleState.getDefaultInstance();
  private boolean untold;
  private boolean shotFired;
  private Conduct stored = Conduct.getDefaultInstance();

  /** {@code room} runs a task as the room's own. */
  Match(
      Table table,
      Outbox outbox,
      Clerk clerk,
      Services services,
      Registry registry,
      Executor room) {
    this.table = table;
    this.timekeeper = new Timekeeper(table, services.playTime());
    this.options =
        table.opened.getOptionsList().stream()
            .map(word -> Fields.constant(GameOption.class, word))
            .toList();
    this.herald = new Herald(table, table.setup().adding(options), outbox, clerk);
    this.outbox = outbox;
    this.bots = new BotDesk(services.bots(), outbox, room);
    this.room = room;
    this.agreements =
        new Agreements(
            this, new Referee(this), new Rematch(this, registry, services.library(), outbox, room));
    this.commitment = CommittedDice.commitment(table.opened.getSecret(), List.of(), false);
  }

  /** Spectators are the public. */
  Feed feed(Audience audience) {
    return herald.feed(audience);
  }

  /** Who pays for its room. */
  Payer payer() {
    return outbox.payer();
  }

  boolean hasBegun() {
    return play != null;
  }

  boolean isOver() {
    return play != null && play.battle.isOver();
  }

  /** In a rated battle: whether a shot has been fired, or anything that scores has happened. */
  boolean isContested() {
    return shotFired || (play != null && Contest.hasScore(play.battle));
  }

  /** Each stored phase in turn, before {@link #resume}. */
  void recall(PhaseResolved phase) {
    herald.recall(phase);
  }

  /** Carries on from the last stored phase, if there is one. No phase is resolved again. */
  void resume(@Nullable PhaseResolved last, Conduct conduct) throws Rejected {
    timekeeper.restore(conduct);
    offers.restore(conduct);
    shotFired = conduct.getShotFired();
    stored = conduct;
    if (last == null) {
      return;
    }
    // Only the cards are wanted of this set-up, so its dice do not matter.
    Battle fresh = scenario().begin(options, address -> sides -> 1);
    Battle battle = BattleCodec.read(last.getBattle(), fresh);
    moveTo(new Play(battle, new CommittedDice(table.opened.getSecret(), table.diceValues())));
    herald.resume(battle);
    for (Seat seat : table.seats()) {
      if (last.getStanding(seat.index) != Until.UNTIL_NEXT_PHASE) {
        seat.commitment.commit(
            Sheet.EMPTY, last.getStanding(seat.index), feed(seat.audience).view(), seat.index);
      }
    }
  }

  void commit(Seat seat, OrderSheet sheet) throws Rejected {
    seat.commitment.commit(
        checked(seat, sheet), sheet.getUntil(), feed(seat.audience).view(), seat.index);
  }

  /** The sheet's orders, if they are legal in the phase now due. */
  Sheet checked(Seat seat, OrderSheet sheet) throws Rejected {
    Moment now = inPlay().battle.now();
    if (sheet.getRound() != now.round() || sheet.getPhase() != now.phase()) {
      throw new Rejected(
          "wrong-phase",
          "Orders are due for round " + now.round() + ", phase " + now.phase() + ".");
    }
    if (sheet.getUntil() == Until.UNRECOGNIZED) {
      throw Rejected.unknownValue("Until");
    }
    return feed(seat.audience).accept(seat.index, sheet.getShipsList());
  }

  /** For a seat that has run out of time. With no draft, it keeps its standing orders (§2.6). */
  void playDraft(Seat seat) {
    seat.commitment.commit(
        seat.commitment.draft(), Until.UNTIL_NEXT_PHASE, feed(seat.audience).view(), seat.index);
    storeSheet(seat, SheetGiven.newBuilder().setTimedOut(true));
  }

  /** Stores the seat's sheet or draft as it now stands. {@code given} says how it came about. */
  void storeSheet(Seat seat, SheetGiven.Builder given) {
    given
        .setSeat(seat.index)
        .setRevision(seat.commitment.revision())
        .setFingerprint(seat.commitment.fingerprint());
    sheetOf(seat).ifPresent(given::setSheet);
    draftOf(seat).ifPresent(given::setDraft);
    BattleRecord record = BattleRecord.newBuilder().setSheetGiven(given).build();
    seat.commitment.countStored(record.getSheetGiven());
    outbox.store(record);
  }

  /** The seat's sheet for the phase now due, rewritten from what was accepted. */
  Optional<OrderSheet> sheetOf(Seat seat) {
    return Optional.ofNullable(seat.commitment.sheet())
        .map(sheet -> written(seat, sheet).setUntil(seat.commitment.until()).build());
  }

  Optional<OrderSheet> draftOf(Seat seat) {
    return seat.commitment.hasDraft()
        ? Optional.of(written(seat, seat.commitment.draft()).setDraft(true).build())
        : Optional.empty();
  }

  private OrderSheet.Builder written(Seat seat, Sheet sheet) {
    return herald.chronicle.write(seat.audience, sheet).setRevision(seat.commitment.revision());
  }

  /** Whether the seat has ships, on a side that has not conceded. */
  boolean commands(Seat seat) {
    return play != null && play.battle.needsSheetFrom(seat.index) && !hasSurrendered(seat);
  }

  /**
   * Before the battle: seats that are open or not ready, and players who would miss a clock's
   * start.
   */
  boolean awaits(Seat seat) {
    if (play != null) {
      return seat.commitment.sheet() == null && commands(seat);
    }
    return !seat.ready || (timekeeper.hasClock() && seat.player != null && seat.client().isEmpty());
  }

  /** Resolves every phase that nobody is awaited for, and publishes whatever has changed. */
  void proceed() {
    untold = false;
    if (play == null && !table.isClosed() && table.mask(this::awaits) == 0) {
      CommittedDice dice = new CommittedDice(table.opened.getSecret(), table.diceValues());
      advance(new Rules.Resolution(scenario().begin(options, dice), List.of()), dice, List.of());
    }
    while (play != null && !play.battle.isOver() && table.mask(this::awaits) == 0) {
      List<Sheet> sheets = new ArrayList<>();
      Set<Integer> conceded = new HashSet<>();
      for (Seat seat : table.seats()) {
        sheets.add(Objects.requireNonNullElse(seat.commitment.sheet(), Sheet.EMPTY));
        if (hasSurrendered(seat)) {
          conceded.add(seat.audience.index());
        }
      }
      advance(Rules.resolve(play.battle, sheets, play.dice, conceded), play.dice, botSheets());
    }
    agreements.settle();
    if (!isOver() && !table.isClosed()) {
      storeConduct();
    }
    herald.tell(state(), timekeeper.deadline());
  }

  /**
   * The same after a sheet. That its seat has committed is told only once the sheet is stored: the
   * others' may have come by then, and the phase's diff tell it all.
   */
  void proceedAfterSheet(Runnable acknowledge) {
    if (isOver() || table.mask(this::awaits) == 0) {
      acknowledge.run();
      proceed();
    } else {
      storeConduct();
      untold = true;
      // First, so that whatever is asked after the acknowledgement is answered after the diff.
      outbox.whenDurable(this::tellIfUntold);
      acknowledge.run();
    }
  }

  private void tellIfUntold() {
    if (untold) {
      room.execute(this::proceed);
    }
  }

  /** Ends a battle that is in play, as it stands. */
  void end(List<Integer> winners, Result.Reason reason) {
    Play now = requireNonNull(play);
    advance(Rules.end(now.battle, winners, reason, now.dice), now.dice, List.of());
  }

  /**
   * Their sheets are stored only with the phase, since the same view gives the same sheet again.
   */
  void askBots() {
    for (Seat seat : table.seats()) {
      if (play != null && seat.isPlayedByBot() && awaits(seat)) {
        View view = feed(seat.audience).view();
        bots.ask(
            seat,
            view,
            answer -> {
              // Its player may have come back, or the battle have ended.
              if (seat.isPlayedByBot()
                  && awaits(seat)
                  && feed(seat.audience).view().now().equals(view.now())) {
                seat.trouble = answer.trouble();
                seat.commitment.commit(answer.sheet(), Until.UNTIL_NEXT_PHASE, view, seat.index);
                proceed();
              }
            });
      }
    }
  }

  void refuseUnlessInPlay() throws Rejected {
    var unused = inPlay();
  }

  static Rejected notPlaying() {
    return new Rejected("not-playing", "You are out of this battle.");
  }

  private Play inPlay() throws Rejected {
    if (play == null) {
      throw new Rejected("mustering", "The battle has not begun.");
    }
    if (play.battle.isOver()) {
      throw new Rejected("battle-over", "The battle is over.");
    }
    return play;
  }

  // A seat that concedes alone gets a stand-in, so one without has gone with its whole side.
  private static boolean hasSurrendered(Seat seat) {
    return seat.conceded && !seat.standIn;
  }

  private void moveTo(Play next) {
    if (play == null || next.battle.isOver()) {
      commitment =
          CommittedDice.commitment(
              table.opened.getSecret(), table.diceValues(), next.battle.isOver());
    }
    play = next;
  }

  private Scenario scenario() {
    return table.muster.with(table.seats().stream().map(seat -> seat.quay.fleet()).toList());
  }

  private void storeConduct() {
    // A table that is new has no deadline, and nor has a battle from format 1.
    if (timekeeper.deadline() == 0 && play == null) {
      timekeeper.leaseTable();
    } else if (timekeeper.deadline() == 0 && play != null) {
      timekeeper.startSheet(play.battle.now());
    }
    Conduct conduct = conduct();
    if (!conduct.equals(stored)) {
      stored = conduct;
      outbox.store(BattleRecord.newBuilder().setConduct(conduct).build());
    }
  }

  private Conduct conduct() {
    Conduct.Builder conduct = timekeeper.conduct().setShotFired(shotFired);
    offers.store(conduct);
    return conduct.build();
  }

  /** The fields of the state that every audience shares. */
  private BattleState state() {
    BattleState.Builder state =
        table
            .state()
            .setAwaited(table.mask(this::awaits))
            .setMustering(play == null)
            .setDice(commitment);
    offers.tell(state.getTableBuilder());
    if (play != null && timekeeper.hasClock()) {
      state.setClock(isOver() ? ClockState.getDefaultInstance() : timekeeper.state());
    }
    // The same object as before spares each audience the comparison.
    BattleState now = state.build();
    shared = now.equals(shared) ? shared : now;
    return shared;
  }

  private List<SheetGiven> botSheets() {
    List<SheetGiven> given = new ArrayList<>();
    for (Seat seat : table.seats()) {
      if (seat.isPlayedByBot()) {
        sheetOf(seat)
            .ifPresent(
                sheet ->
                    given.add(SheetGiven.newBuilder().setSeat(seat.index).setSheet(sheet).build()));
      }
    }
    return given;
  }

  private void advance(Rules.Resolution phase, CommittedDice dice, List<SheetGiven> botSheets) {
    Battle battle = phase.battle();
    if (battle.isOver() || battle.now().phase() == 1) {
      offers.lapseWithRound();
    }
    shotFired = shotFired || (table.settings().getRated() && Contest.hasShot(phase.occurrences()));
    moveTo(new Play(battle, dice));
    Map<Audience, View> views = herald.chronicle.views(battle);
    Map<Seat, String> contacts = new LinkedHashMap<>();
    for (Seat seat : table.seats()) {
      seat.commitment.phaseResolved();
      if (commands(seat) && !seat.standIn) {
        seat.commitment
            .carryOver(requireNonNull(views.get(seat.audience)), seat.index)
            .ifPresent(reason -> contacts.put(seat, reason));
      } else {
        seat.commitment.clear();
      }
    }
    timekeeper.startSheet(battle.now());
    stored = conduct();
    PhaseResolved.Builder record =
        PhaseResolved.newBuilder().addAllBotSheets(botSheets).setConduct(stored);
    table.seats().forEach(seat -> record.addStanding(seat.commitment.until()));
    herald.record(record, phase, views, dice, state());
    contacts.forEach(
        (seat, reason) ->
            seat.client()
                .ifPresent(
                    client ->
                        outbox.send(
                            client,
                            ServerMessage.newBuilder()
                                .setPaused(Paused.newBuilder().setReason(reason)))));
    askBots();
  }
}
