package hexfleet.app;

import hexfleet.host.store.Backup;
import java.nio.file.Path;
import java.util.concurrent.Callable;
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

  @Parameters(paramLabel = "FOLDER", description = "A new or empty folder.")
  Path target;

  @Override
  public Integer call() throws BadInput {
    if (database.postgres() != null) {
      throw new BadInput(
          "backup copies only SQLite. With --database, use pg_dump --format=custom, and copy ships/ and scenarios/ from the data folder.");
    }
    return FolderCopy.run(
        spec.commandLine(),
        () -> Backup.make(data.path, target),
        "Copied " + data.path + " to " + target,
        "No backup was made in " + target);
  }
}
