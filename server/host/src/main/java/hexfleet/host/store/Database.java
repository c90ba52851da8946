package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** The SQLite file in a data folder, held by one server and migrated to this version's format. */
public final class Database implements AutoCloseable {
  public static final String FILE = "hexfleet.db";

  // Closing a second channel to a lock file would free the first one's lock.
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final FileChannel lock;

  /** The message of what it throws is for the host to read. */
  Database(Path data) throws IOException {
    folder = data.toRealPath();
    if (!HELD.add(folder)) {
      throw inUse();
    }
    lock =
        FileChannel.open(
            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (lock.tryLock() == null) {
        throw inUse();
      }
      migrate();
    } catch (IOException | FlywayException e) {
      close();
      // Flyway wraps the driver's one-line reason in a page of its own.
      throw new IOException(Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
    }
  }

  /** A consistent copy, while a server runs on the folder or not. */
  public static void copy(Path from, Path to) throws IOException {
    createPrivately(to);
    try (java.sql.Connection connection = source(from).getConnection();
        PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
      vacuum.setString(1, to.resolve(FILE).toString());
      vacuum.execute();
    } catch (SQLException e) {
      Files.deleteIfExists(to.resolve(FILE));
      throw new IOException(e.getMessage(), e);
    }
  }

  /**
   * One change from outside the server, while it runs or not. The work makes its own transaction,
   * which must begin with a write: one that has read fails at once if the server is writing.
   */
  public static <T> T change(Path folder, Work<T> work) throws IOException, Rejected, Damaged {
    if (!Files.exists(folder.resolve(FILE))) {
      throw new IOException("no server has used it");
    }
    try (java.sql.Connection connection = source(folder).getConnection()) {
      return work.on(Jdbi.open(connection));
    } catch (SQLException | JdbiException e) {
      throw new IOException(Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
    }
  }

  /** Whether the fault is the database's, and may pass, rather than the statement's. */
  static boolean isOutage(SQLException fault) {
    return Stream.of(
            SQLiteErrorCode.SQLITE_ERROR,
            SQLiteErrorCode.SQLITE_CONSTRAINT,
            SQLiteErrorCode.SQLITE_TOOBIG,
            SQLiteErrorCode.SQLITE_OK)
        .noneMatch(own -> own.code == fault.getErrorCode());
  }

  java.sql.Connection connect() throws SQLException {
    return source(folder).getConnection();
  }

  @Override
  public void close() throws IOException {
    lock.close();
    HELD.remove(folder);
  }

  private void migrate() throws IOException {
    createPrivately(folder);
    Flyway flyway =
        Flyway.configure()
            .dataSource(source(folder))
            .locations("classpath:hexfleet/migrations")
            .load();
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
    flyway.migrate();
  }

  // It holds the dice secrets of battles in play. SQLite gives its other files the same mode.
  private static void createPrivately(Path folder) throws IOException {
    File file = folder.resolve(FILE).toFile();
    if (file.createNewFile()) {
      file.setReadable(false, false);
      file.setReadable(true, true);
    }
  }

  private static SQLiteDataSource source(Path folder) {
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.enableFullSync(true);
    config.enforceForeignKeys(true);
    config.setBusyTimeout(1_000);
    config.setGetGeneratedKeys(false);
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + folder.resolve(FILE).toUri());
    return source;
  }

  private static IOException inUse() {
    return new IOException("another server is using it");
  }
}
