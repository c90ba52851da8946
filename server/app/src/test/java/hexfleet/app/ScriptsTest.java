package hexfleet.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the launcher asks of the tools that it finds. */
class ScriptsTest {
  private static String run(int status, String... command) throws Exception {
    var process = new ProcessBuilder(command).redirectErrorStream(true).start();
    var said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(said).isEqualTo(status);
    return said;
  }

  @ParameterizedTest
  @CsvSource({
    "20.18.3,1",
    "20.19.0,0",
    "21.7.3,1",
    "22.0.0,1",
    "22.11.0,1",
    "22.12.0,0",
    "24.1.0,0"
  })
  void onlyANodeThatCanBuildThePageIsTaken(String version, int status) throws Exception {
    var said =
        run(
            status,
            "bash",
            "-c",
            "source ../../scripts/common.sh; node() { echo v%s; }; require_node"
                .formatted(version));

    assertThat(said.contains(version)).isEqualTo(status == 1);
  }

  /** Java 26 deprecates the flags that decide whether a machine is "server class". */
  @Test
  void theFlagsChooseG1OnASmallMachineByNamingIt() throws Exception {
    var said =
        run(
            0,
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:Flags=../../scripts/jvm.flags",
            "-XX:ActiveProcessorCount=1",
            "-XX:+PrintCommandLineFlags",
            "-version");

    assertThat(said).contains("+UseG1GC").doesNotContain("ServerClassMachine", "warning");
  }
}
