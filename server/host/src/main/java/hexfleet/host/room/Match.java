package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import hexfleet.host.replay.Chronicle;
import hexfleet.host.replay.CommittedDice;
import hexfleet.host.wire.BattleCodec;
import hexfleet.host.wire.Feed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.Paused;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.SeatReady;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.SheetGiven;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.protocol.messages.Until;
import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A battle and its table: it takes sheets, resolves each phase once, and records before it tells.
 */
final class Match {
  /** A battle once it has begun. */
  private record Play(Battle battle, CommittedDice dice) {}

  final Table table;

  private final BattleOpened opened;
  private final Scenario scenario;
  private final List<GameOption> options;
  private final Chronicle chronicle;
  private final Outbox outbox;
  private final BotDesk bots;
  private @Nullable Play play;

  Match(BattleOpened opened, Scenario scenario, Outbox outbox, BotDesk bots) {
    this.opened = opened;
    this.scenario = scenario;
    this.options =
        opened.getOptionsList().stream()
            .map(word -> Fields.constant(GameOption.class, word))
            .toList();
    this.table = new Table(scenario.setup(), opened);
    this.chronicle = new Chronicle(scenario.setup().adding(options));
    this.outbox = outbox;
    this.bots = bots;
  }

  Feed feed(Audience audience) {
    return chronicle.feed(audience);
  }

  /** Carries on from the last stored phase. No phase is resolved again. */
  void resume(List<PhaseResolved> phases) throws Rejected {
    // Only the cards are wanted of this set-up, so its dice do not matter.
    Battle fresh = scenario.begin(options, address -> sides -> 1);
    PhaseResolved last = phases.get(phases.size() - 1);
    Battle battle = BattleCodec.read(last.getBattle(), fresh);
    play = new Play(battle, new CommittedDice(opened.getSecret(), table.diceValues()));
    chronicle.resume(battle, phases);
    for (Seat seat : table.seats()) {
      if (last.getStanding(seat.index) != Until.UNTIL_NEXT_PHASE) {
        seat.commitment.commit(
            Sheet.EMPTY, last.getStanding(seat.index), feed(seat.audience).view(), seat.index);
      }
    }
  }

  void ready(Seat seat, ByteString value) throws Rejected {
    if (value.size() > CommittedDice.MAX_VALUE_BYTES) {
      throw new Rejected(
          "bad-dice-value", "A dice value is at most " + CommittedDice.MAX_VALUE_BYTES + " bytes.");
    }
    if (seat.diceValue() == null) {
      seat.ready(value);
      outbox.store(
          BattleRecord.newBuilder()
              .setSeatReady(SeatReady.newBuilder().setSeat(seat.index).setDiceValue(value)));
    }
  }

  void commit(Seat seat, OrderSheet sheet) throws Rejected {
    Moment now = inPlay().now();
    if (sheet.getRound() != now.round() || sheet.getPhase() != now.phase()) {
      throw new Rejected(
          "wrong-phase",
          "Orders are due for round " + now.round() + ", phase " + now.phase() + ".");
    }
    if (sheet.getUntil() == Until.UNRECOGNIZED) {
      throw Rejected.unknownValue("Until");
    }
    Feed feed = feed(seat.audience);
    seat.commitment.commit(
        feed.accept(seat.index, sheet.getShipsList()), sheet.getUntil(), feed.view(), seat.index);
  }

  void withdraw(Seat seat) throws Rejected {
    var unused = inPlay();
    seat.commitment.clear();
  }

  /** The seat's sheet for the phase now due, rewritten from what was accepted. */
  Optional<OrderSheet> sheetOf(Seat seat) {
    Commitment commitment = seat.commitment;
    return Optional.ofNullable(commitment.sheet())
        .map(
            sheet ->
                chronicle
                    .write(seat.audience, sheet)
                    .setRevision(commitment.revision())
                    .setUntil(commitment.until())
                    .build());
  }

  /** Resolves every phase that nobody is awaited for, and publishes whatever has changed. */
  void proceed() {
    if (play == null && table.awaited(null) == 0) {
      CommittedDice dice = new CommittedDice(opened.getSecret(), table.diceValues());
      advance(new Rules.Resolution(scenario.begin(options, dice), List.of()), dice, List.of());
    }
    while (play != null && !play.battle.isOver() && table.awaited(play.battle) == 0) {
      List<Sheet> sheets =
          table.seats().stream()
              .map(seat -> Objects.requireNonNullElse(seat.commitment.sheet(), Sheet.EMPTY))
              .toList();
      advance(Rules.resolve(play.battle, sheets, play.dice), play.dice, botSheets());
    }
    BattleState state = table.state(play == null ? null : play.battle);
    for (Audience audience : scenario.setup().audiences()) {
      feed(audience).retable(state).ifPresent(diff -> outbox.publish(audience, diff));
    }
  }

  /**
   * Their sheets are stored only with the phase, since the same view gives the same sheet again.
   */
  void askBots() {
    for (Seat seat : table.seats()) {
      if (seat.bot != null && play != null && play.battle.needsSheetFrom(seat.index)) {
        View view = feed(seat.audience).view();
        bots.ask(
            seat.bot,
            view,
            seat.index,
            sheet -> {
              seat.commitment.commit(sheet, Until.UNTIL_NEXT_PHASE, view, seat.index);
              proceed();
            });
      }
    }
  }

  private Battle inPlay() throws Rejected {
    if (play == null) {
      throw new Rejected("mustering", "The battle has not begun.");
    }
    if (play.battle.isOver()) {
      throw new Rejected("battle-over", "The battle is over.");
    }
    return play.battle;
  }

  private List<SheetGiven> botSheets() {
    return table.seats().stream()
        .filter(seat -> seat.bot != null)
        .flatMap(
            seat ->
                sheetOf(seat).stream()
                    .map(
                        sheet ->
                            SheetGiven.newBuilder().setSeat(seat.index).setSheet(sheet).build()))
        .toList();
  }

  private void advance(Rules.Resolution phase, CommittedDice dice, List<SheetGiven> botSheets) {
    Battle battle = phase.battle();
    play = new Play(battle, dice);
    Map<Audience, View> views = chronicle.views(battle);
    Map<Seat, String> contacts = new LinkedHashMap<>();
    for (Seat seat : table.seats()) {
      if (battle.needsSheetFrom(seat.index)) {
        seat.commitment
            .carryOver(requireNonNull(views.get(seat.audience)), seat.index)
            .ifPresent(reason -> contacts.put(seat, reason));
      } else {
        seat.commitment.clear();
      }
    }
    Map<Audience, StateDiff> diffs = new HashMap<>();
    PhaseResolved.Builder record =
        chronicle
            .record(phase, views, dice, table.state(battle), diffs::put)
            .addAllBotSheets(botSheets);
    table.seats().forEach(seat -> record.addStanding(seat.commitment.until()));
    outbox.store(BattleRecord.newBuilder().setPhase(record));
    battle
        .setup()
        .audiences()
        .forEach(audience -> outbox.publish(audience, requireNonNull(diffs.get(audience))));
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
