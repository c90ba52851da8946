package hexfleet.host.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteErrorCode;

/**
 * Refuses a data folder that is damaged or half copied, before SQLite can "recover" it into an
 * empty one. Each message gives the cause and the cure.
 */
final class FolderCheck {
  /** A folder holds a file of one of these names for as long as it is being filled. */
  static final String BACKING_UP = "backup-unfinished";

  static final String RESTORING = "restore-unfinished";

  /** At start-up, a database up to this size has every page read. */
  static final long SMALL_BYTES = 32L << 20;

  private static final String RESTORE = "Restore a backup with \"hexfleet restore\"";
  private static final String COPY_AGAIN = RESTORE + ", or copy the whole folder again";

  // Offsets in the headers that https://www.sqlite.org/fileformat.html lays out.
  private static final String MAGIC = "SQLite format 3\0";
  private static final int HEADER_BYTES = 100;
  private static final int PAGE_SIZE = 16;
  private static final int WRITE_VERSION = 18;
  private static final int PAGE_COUNT = 28;
  private static final int JOURNAL_PAGES_BEFORE = 16;
  private static final int JOURNAL_PAGE_SIZE = 24;
  private static final int WAL_VERSION = 2;

  private FolderCheck() {}

  /** Its time does not grow with the folder. A folder with no database yet passes. */
  static void quickly(Path folder) throws IOException {
    if (Files.exists(folder.resolve(BACKING_UP))) {
      throw new IOException("it is a backup that was never finished. Use another backup");
    }
    if (Files.exists(folder.resolve(RESTORING))) {
      throw new IOException("a restore into it was never finished. Run \"hexfleet restore\" again");
    }
    checkFiles(folder);
    Path file = folder.resolve(Sqlite.FILE);
    if (Files.exists(file)) {
      checkPages(folder, Files.size(file) <= SMALL_BYTES ? "quick_check" : "");
    }
  }

  /** Reads every page of a database, and compares every index with its table. */
  static void thoroughly(Path folder) throws IOException {
    checkFiles(folder);
    checkPages(folder, "integrity_check");
  }

  private static void checkFiles(Path folder) throws IOException {
    Path file = folder.resolve(Sqlite.FILE);
    Path journal = folder.resolve(Sqlite.FILE + "-journal");
    // In this order, since a running server moves pages from the log to the database.
    ByteBuffer header = headerOf(file);
    long logBytes = folder.resolve(Sqlite.FILE + "-wal").toFile().length();
    long bytes = file.toFile().length();
    if (journal.toFile().length() > 0 && !fits(headerOf(journal), bytes)) {
      throw refusal(
          "has a -journal file beside it, as an interrupted backup leaves, so it is not whole",
          "Use another backup");
    }
    if (!Files.exists(file)) {
      if (logBytes > 0 || Files.isSymbolicLink(file)) {
        throw refusal("is missing, though the folder has been used", COPY_AGAIN);
      }
      return;
    }
    if (bytes == 0) {
      throw refusal(
          "is empty", COPY_AGAIN + ". To start with nothing, move the hexfleet.db files away");
    }
    if (!header.slice(0, MAGIC.length()).equals(US_ASCII.encode(MAGIC))) {
      throw refusal("is not a database", COPY_AGAIN);
    }
    if (logBytes > 0 && header.get(WRITE_VERSION) != WAL_VERSION) {
      throw refusal(
          "is a backup, and the -wal file beside it belongs to another database",
          "Move the -wal and -shm files away");
    }
    // After a crash the last pages may be only in the log, and one page at 1 GB is never written.
    long pageBytes = Short.toUnsignedInt(header.getShort(PAGE_SIZE));
    long expected = pageBytes * Integer.toUnsignedLong(header.getInt(PAGE_COUNT));
    if (bytes < HEADER_BYTES || bytes + (logBytes > 0 ? logBytes + pageBytes : 0) < expected) {
      throw refusal("is cut short, at " + bytes + " of " + expected + " bytes", COPY_AGAIN);
    }
  }

  // A server's only journal is the one with which it first opens a backup, whose size stays as it
  // was. An interrupted backup's journal would roll its database back to no pages.
  private static boolean fits(ByteBuffer journal, long databaseBytes) {
    long before = (long) journal.getInt(JOURNAL_PAGES_BEFORE) * journal.getInt(JOURNAL_PAGE_SIZE);
    return before > 0 && before == databaseBytes;
  }

  /** With no pragma named, it reads only each table's last row, where a bad copy shows first. */
  private static void checkPages(Path folder, String pragma) throws IOException {
    try (Connection connection = new Sqlite(folder).connectAsItIs();
        Handle db = Jdbi.open(connection)) {
      Sqlite.makeInterruptible(connection);
      List<String> tables =
          db.select("SELECT name FROM sqlite_schema WHERE type = 'table'")
              .mapTo(String.class)
              .list();
      if (!tables.contains(Migrations.HISTORY)) {
        throw refusal("has none of Hexfleet's tables, as when its -wal file is lost", COPY_AGAIN);
      }
      if (pragma.isEmpty()) {
        for (String table : tables) {
          var unused =
              db.select("SELECT * FROM \"" + table + "\" ORDER BY rowid DESC LIMIT 1")
                  .mapToMap()
                  .list();
        }
      } else {
        List<String> found =
            db.select("PRAGMA " + pragma + "(1)").mapTo(String.class).first().lines().toList();
        if (!found.equals(List.of("ok"))) {
          throw refusal("is damaged (" + found.get(found.size() - 1) + ")", RESTORE);
        }
      }
    } catch (SQLException | JdbiException e) {
      throw isDamage(e)
          ? refusal("is damaged (" + Database.reason(e) + ")", RESTORE)
          : Database.explained(e);
    }
  }

  private static boolean isDamage(Exception failure) {
    SQLException fault = Database.driversIn(failure);
    return fault != null
        && (fault.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
            || fault.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code);
  }

  /** Zeros stand for whatever is missing. */
  private static ByteBuffer headerOf(Path file) throws IOException {
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        header.put(in.readNBytes(HEADER_BYTES));
      }
    }
    return header;
  }

  private static IOException refusal(String cause, String cure) {
    return new IOException(Sqlite.FILE + " " + cause + ". " + cure);
  }
}
