package hexfleet.host.store;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Durable copying, and deleting, of whole folders. */
final class Folders {
  private static final boolean WINDOWS = File.separatorChar == '\\';

  private Folders() {}

  /**
   * A database holds the dice secrets of battles in play. SQLite gives its other files its mode.
   */
  static void createPrivateFile(Path file) throws IOException {
    if (WINDOWS) {
      Files.createFile(file);
    } else {
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }
  }

  static boolean isEmpty(Path folder) throws IOException {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths.findAny().isEmpty();
    }
  }

  /**
   * Copies what links lead to, and leaves out all but folders and plain files. Counts the files.
   */
  static int copy(Path from, Path to) throws IOException {
    int files = 0;
    List<Path> paths = walk(from, FileVisitOption.FOLLOW_LINKS);
    for (Path path : paths) {
      Path copy = to.resolve(from.relativize(path));
      if (Files.isDirectory(path)) {
        Files.createDirectory(copy);
      } else if (Files.isRegularFile(path)) {
        try (InputStream in = Files.newInputStream(path)) {
          Files.copy(in, copy);
        }
        sync(copy);
        files++;
      }
    }
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        sync(to.resolve(from.relativize(path)));
      }
    }
    return files;
  }

  /** It follows no link. */
  static void delete(Path top) throws IOException {
    for (Path path : walk(top).stream().sorted(Comparator.reverseOrder()).toList()) {
      Files.delete(path);
    }
  }

  /** Makes a file's bytes durable, or the names in a folder. Windows cannot open a folder. */
  static void sync(Path path) throws IOException {
    boolean folder = Files.isDirectory(path);
    if (!folder || !WINDOWS) {
      try (FileChannel channel =
          FileChannel.open(path, folder ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
        channel.force(true);
      }
    }
  }

  private static List<Path> walk(Path top, FileVisitOption... options) throws IOException {
    try (Stream<Path> paths = Files.walk(top, options)) {
      return paths.toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
