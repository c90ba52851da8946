package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import hexfleet.bots.Bot;
import hexfleet.host.wire.Feed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.Paused;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.protocol.messages.Until;
import hexfleet.rules.dice.Chance;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.resolve.Sheets;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import hexfleet.rules.view.Views;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A battle in play: it takes sheets, resolves each phase once, and tells each audience. */
final class Match {
  private static final Logger LOG = LoggerFactory.getLogger(Match.class);

  private final String id;
  private final Table table;
  private final Chance chance;
  private final Outlet outlet;
  private final Executor mailbox;
  private final Executor botThreads;
  private final Map<Audience, Feed> feeds = new LinkedHashMap<>();
  private Battle battle;

  Match(
      String id,
      Battle battle,
      Chance chance,
      Table table,
      Outlet outlet,
      Executor mailbox,
      Executor botThreads) {
    this.id = id;
    this.battle = battle;
    this.chance = chance;
    this.table = table;
    this.outlet = outlet;
    this.mailbox = mailbox;
    this.botThreads = botThreads;
    battle
        .setup()
        .audiences()
        .forEach(
            audience ->
                feeds.put(audience, new Feed(Views.of(battle, audience), table.state(battle))));
  }

  boolean isOver() {
    return battle.isOver();
  }

  Feed feed(Audience audience) {
    return requireNonNull(feeds.get(audience));
  }

  void commit(Seat seat, OrderSheet sheet) throws Rejected {
    Moment now = battle.now();
    if (battle.isOver()) {
      throw new Rejected("battle-over", "The battle is over.");
    }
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

  /** The seat's sheet for the phase now due, rewritten from what was accepted. */
  Optional<OrderSheet> sheetOf(Seat seat) {
    return Optional.ofNullable(seat.commitment.sheet())
        .map(
            sheet ->
                OrderSheet.newBuilder()
                    .setRound(battle.now().round())
                    .setPhase(battle.now().phase())
                    .setRevision(seat.commitment.revision())
                    .setUntil(seat.commitment.until())
                    .addAllShips(feed(seat.audience).write(sheet))
                    .build());
  }

  /** Resolves every phase that nobody is awaited for, and publishes whatever has changed. */
  void proceed() {
    while (!battle.isOver() && table.awaited(battle) == 0) {
      resolve();
    }
    BattleState state = table.state(battle);
    feeds.forEach(
        (audience, feed) -> feed.retable(state).ifPresent(diff -> publish(audience, diff)));
  }

  void askBots() {
    for (Seat seat : table.seats()) {
      Bot bot = seat.bot;
      if (bot != null && battle.needsSheetFrom(seat.index)) {
        View view = feed(seat.audience).view();
        botThreads.execute(() -> think(bot, view, seat));
      }
    }
  }

  // On a bot thread, so it touches only the view. A bot that fails keeps its standing orders.
  private void think(Bot bot, View view, Seat seat) {
    Sheet sheet = Sheet.EMPTY;
    try {
      Sheet orders = bot.orders(view, seat.index);
      Sheets.check(view, seat.index, orders);
      sheet = orders;
    } catch (Refused | RuntimeException e) {
      LOG.error("The bot in seat {} of battle {} gave no legal sheet", seat.index, id, e);
    }
    Sheet chosen = sheet;
    mailbox.execute(
        () -> {
          seat.commitment.commit(chosen, Until.UNTIL_NEXT_PHASE, view, seat.index);
          proceed();
        });
  }

  private void resolve() {
    List<Sheet> sheets =
        table.seats().stream()
            .map(seat -> Objects.requireNonNullElse(seat.commitment.sheet(), Sheet.EMPTY))
            .toList();
    Rules.Resolution resolution = Rules.resolve(battle, sheets, chance);
    battle = resolution.battle();
    Map<Audience, View> views = new HashMap<>();
    feeds.keySet().forEach(audience -> views.put(audience, Views.of(battle, audience)));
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
    BattleState state = table.state(battle);
    views.forEach(
        (audience, view) ->
            publish(
                audience,
                feed(audience).advance(view, Views.of(resolution.occurrences(), audience), state)));
    contacts.forEach(this::tellPaused);
    askBots();
  }

  private void tellPaused(Seat seat, String reason) {
    ServerMessage message =
        ServerMessage.newBuilder().setPaused(Paused.newBuilder().setReason(reason)).build();
    seat.client().ifPresent(client -> outlet.send(client, message.toByteArray()));
  }

  private void publish(Audience audience, StateDiff diff) {
    outlet.publish(
        new Outlet.Topic(id, audience),
        ServerMessage.newBuilder().setDiff(diff).build().toByteArray());
  }
}
