package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** The SQLite file in a data folder. */
public final class Sqlite extends Database {
  public static final String FILE = "hexfleet.db";

  /** SQLite keeps files with these endings beside a database. */
  private static final List<String> SIDE_FILES = List.of("-wal", "-shm", "-journal");

  private static final int STEPS_BETWEEN_POLLS = 1_000;

  private final Path folder;
  private final Path file;

  public Sqlite(Path folder) {
    this(folder, FILE);
  }

  private Sqlite(Path folder, String name) {
    this.folder = folder;
    this.file = folder.resolve(name);
  }

  /** The names of a database's file and of those that go with it. */
  static List<String> filesOf(String name) {
    return Stream.concat(Stream.of(name), SIDE_FILES.stream().map(end -> name + end)).toList();
  }

  /** An interrupt of the calling thread fails whatever statement it is running there. */
  static void makeInterruptible(Connection connection) throws SQLException {
    ProgressHandler.setHandler(
        connection,
        STEPS_BETWEEN_POLLS,
        new ProgressHandler() {
          @Override
          protected int progress() {
            return Thread.currentThread().isInterrupted() ? 1 : 0;
          }
        });
  }

  /** A consistent copy, while a server runs on the folder or not. */
  void copyTo(Path other) throws IOException {
    Folders.createPrivateFile(other.resolve(FILE));
    try (Connection connection = connectAsItIs();
        PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
      makeInterruptible(connection);
      vacuum.setString(1, other.resolve(FILE).toString());
      vacuum.execute();
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  @Override
  public <T> T change(Work<T> work) throws IOException, Rejected, Damaged {
    FolderCheck.quickly(folder);
    return super.change(work);
  }

  @Override
  public String toString() {
    return folder + " as the data folder";
  }

  @Override
  Connection connect() throws SQLException {
    return source().getConnection();
  }

  /** It leaves the database's bytes and its journal mode alone. */
  Connection connectAsItIs() throws SQLException {
    SQLiteConfig config = config();
    // A writer would fold the log into the database as it closed. With no log, a reader would
    // leave an empty one behind.
    config.setReadOnly(folder.resolve(FILE + "-wal").toFile().length() > 0);
    return source(config).getConnection();
  }

  @Override
  boolean isUsed() {
    return Files.exists(file);
  }

  @Override
  Tenancy hold(boolean shared) throws IOException {
    if (shared) {
      throw new IOException("only PostgreSQL can be shared by several servers");
    }
    FolderTenancy tenancy = new FolderTenancy(this, folder);
    try {
      FolderCheck.quickly(folder);
      if (isUsed()) {
        migrations().run();
      } else {
        create();
      }
      return tenancy;
    } catch (IOException | FlywayException e) {
      tenancy.close();
      throw explained(e);
    }
  }

  @Override
  Fault classify(SQLException fault) {
    return Stream.of(
                SQLiteErrorCode.SQLITE_ERROR,
                SQLiteErrorCode.SQLITE_CONSTRAINT,
                SQLiteErrorCode.SQLITE_TOOBIG,
                SQLiteErrorCode.SQLITE_OK)
            .anyMatch(own -> own.code == fault.getErrorCode())
        ? Fault.OWN
        : Fault.OUTAGE;
  }

  Migrations migrations() {
    return new Migrations(source());
  }

  // Under another name until it has its tables, so that a database with none is always damage.
  private void create() throws IOException {
    String name = FILE + ".new";
    for (String leftOver : filesOf(name)) {
      Files.deleteIfExists(folder.resolve(leftOver));
    }
    Folders.createPrivateFile(folder.resolve(name));
    new Sqlite(folder, name).migrations().run();
    if (Files.exists(folder.resolve(name + "-wal"))) {
      throw new IOException("a new database could not be written. Is the disk full?");
    }
    Files.move(folder.resolve(name), file, StandardCopyOption.ATOMIC_MOVE);
    Folders.sync(folder);
  }

  private SQLiteDataSource source() {
    SQLiteConfig config = config();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    return source(config);
  }

  private static SQLiteConfig config() {
    SQLiteConfig config = new SQLiteConfig();
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.enforceForeignKeys(true);
    config.setBusyTimeout(1_000);
    config.setGetGeneratedKeys(false);
    return config;
  }

  private SQLiteDataSource source(SQLiteConfig config) {
    SQLiteDataSource source =
        new SQLiteDataSource(config) {
          @Override
          public SQLiteConnection getConnection(@Nullable String user, @Nullable String password)
              throws SQLException {
            SQLiteConnection connection = super.getConnection(user, password);
            try (Statement statement = connection.createStatement()) {
              // Only with this does macOS flush the drive. The driver's enableFullSync misspells
              // it.
              statement.execute("PRAGMA fullfsync = ON");
              return connection;
            } catch (SQLException e) {
              connection.close();
              throw e;
            }
          }
        };
    source.setUrl("jdbc:sqlite:" + file.toUri());
    return source;
  }
}
