package hexfleet.host.content;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The YAML files in one of a host's folders, in the order of their names. */
final class ContentFolder {
  private static final Pattern YAML_FILE = Pattern.compile("(?i)[^.].*\\.ya?ml");

  private final List<ContentFile> files = new ArrayList<>();
  private final Set<String> ids = new HashSet<>();

  /** Whatever cannot be read is added to the faults. */
  ContentFolder(Path folder, List<BadContent> faults) {
    for (Path path : list(folder, faults)) {
      ids.add(new ContentFile(path.toString(), new byte[0]).id());
      try {
        // Opening a named pipe would wait for ever.
        if (Files.exists(path) && !Files.isRegularFile(path)) {
          throw new BadContent(path.toString(), "is not a plain file");
        }
        files.add(ContentFile.at(path));
      } catch (BadContent fault) {
        faults.add(fault);
      }
    }
  }

  List<ContentFile> files() {
    return files;
  }

  /** Whether a file has this id, even one that cannot be read. */
  boolean holds(String id) {
    return ids.contains(id);
  }

  private static List<Path> list(Path folder, List<BadContent> faults) {
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.list(folder)) {
      return paths
          .filter(path -> YAML_FILE.matcher(path.getFileName().toString()).matches())
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      String why = Files.isDirectory(folder) ? "cannot be listed (" + e + ")" : "is not a folder";
      faults.add(new BadContent(folder.toString(), why));
      return List.of();
    }
  }
}
