package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import hexfleet.bots.Bot;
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
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The server's bots, and the threads that they think on, away from the network. For any thread. */
public final class Bots implements AutoCloseable {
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
  private final int threads;
  private final Duration patience;
  private final ThreadPoolExecutor pool;
  private int stuck;

  /** The bots are by name, the weakest first. */
  public Bots(Map<String, Bot> bots, int threads, Duration patience) {
    this.bots = bots;
    this.threads = threads;
    this.patience = patience;
    this.pool =
        new ThreadPoolExecutor(
            threads,
            threads + MAX_STUCK,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            task -> {
              Thread thread = new Thread(task, "bot");
              thread.setDaemon(true);
              return thread;
            },
            new ThreadPoolExecutor.DiscardPolicy());
  }

  public Set<String> names() {
    return bots.keySet();
  }

  public int waiting() {
    return pool.getQueue().size();
  }

  public void refuseIfUnknown(String name) throws Rejected {
    if (!bots.containsKey(name)) {
      throw new Rejected("no-such-bot", "This server's bots are " + Words.oneOf(names()) + ".");
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }

  /** The weakest, so that staying away is no way to win. */
  String standIn() {
    return names().iterator().next();
  }

  /**
   * The answer comes once, in good time. {@code returned} runs when the bot has stopped thinking,
   * which is before the answer unless that is late.
   */
  void ask(String name, View view, int seat, Consumer<Answer> answered, Runnable returned) {
    pool.execute(
        () -> {
          CompletableFuture<Answer> answer = new CompletableFuture<>();
          var unused =
              answer
                  .completeOnTimeout(Answer.LATE, patience.toMillis(), TimeUnit.MILLISECONDS)
                  .thenAccept(
                      given -> {
                        if (given.equals(Answer.LATE)) {
                          LOG.warn(
                              "The bot {} has not answered in {} s", name, patience.toSeconds());
                          countStuck(1);
                        }
                        answered.accept(given);
                      });
          Answer own = think(name, view, seat);
          returned.run();
          if (!answer.complete(own)) {
            countStuck(-1);
          }
        });
  }

  // A thread cannot be stopped, so another takes its place, or one bot could hold up every battle.
  private synchronized void countStuck(int change) {
    stuck += change;
    pool.setCorePoolSize(threads + Math.max(0, Math.min(stuck, MAX_STUCK)));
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
      LOG.error("The bot {} failed", name, e);
      return new Answer(Sheet.EMPTY, "The bot failed, so its standing orders stood.");
    }
  }
}
