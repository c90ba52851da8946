package hexfleet.app.load;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** One run of a plan. All of it happens on one event loop, so nothing in this package locks. */
public final class Load {
  /** For the last phases to be answered. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  private static final int REPORT_SECONDS = 10;
  private static final int ENDING_AT_ONCE = 32;

  /** The obstacle is a sentence, if something stopped the run early. */
  public record Outcome(Figures figures, Optional<String> obstacle) {}

  final Plan plan;
  final Figures figures = new Figures();
  final EventLoop loop;
  final Dialler dialler;
  private final EventLoopGroup group;
  private final Consumer<String> progress;
  private final List<Slot> slots = new ArrayList<>();
  private final Set<Slot> finished = new HashSet<>();
  private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
  private boolean stopping;
  private int ended;
  private @Nullable String obstacle;

  /** {@code progress} gets a line every ten seconds. */
  public Load(Plan plan, Consumer<String> progress) throws SSLException {
    this.plan = plan;
    this.progress = progress;
    this.group = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    this.loop = group.next();
    this.dialler = new Dialler(plan.server(), loop);
  }

  /** Returns once it has ended all its battles, or given up on them. */
  public Outcome run() {
    try {
      loop.execute(this::start);
      return outcome.join();
    } finally {
      group.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }
  }

  /** Ends the run early. For any thread. */
  public void interrupt() {
    if (!outcome.isDone()) {
      loop.execute(() -> stop("The run was interrupted."));
    }
  }

  boolean isStopping() {
    return stopping;
  }

  void slotFinished(Slot slot) {
    if (finished.add(slot) && finished.size() == slots.size()) {
      stop(null);
    }
  }

  /** Battles end a few at a time, and only now, so that their ending is in no measurement. */
  void stop(@Nullable String why) {
    if (stopping) {
      return;
    }
    stopping = true;
    obstacle = why;
    loop.execute(
        () -> {
          Iterator<Slot> rest = slots.iterator();
          for (int count = 0; count < ENDING_AT_ONCE; count++) {
            endNext(rest);
          }
        });
  }

  private void start() {
    Schedule schedule = new Schedule(plan, System.nanoTime());
    for (int index = 0; index < plan.battles(); index++) {
      Slot slot = new Slot(this, schedule, schedule.firstDue(index));
      slots.add(slot);
      at(schedule.opens(index), slot::open);
    }
    at(schedule.end() + GRACE.toNanos(), this::giveUp);
    loop.scheduleAtFixedRate(
        () -> watch(schedule), REPORT_SECONDS, REPORT_SECONDS, TimeUnit.SECONDS);
  }

  private void watch(Schedule schedule) {
    long now = System.nanoTime();
    if (!stopping) {
      slots.forEach(slot -> slot.checkPatience(now));
      progress.accept(
          schedule.secondsAt(now)
              + " s of "
              + schedule.secondsAt(schedule.end())
              + ": "
              + figures.progress());
    }
  }

  private void giveUp() {
    if (!stopping) {
      long now = System.nanoTime();
      slots.forEach(slot -> slot.countUnplayed(now));
      stop(null);
    }
  }

  private void endNext(Iterator<Slot> rest) {
    if (!rest.hasNext()) {
      return;
    }
    var unused =
        rest.next()
            .end()
            .thenAcceptAsync(
                released -> {
                  if (++ended == slots.size()) {
                    outcome.complete(new Outcome(figures, Optional.ofNullable(obstacle)));
                  }
                  // A server that does not answer is waited for once more, and not for each.
                  do {
                    endNext(rest);
                  } while (!released && rest.hasNext());
                },
                loop);
  }

  private void at(long time, Runnable task) {
    loop.schedule(task, time - System.nanoTime(), TimeUnit.NANOSECONDS);
  }
}
