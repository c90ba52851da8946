package hexfleet.app.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** The short form of scripts/cluster-drill, and that its clock can fail. */
class ClusterDrillTest {
  @Test
  @EnabledIfEnvironmentVariable(named = "HEXFLEET_TEST_SERVICES", matches = ".+")
  void noFaultOfAClusterLosesAnythingOrTakesItBack(@TempDir Path folder) throws Exception {
    var drill = new ClusterDrill();
    drill.folder = folder;
    drill.script = Path.of("../../scripts/services");
    drill.battles = 9;
    drill.thinkMillis = 600;
    drill.untimed = true;

    var tally = drill.run(progress -> {});

    assertThat(tally.faults).isEmpty();
    assertThat(drill.recoveries).hasSize(7);
    assertThat(tally.rejoins).hasPositiveValue();
    assertThat(tally.replays).hasValueGreaterThanOrEqualTo(9);
  }

  @Test
  void playHasResumedOnlyOnceEveryClientHasSeenANewSheetResolve() throws InterruptedException {
    var headway = new Headway(2);
    headway.saw("player", Step.of(1, 1));
    assertThat(headway.timeResumption()).as("one has yet to join").isEmpty();
    headway.saw("spectator", Step.of(1, 1));
    headway.think(Step.of(1, 1), 0);

    var resumed = headway.timeResumption().orElseThrow();
    headway.saw("player", Step.of(1, 2));
    headway.saw("spectator", Step.of(1, 2));
    assertThat(resumed).as("that sheet was from before the fault").isNotDone();
    headway.think(Step.of(1, 2), Duration.ofDays(1).toMillis());
    headway.saw("player", Step.of(1, 3));
    assertThat(resumed).as("the spectator is not back").isNotDone();
    headway.saw("spectator", Step.of(1, 3));

    assertThat(resumed).isDone();
  }

  @Test
  void oneLateBattleFailsItAndSoDoesNone() {
    var limit = Duration.ofSeconds(2);

    assertThat(new Recovery("it", List.of(limit), limit).complaint()).isEmpty();
    assertThat(new Recovery("it", List.of(limit.plusMillis(1), Duration.ZERO), limit).complaint())
        .contains("1 battles took over 2 s to resume after it");
    assertThat(new Recovery("it", List.of(), limit).complaint()).isPresent();
  }
}
