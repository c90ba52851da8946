package hexfleet.app;

import hexfleet.host.store.Backup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "restore",
    description = "Check a backup, and put it in the data folder. Stop the server first.")
final class RestoreCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Mixin DataFolder data;

  @Mixin DatabaseOption database;

  @Parameters(paramLabel = "FOLDER", description = "The backup, which is left as it is.")
  Path backup;

  @Override
  public Integer call() throws BadInput {
    if (database.postgres() != null) {
      throw new BadInput("restore is only for SQLite. With --database, use pg_restore.");
    }
    Path replaced = unusedFolder();
    int status =
        FolderCopy.run(
            spec.commandLine(),
            () -> Backup.restore(backup, data.path, replaced),
            "Restored " + backup + " to " + data.path,
            "Nothing was restored to " + data.path);
    if (Files.exists(replaced)) {
      spec.commandLine()
          .getOut()
          .println("What was there is now in " + replaced + ". Delete it when you are sure.");
    }
    return status;
  }

  private Path unusedFolder() {
    int number = 1;
    while (Files.exists(data.path.resolve("replaced-" + number))) {
      number++;
    }
    return data.path.resolve("replaced-" + number);
  }
}
