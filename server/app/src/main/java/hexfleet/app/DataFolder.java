package hexfleet.app;

import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --data} option. */
final class DataFolder {
  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      description =
          "The data folder. Your own files go in its ships and scenarios folders. Default: ~/.hexfleet")
  Path path = Path.of(System.getProperty("user.home"), ".hexfleet");

  /** The stock content and the host's own. */
  Library library() throws BadContent {
    return Library.stock().withFolder(path);
  }
}
