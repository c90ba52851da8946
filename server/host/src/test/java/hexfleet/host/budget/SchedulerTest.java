package hexfleet.host.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SchedulerTest {
  private static final Payer HEAVY = new Payer("192.0.2.1", "heavy");
  private static final Payer OTHER = new Payer("192.0.2.2", "other");

  private final AtomicLong wall = new AtomicLong();
  private final AtomicLong worked = new AtomicLong();
  private final Scheduler scheduler = new Scheduler(1, 1, wall::get, worked::get);

  @AfterEach
  void stop() {
    scheduler.close();
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void workIsChargedToWhoeverAskedAndWaitsUntilTheirLoadHasFallen() throws Exception {
    scheduler.call(HEAVY, Lane.PLAY, () -> worked.addAndGet(TimeUnit.SECONDS.toNanos(5)));
    var held = scheduler.call(HEAVY, Lane.PLAY, wall::get);

    while (scheduler.isQuiet(HEAVY)) {
      Thread.onSpinWait();
    }

    assertThat(scheduler.waiting(Lane.PLAY)).isEqualTo(1);
    wall.set(TimeUnit.MINUTES.toNanos(1));
    assertThat(held.get(30, TimeUnit.SECONDS)).isEqualTo(wall.get());
    assertThat(scheduler.isQuiet(HEAVY)).isTrue();
  }

  @Test
  void aPauseOfTheWholeProcessIsNotHeldAgainstWhoeverWasRunning() {
    scheduler.runHere(OTHER, () -> wall.addAndGet(TimeUnit.SECONDS.toNanos(3)));
    assertThat(scheduler.isQuiet(OTHER)).isTrue();

    for (int message = 0; message < 1_000; message++) {
      scheduler.runHere(HEAVY, () -> wall.addAndGet(1_000_000));
    }
    assertThat(scheduler.isQuiet(HEAVY)).isFalse();
    assertThat(scheduler.isQuiet(OTHER)).isTrue();
  }

  @Test
  void aVisitorWhoLeavesRequestsPilingUpIsRefusedAndTheirNeighbourIsNot() throws Exception {
    var stuck = new CountDownLatch(1);
    var requests =
        Stream.generate(
                () -> scheduler.call(HEAVY, Lane.PREVIEW, () -> stuck.await(1, TimeUnit.MINUTES)))
            .limit(1_002)
            .toList();

    assertThatThrownBy(requests.get(1_001)::join).hasMessageContaining("asking for a lot");
    var neighbour = new Payer(HEAVY.address(), "neighbour");
    assertThat(scheduler.call(neighbour, Lane.PREVIEW, () -> 7).get(30, TimeUnit.SECONDS))
        .isEqualTo(7);
    stuck.countDown();
    assertThat(requests.get(1_000).get(30, TimeUnit.SECONDS)).isTrue();
  }
}
