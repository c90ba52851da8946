package hexfleet.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Java names a console's encoding in a property, which here is set as it would be on Windows. */
class EncodingTest {
  @TempDir Path data;

  @ParameterizedTest
  @CsvSource({
    "cp437,cp437,ships,Zoë",
    "US-ASCII,UTF-8,ships,Zoë",
    "cp437,UTF-8,ships --json,Zo\\u00EB"
  })
  void outputIsInTheConsolesEncoding(String console, String readAs, String command, String name)
      throws Exception {
    Files.writeString(
        Files.createDirectory(data.resolve("ships")).resolve("own.yaml"),
        "{name: Zoë, hull: escort}");
    var printed = data.resolve("printed");
    var options = "-Dstdout.encoding=%1$s -Dsun.stdout.encoding=%1$s".formatted(console);
    try (var child =
        new Child(
            List.of("sh", "-c", "exec \"$@\" >\"$0\"", printed.toString()),
            List.of(command.split(" ")),
            Map.of("HEXFLEET_DATA", data.toString(), "JDK_JAVA_OPTIONS", options))) {
      child.finish(0);
    }

    assertThat(Files.readString(printed, Charset.forName(readAs))).contains(name);
  }
}
