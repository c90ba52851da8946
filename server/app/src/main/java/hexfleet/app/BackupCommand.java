package hexfleet.app;

import hexfleet.host.store.Sqlite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "backup", description = "Copy a data folder, even while a server is using it.")
final class BackupCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Mixin DataFolder data;

  @Mixin DatabaseOption database;

  @Parameters(
      paramLabel = "FOLDER",
      description = "A new or empty folder. To restore, serve with it as --data.")
  Path target;

  @Override
  public Integer call() throws BadInput {
    if (database.postgres() != null) {
      throw new BadInput(
          "backup copies only SQLite. With --database, use pg_dump --format=custom, and copy ships/ and scenarios/ from the data folder.");
    }
    if (!Files.isRegularFile(data.path.resolve(Sqlite.FILE))) {
      throw new BadInput(data.path + " is not a data folder: it has no " + Sqlite.FILE + ".");
    }
    try {
      if (!filesIn(Files.createDirectories(target)).isEmpty()) {
        throw new BadInput(target + " is not empty, and a backup overwrites nothing.");
      }
      new Sqlite(data.path).copyTo(target);
      for (String folder : DataFolder.CONTENT) {
        Path copy = Files.createDirectory(target.resolve(folder));
        for (Path file : filesIn(Files.createDirectories(data.path.resolve(folder)))) {
          Files.copy(file, copy.resolve(file.getFileName()));
        }
      }
    } catch (IOException e) {
      throw new BadInput("The backup to " + target + " failed: " + e);
    }
    spec.commandLine().getOut().println("Copied " + data.path + " to " + target);
    return 0;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
