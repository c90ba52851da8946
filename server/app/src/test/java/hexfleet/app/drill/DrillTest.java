package hexfleet.app.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The short form of scripts/drill. */
class DrillTest {
  @Test
  void killingTheServerLosesNothingAndTakesNothingBack(@TempDir Path folder) throws Exception {
    var drill = new Drill();
    drill.folder = folder;
    drill.battles = 6;
    drill.kills = 5;
    drill.thinkMillis = 30;

    var tally = drill.run(progress -> {});

    assertThat(tally.faults).isEmpty();
    assertThat(tally.kills).hasValue(5);
    assertThat(tally.rejoins).hasPositiveValue();
    assertThat(tally.replays).hasValueGreaterThanOrEqualTo(6);
  }
}
