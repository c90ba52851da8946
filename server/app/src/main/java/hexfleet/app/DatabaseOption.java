package hexfleet.app;

import hexfleet.host.store.Database;
import hexfleet.host.store.Postgres;
import hexfleet.host.store.Sqlite;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --database} option. */
final class DatabaseOption {
  @Option(
      names = "--database",
      paramLabel = "URL",
      description =
          "PostgreSQL, as postgres://user:password@host/database. HEXFLEET_DATABASE keeps the password out of the list of processes.")
  private @Nullable String url;

  @Nullable Postgres postgres() throws BadInput {
    try {
      return url == null ? null : Postgres.at(url);
    } catch (IOException e) {
      throw new BadInput("--database " + e.getMessage() + ".");
    }
  }

  Database orIn(DataFolder data) throws BadInput {
    Postgres postgres = postgres();
    return postgres == null ? new Sqlite(data.path) : postgres;
  }

  static BadInput cannotUse(Database database, @Nullable String why) {
    return new BadInput("Cannot use " + database + ": " + why + ".");
  }
}
