package hexfleet.app.load;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One place on the schedule, filled by one battle after another. Its phases fall due at fixed times
 * whatever the server does, so a delay is charged to every phase that it holds up.
 */
final class Slot {
  static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Duration REST_AFTER_FAULT = Duration.ofSeconds(1);

  private final Load load;
  private final Schedule schedule;
  private final Map<Integer, String> tokens = new HashMap<>();
  private CompletableFuture<Boolean> ended = CompletableFuture.completedFuture(true);
  private @Nullable Bout bout;
  private long due;
  private boolean waiting;
  private long waitingSince;

  Slot(Load load, Schedule schedule, long firstDue) {
    this.load = load;
    this.schedule = schedule;
    this.due = firstDue;
  }

  void open() {
    if (!load.isStopping()) {
      startWaiting();
      bout = new Bout(load, this, tokens);
    }
  }

  /** Every client is ready for the next phase. */
  void awaitDue() {
    waiting = false;
    if (schedule.isPastEnd(due)) {
      load.slotFinished(this);
      return;
    }
    Bout ready = requireNonNull(bout);
    long now = System.nanoTime();
    long wait = Math.max(0, due - now);
    load.loop.schedule(() -> play(ready, now + wait), wait, TimeUnit.NANOSECONDS);
  }

  /** The last of the battle's clients has the phase's diff. */
  void phaseSeen(long lastSheet, boolean over) {
    long now = System.nanoTime();
    load.figures.recordPhase(now - due, now - lastSheet, schedule.isMeasured(due));
    due += schedule.period;
    if (over) {
      load.figures.countFinishedBattle();
      var unused = end();
    }
    if (over && !schedule.isPastEnd(due)) {
      open();
    } else {
      awaitDue();
    }
  }

  /** After a fault. The phase that was due is still due. */
  void startAgain() {
    var unused =
        end()
            .thenRun(
                () ->
                    load.loop.schedule(
                        this::open, REST_AFTER_FAULT.toNanos(), TimeUnit.NANOSECONDS));
  }

  void checkPatience(long now) {
    if (waiting && now - waitingSince > PATIENCE.toNanos()) {
      requireNonNull(bout).fail("no answer for " + PATIENCE.toSeconds() + " s");
    }
  }

  /** The phases that were due in the measured time and never played. */
  void countUnplayed(long now) {
    for (; !schedule.isPastEnd(due); due += schedule.period) {
      if (schedule.isMeasured(due)) {
        load.figures.recordUnplayed(now - due);
      }
    }
  }

  /** Ends its battle, if it has one. False if that may still be live. */
  CompletableFuture<Boolean> end() {
    Bout last = bout;
    bout = null;
    waiting = false;
    if (last != null) {
      ended =
          last.end()
              .thenApply(
                  released -> {
                    if (!released) {
                      load.figures.countFault("a battle may have been left live");
                    }
                    return released;
                  });
    }
    return ended;
  }

  private void play(Bout ready, long meantFor) {
    if (ready.equals(bout) && !load.isStopping()) {
      startWaiting();
      if (schedule.isMeasured(due)) {
        load.figures.recordLag(waitingSince - meantFor);
      }
      ready.playPhase();
    }
  }

  private void startWaiting() {
    waiting = true;
    waitingSince = System.nanoTime();
  }
}
