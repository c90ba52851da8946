package hexfleet.host.budget;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whose task goes next, with the time and the costs scripted. */
class FairQueueTest {
  private static final long SECOND = 1_000_000_000;

  private final Map<String, Usage> usages = new HashMap<>();
  private long now;

  @Test
  void aLightVisitorGoesAheadOfAHeavyOneAtAnyAddress() {
    var queue = new FairQueue<String>(Lane.BOT, 1, 1);
    spend("a/heavy", Lane.BOT, 2 * SECOND);
    List.of("a/heavy", "a/heavy", "b/light", "a/light").forEach(who -> add(queue, who));

    assertThat(List.of(next(queue), next(queue), next(queue)))
        .containsExactly("b/light", "a/light", "a/heavy");
  }

  @Test
  void aLongTaskLeavesThreadsForOthersButNotForItsOwnVisitor() {
    var queue = new FairQueue<String>(Lane.BOT, 1, 1);
    spend("a/heavy", Lane.BOT, 2 * SECOND);
    spend("b/middling", Lane.BOT, SECOND / 2);
    spend("c/heavy", Lane.BOT, 3 * SECOND);
    add(queue, "a/heavy");
    assertThat(queue.start(now)).isNotNull();

    List.of("a/heavy", "c/heavy", "a/light", "b/middling").forEach(who -> add(queue, who));

    assertThat(Stream.generate(() -> queue.start(now)).takeWhile(Objects::nonNull))
        .extracting(FairQueue.Started::task)
        .containsExactlyInAnyOrder("a/light", "b/middling");
  }

  @Test
  void anAddressesBotsHoldUpItsReplaysButNeverItsSheets() {
    var play = new FairQueue<String>(Lane.PLAY, 1, 1);
    var background = new FairQueue<String>(Lane.BACKGROUND, 1, 1);
    spend("a/one", Lane.BOT, 20 * SECOND);
    add(play, "a/one");
    add(background, "a/one");
    add(background, "a/one");

    assertThat(next(play)).isEqualTo("a/one");
    assertThat(next(background)).as("a trickle").isEqualTo("a/one");
    spend("a/one", Lane.BACKGROUND, SECOND);
    assertThat(background.start(now)).isNull();
    now += 10 * SECOND;
    assertThat(next(background)).isEqualTo("a/one");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void anAddressKeepsToItsCeilingHoweverManyAccountsItHasAndEveryTaskRunsOnce(int seed) {
    var random = new Random(seed);
    var queue = new FairQueue<String>(Lane.PLAY, 1, 1);
    int accounts = 1 + random.nextInt(200);
    int tasks = 5_000;
    for (int task = 0; task < tasks; task++) {
      add(queue, "a/" + random.nextInt(accounts));
    }
    spend("a/0", Lane.PLAY, SECOND);
    long spent = 0;
    int run = 0;
    while (queue.size() > 0) {
      var who = next(queue);
      long cost = random.nextInt(20_000_000);
      now += cost;
      if (who != null) {
        spend(who, Lane.PLAY, cost);
        spent += cost;
        run++;
      }
      add(queue, "b/bystander");
      assertThat(next(queue)).isEqualTo("b/bystander");
    }

    assertThat(run).isEqualTo(tasks);
    assertThat(spent / (double) now).isBetween(0.24, 0.34);
  }

  private void add(FairQueue<String> queue, String who) {
    queue.add(usage(who.substring(0, 1)), usage(who), who);
  }

  private String next(FairQueue<String> queue) {
    var started = queue.start(now);
    if (started == null) {
      return null;
    }
    queue.finish(started);
    return started.task();
  }

  private void spend(String who, Lane lane, long nanos) {
    usage(who).charge(lane, nanos, now);
    usage(who.substring(0, 1)).charge(lane, nanos, now);
  }

  private Usage usage(String key) {
    return usages.computeIfAbsent(key, same -> new Usage(now));
  }
}
