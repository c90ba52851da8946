package hexfleet.host.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/**
 * Copies a data folder, whole or not at all, and puts such a copy back. An interrupt of the calling
 * thread ends the copying. The messages of what it throws are for the host to read.
 */
public final class Backup {
  /** The folders that hold the host's own files. */
  public static final List<String> CONTENT = List.of("ships", "scenarios");

  /** What a checked copy holds. */
  public record Contents(long accounts, long battles, int files, long databaseBytes) {}

  private Backup() {}

  /**
   * A new target appears only once it is whole. An empty one may be a mount point, so it is filled
   * in place, under a marker that keeps servers out.
   */
  public static Contents make(Path data, Path target) throws IOException {
    requireData(data);
    Path place = target.toAbsolutePath().normalize();
    for (String name : CONTENT) {
      if (place.startsWith(data.toAbsolutePath().normalize().resolve(name))) {
        throw new IOException("it would be inside " + name + ", which it copies");
      }
    }
    boolean inPlace = Files.exists(place);
    Path work = inPlace ? place : place.resolveSibling(place.getFileName() + ".unfinished");
    Path marker = Files.createDirectories(work).resolve(FolderCheck.BACKING_UP);
    if (!Files.exists(marker) && !Folders.isEmpty(work)) {
      throw new IOException(work + " is not empty, and a backup overwrites nothing");
    }
    Contents contents;
    try (FileChannel lock =
        FileChannel.open(marker, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (lock.tryLock() == null) {
        throw new IOException("another backup is being made there");
      }
      try {
        Folders.sync(work);
        deleteCopy(work);
        contents = copy(data, work);
      } catch (IOException e) {
        deleteCopy(work);
        Files.delete(marker);
        if (!inPlace) {
          Files.delete(work);
        }
        throw e;
      }
    }
    if (!inPlace) {
      Files.move(work, place, StandardCopyOption.ATOMIC_MOVE);
      Folders.sync(place.resolve("..").normalize());
    }
    Files.delete(place.resolve(FolderCheck.BACKING_UP));
    Folders.sync(place);
    return contents;
  }

  /**
   * Copies and checks the backup before it touches the data, and then deletes none of that: it is
   * moved to the folder {@code replaced}, inside the data folder.
   */
  @SuppressWarnings("try")
  public static Contents restore(Path backup, Path data, Path replaced) throws IOException {
    requireData(backup);
    if (Files.isSameFile(backup, Files.createDirectories(data))) {
      throw new IOException("the backup and the data folder are the same");
    }
    Path work = data.resolve("restoring");
    try (Tenancy ofData = new FolderTenancy(new Sqlite(data), data)) {
      deleteCopy(Files.createDirectories(work));
      Contents contents;
      try {
        contents = copy(backup, work);
        // This refuses a backup in a newer format.
        var unused = new Sqlite(work).migrations().arePending();
      } catch (IOException | FlywayException e) {
        deleteCopy(work);
        Files.delete(work);
        throw Database.explained(e);
      }
      Path marker = data.resolve(FolderCheck.RESTORING);
      boolean wasWhole = !Files.exists(marker);
      Files.write(marker, new byte[0]);
      try {
        Folders.sync(data);
        moveCopy(data, replaced);
      } catch (IOException e) {
        // As when ships is a mount point, which cannot be moved.
        moveCopy(replaced, data);
        if (wasWhole) {
          Files.delete(marker);
        }
        throw e;
      }
      moveCopy(work, data);
      Folders.sync(data);
      Files.delete(marker);
      Files.delete(work);
      Folders.sync(data);
      return contents;
    }
  }

  private static void requireData(Path folder) throws IOException {
    try {
      FolderCheck.quickly(folder);
    } catch (IOException e) {
      throw new IOException(folder + " cannot be copied: " + e.getMessage(), e);
    }
    if (!new Sqlite(folder).isUsed()) {
      throw new IOException(folder + " is not a data folder: it has no " + Sqlite.FILE);
    }
  }

  private static Contents copy(Path from, Path to) throws IOException {
    new Sqlite(from).copyTo(to);
    Folders.sync(to.resolve(Sqlite.FILE));
    int files = 0;
    for (String name : CONTENT) {
      if (Files.exists(from.resolve(name))) {
        files += Folders.copy(from.resolve(name), to.resolve(name));
      }
    }
    FolderCheck.thoroughly(to);
    Folders.sync(to);
    try (Connection connection = new Sqlite(to).connectAsItIs();
        Handle db = Jdbi.open(connection)) {
      // Format 1 had no accounts.
      boolean hasAccounts = Rows.exist(db, "SELECT 1 FROM sqlite_schema WHERE name = 'accounts'");
      return new Contents(
          hasAccounts ? count(db, "accounts") : 0,
          count(db, "battle_records WHERE number = 0"),
          files,
          Files.size(to.resolve(Sqlite.FILE)));
    } catch (SQLException | JdbiException e) {
      throw Database.explained(e);
    }
  }

  private static long count(Handle db, String rows) {
    return db.select("SELECT COUNT(*) FROM " + rows).mapTo(Long.class).one();
  }

  private static void deleteCopy(Path folder) throws IOException {
    for (Path part : partsOf(folder)) {
      Folders.delete(part);
    }
  }

  private static void moveCopy(Path from, Path to) throws IOException {
    for (Path part : partsOf(from)) {
      Files.move(
          part,
          Files.createDirectories(to).resolve(part.getFileName()),
          StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Those that it has of a data folder's files. Nothing else in it is ever moved or deleted. */
  private static List<Path> partsOf(Path folder) {
    List<String> names = new ArrayList<>(CONTENT);
    names.addAll(Sqlite.filesOf(Sqlite.FILE));
    return names.stream()
        .map(folder::resolve)
        .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
        .toList();
  }
}
