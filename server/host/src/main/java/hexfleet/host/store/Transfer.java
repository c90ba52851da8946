package hexfleet.host.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/** Copies a data folder's database into an empty PostgreSQL one, whole or not at all. */
public final class Transfer {
  /** The one table that has a row before anyone has played. */
  private static final String SEEDED = "play_time";

  private Transfer() {}

  /** Gives each table's count of rows. The message of what it throws is for the host to read. */
  @SuppressWarnings("try")
  public static Map<String, Long> copy(Path folder, Postgres target) throws IOException {
    Sqlite source = new Sqlite(folder);
    if (!source.isUsed()) {
      throw new IOException("the folder has no " + Sqlite.FILE);
    }
    try (Tenancy ofFolder = taken("folder", () -> new FolderTenancy(source, folder));
        Tenancy ofTarget = taken("database", () -> target.hold(false))) {
      FolderCheck.quickly(folder);
      return source.migrations().arePending()
          ? copyUpgraded(source, folder, target)
          : copyTables(source, target);
    } catch (SQLException | JdbiException | FlywayException e) {
      throw Database.explained(e);
    }
  }

  private interface Taking {
    Tenancy take() throws IOException;
  }

  private static Tenancy taken(String what, Taking taking) throws IOException {
    try {
      return taking.take();
    } catch (IOException e) {
      throw new IOException("the " + what + " cannot be used: " + e.getMessage(), e);
    }
  }

  // By way of a copy, so that the server that wrote the folder can still open it.
  private static Map<String, Long> copyUpgraded(Sqlite source, Path folder, Postgres target)
      throws IOException, SQLException {
    Path scratch = Files.createTempDirectory(folder, "upgraded");
    try {
      source.copyTo(scratch);
      Sqlite upgraded = new Sqlite(scratch);
      upgraded.migrations().run();
      return copyTables(upgraded, target);
    } finally {
      Folders.delete(scratch);
    }
  }

  private static Map<String, Long> copyTables(Sqlite source, Postgres target)
      throws IOException, SQLException {
    try (Handle from = source.open();
        Handle to = target.openPatiently()) {
      Set<String> tables = tablesOf(from);
      return to.inTransaction(
          same -> {
            to.execute("DELETE FROM " + SEEDED);
            for (String table : tables) {
              if (Rows.exist(to, "SELECT 1 FROM " + table + " LIMIT 1")) {
                throw new IOException("the database is not empty: it has rows in " + table);
              }
            }
            Map<String, Long> counts = new LinkedHashMap<>();
            for (String table : tables) {
              counts.put(table, TableCopy.checked(table, from.getConnection(), to.getConnection()));
              to.execute("ANALYZE " + table);
            }
            return counts;
          });
    }
  }

  /** Each comes after those that it refers to. */
  private static Set<String> tablesOf(Handle db) {
    Set<String> ordered = new LinkedHashSet<>();
    addAll(
        db,
        db.select(
                "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> ? ORDER BY name",
                Migrations.HISTORY)
            .mapTo(String.class)
            .list(),
        ordered);
    return ordered;
  }

  private static void addAll(Handle db, List<String> tables, Set<String> ordered) {
    for (String table : tables) {
      addAll(
          db,
          db.select(
                  "SELECT \"table\" FROM pragma_foreign_key_list(?) WHERE \"table\" <> ?",
                  table,
                  table)
              .mapTo(String.class)
              .list(),
          ordered);
      ordered.add(table);
    }
  }
}
