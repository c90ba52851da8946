package hexfleet.host.store;

import java.io.IOException;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;

/** Brings a database to this version's format. */
final class Migrations {
  static final String HISTORY = "flyway_schema_history";

  private final Flyway flyway;

  /** The callbacks are folders of SQL for one kind of database, which do not change the format. */
  Migrations(DataSource source, String... callbacks) {
    flyway =
        Flyway.configure()
            .dataSource(source)
            .locations("classpath:hexfleet/migrations")
            .callbackLocations(callbacks)
            .load();
  }

  /** Refuses a newer format. */
  boolean arePending() throws IOException {
    List<MigrationInfo> known = List.of(flyway.info().all());
    List<MigrationInfo> ours =
        known.stream().filter(migration -> migration.getState().isResolved()).toList();
    if (ours.size() < known.size()) {
      throw new IOException(
          "it is in format "
              + known.get(known.size() - 1).getVersion()
              + ", and this server reads up to format "
              + ours.get(ours.size() - 1).getVersion()
              + ". Use a newer server");
    }
    return ours.stream().anyMatch(migration -> !migration.getState().isApplied());
  }

  void run() throws IOException {
    var unused = arePending();
    flyway.migrate();
  }
}
