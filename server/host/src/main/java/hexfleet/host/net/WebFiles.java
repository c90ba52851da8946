package hexfleet.host.net;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** The browser client's files, read from the jar once each. */
final class WebFiles {
  private static final Pattern SAFE_PATH =
      Pattern.compile("(/[\\w-]+)*/[\\w-]+(\\.[\\w-]+)*\\.(\\w+)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", "image/svg+xml",
          "png", "image/png",
          "webmanifest", "application/manifest+json",
          "woff", "font/woff",
          "woff2", "font/woff2");

  /** A file, and the same compressed. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  record File(String type, byte[] plain, byte[] gzipped) {}

  private final Map<String, File> files = new ConcurrentHashMap<>();

  @Nullable File find(String path) {
    return files.computeIfAbsent(path.equals("/") ? "/index.html" : path, WebFiles::load);
  }

  private static @Nullable File load(String path) {
    Matcher matcher = SAFE_PATH.matcher(path);
    String type = path.length() < 200 && matcher.matches() ? TYPES.get(matcher.group(3)) : null;
    if (type == null) {
      return null;
    }
    try (InputStream in = WebFiles.class.getResourceAsStream("/web" + path)) {
      if (in == null) {
        return null;
      }
      byte[] plain = in.readAllBytes();
      ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(gzipped)) {
        out.write(plain);
      }
      return new File(type, plain, gzipped.toByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
