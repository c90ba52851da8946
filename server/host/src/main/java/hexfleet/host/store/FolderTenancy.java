package hexfleet.host.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;

/**
 * The lock on a data folder. Its holder is the only writer, and always learns how a commit went.
 */
final class FolderTenancy implements Tenancy {
  // Closing a second channel to a lock file would free the first one's lock.
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Sqlite database;
  private final Path folder;
  private final FileChannel lock;

  FolderTenancy(Sqlite database, Path data) throws IOException {
    this.database = database;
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
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  @Override
  public Handle connect() {
    return database.open();
  }

  @Override
  public boolean claim(Handle db, long commit) {
    return true;
  }

  @Override
  public void awaitTurn(Handle db) {}

  @Override
  public void close() throws IOException {
    lock.close();
    HELD.remove(folder);
  }

  private static IOException inUse() {
    return new IOException("another server is using it");
  }
}
