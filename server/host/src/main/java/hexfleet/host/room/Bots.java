package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import hexfleet.bots.Bot;
import hexfleet.host.budget.Lane;
import hexfleet.host.budget.OutOfMemory;
import hexfleet.host.budget.Payer;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.wire.Rejected;
import hexfleet.rules.form.Words;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Sheets;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's bots, which think in the scheduler at their table's cost. For any thread. */
public final class Bots {
  /** Far longer than any stock bot takes. */
  public static final Duration PATIENCE = Duration.ofSeconds(10);

  private static final Logger LOG = LoggerFactory.getLogger(Bots.class);
  private static final int MAX_STUCK = 64;

  /** A bot's sheet or, with the reason why it gave none, an empty one. */
  record Answer(Sheet sheet, String trouble) {
    static final Answer LATE =
        new Answer(Sheet.EMPTY, "The bot did not answer in time, so its standing orders stood.");
  }

  private final Map<String, Bot> bots;
  private final Scheduler scheduler;
  private final Duration patience;
  private final AtomicInteger stuck = new AtomicInteger();

  /** The bots are by name, the weakest first. */
  public Bots(Map<String, Bot> bots, Scheduler scheduler, Duration patience) {
    this.bots = bots;
    this.scheduler = scheduler;
    this.patience = patience;
  }

  public Set<String> names() {
    return bots.keySet();
  }

  public void refuseIfUnknown(String name) throws Rejected {
    if (!bots.containsKey(name)) {
      throw new Rejected("no-such-bot", "This server's bots are " + Words.oneOf(names()) + ".");
    }
  }

  /** The weakest, so that staying away is no way to win. */
  String standIn() {
    return names().iterator().next();
  }

  /**
   * The answer comes once, in good time. {@code returned} runs when the bot has stopped thinking,
   * which is before the answer unless that is late.
   */
  void ask(
      Payer payer, String name, View view, int seat, Consumer<Answer> answered, Runnable returned) {
    scheduler.execute(
        payer,
        payer,
        Lane.BOT,
        turn -> {
          CompletableFuture<Answer> answer = new CompletableFuture<>();
          var unused =
              answer
                  .completeOnTimeout(Answer.LATE, patience.toMillis(), TimeUnit.MILLISECONDS)
                  .thenAccept(
                      given -> {
                        if (given.equals(Answer.LATE)) {
                          LOG.warn(
                              "The bot {} has not answered in {} s", name, patience.toSeconds());
                          // A thread cannot be stopped, so another takes its place.
                          if (stuck.incrementAndGet() <= MAX_STUCK) {
                            turn.giveUp();
                          }
                        }
                        answered.accept(given);
                      });
          Answer own = think(name, view, seat);
          returned.run();
          if (!answer.complete(own)) {
            stuck.decrementAndGet();
          }
        });
  }

  private Answer think(String name, View view, int seat) {
    try {
      Sheet sheet = requireNonNull(bots.get(name), name).orders(view, seat);
      Sheets.check(view, seat, sheet);
      return new Answer(sheet, "");
    } catch (Refused e) {
      LOG.error("The bot {} gave an illegal sheet", name, e);
      return new Answer(
          Sheet.EMPTY, "The bot's orders were illegal, so its standing orders stood.");
    } catch (RuntimeException | Error e) {
      if (OutOfMemory.caused(e)) {
        LOG.error("The bot {} gave no orders, since {}", name, OutOfMemory.CURE);
        return new Answer(
            Sheet.EMPTY, "The server ran out of memory, so the bot's standing orders stood.");
      }
      LOG.error("The bot {} failed", name, e);
      return new Answer(Sheet.EMPTY, "The bot failed, so its standing orders stood.");
    }
  }
}
