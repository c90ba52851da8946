package hexfleet.app;

import hexfleet.host.store.Postgres;
import hexfleet.host.store.Transfer;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "transfer",
    description = "Copy a data folder into an empty PostgreSQL database. Stop its server first.")
final class TransferCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin DataFolder data;
  @Mixin DatabaseOption database;

  @Override
  public Integer call() throws BadInput {
    Postgres target = database.postgres();
    if (target == null) {
      throw new ParameterException(spec.commandLine(), "Missing required option: '--database=URL'");
    }
    PrintWriter out = spec.commandLine().getOut();
    try {
      Transfer.copy(data.path, target)
          .forEach((table, rows) -> out.printf("%10d  %s%n", rows, table));
    } catch (IOException e) {
      throw new BadInput(
          "Nothing was copied from " + data.path + " to " + target + ": " + e.getMessage() + ".");
    }
    out.println("Copied " + data.path + " to " + target + ", and checked every row.");
    out.println(
        "The files in ships/ and scenarios/ stay files: give each server a copy in its --data.");
    return 0;
  }
}
