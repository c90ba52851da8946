package hexfleet.host.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.flywaydb.core.api.FlywayException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/** The SQLite file in a data folder. */
public final class Sqlite extends Database {
  public static final String FILE = "hexfleet.db";

  private final Path folder;

  public Sqlite(Path folder) {
    this.folder = folder;
  }

  /** A consistent copy, while a server runs on the folder or not. */
  public void copyTo(Path other) throws IOException {
    createPrivately(other);
    try (Connection connection = connect();
        PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
      vacuum.setString(1, other.resolve(FILE).toString());
      vacuum.execute();
    } catch (SQLException e) {
      Files.deleteIfExists(other.resolve(FILE));
      throw explained(e);
    }
  }

  @Override
  public String toString() {
    return folder + " as the data folder";
  }

  @Override
  Connection connect() throws SQLException {
    return source().getConnection();
  }

  @Override
  boolean isUsed() {
    return Files.exists(folder.resolve(FILE));
  }

  @Override
  Tenancy hold(boolean shared) throws IOException {
    if (shared) {
      throw new IOException("only PostgreSQL can be shared by several servers");
    }
    FolderTenancy tenancy = new FolderTenancy(this, folder);
    try {
      createPrivately(folder);
      migrations().run();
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

  // It holds the dice secrets of battles in play. SQLite gives its other files the same mode.
  private static void createPrivately(Path folder) throws IOException {
    File file = folder.resolve(FILE).toFile();
    if (file.createNewFile()) {
      file.setReadable(false, false);
      file.setReadable(true, true);
    }
  }

  private SQLiteDataSource source() {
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
}
