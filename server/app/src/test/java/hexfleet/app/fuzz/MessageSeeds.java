package hexfleet.app.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the first inputs for {@link MessageTarget} into a folder. */
public final class MessageSeeds {
  private MessageSeeds() {}

  public static void main(String[] args) throws IOException {
    int count = 0;
    for (byte[] seed : MessageTarget.seeds()) {
      Files.write(Path.of(args[0], "seed-" + count++), seed);
    }
  }
}
