package hexfleet.app;

import hexfleet.host.admin.Moderation;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Database;
import hexfleet.host.wire.Rejected;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "admin",
    description = "Make a registered player an admin. The server may be running.")
final class AdminCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin DataFolder data;
  @Mixin DatabaseOption databaseOption;

  @Parameters(paramLabel = "NAME", description = "The player's name.")
  String name = "";

  @Option(names = "--revoke", description = "Make an admin a plain player again.")
  boolean revoke;

  @Override
  public Integer call() throws BadInput {
    Database database = databaseOption.orIn(data);
    try {
      String found =
          database.change(db -> Moderation.setAdmin(db, name, !revoke, System.currentTimeMillis()));
      spec.commandLine()
          .getOut()
          .println(
              found
                  + (revoke
                      ? " is no longer an admin."
                      : " is an admin. Reload the page to see the Admin link."));
      return 0;
    } catch (Rejected e) {
      throw new BadInput("\"" + name + "\": " + e.getMessage());
    } catch (IOException | Damaged e) {
      throw DatabaseOption.cannotUse(database, e.getMessage());
    }
  }
}
