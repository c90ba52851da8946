package hexfleet.host.room;

import hexfleet.bots.Bot;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Sheets;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Has a room's bots think away from its thread, and brings their sheets back to it. */
record BotDesk(String battle, Executor botThreads, Executor mailbox) {
  private static final Logger LOG = LoggerFactory.getLogger(BotDesk.class);

  void ask(Bot bot, View view, int seat, Consumer<Sheet> answer) {
    botThreads.execute(
        () -> {
          Sheet sheet = think(bot, view, seat);
          mailbox.execute(() -> answer.accept(sheet));
        });
  }

  /** A bot that fails keeps its standing orders. */
  private Sheet think(Bot bot, View view, int seat) {
    try {
      Sheet sheet = bot.orders(view, seat);
      Sheets.check(view, seat, sheet);
      return sheet;
    } catch (Refused | RuntimeException e) {
      LOG.error("The bot in seat {} of battle {} gave no legal sheet", seat, battle, e);
      return Sheet.EMPTY;
    }
  }
}
