package hexfleet.host.content;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.ToIntFunction;

/**
 * What has been made of some files, so that the battles that use them share one reading. It is
 * bounded by the files' size, since players upload them. For any thread.
 */
final class Memo<K, V> {
  private static final int MAX_BYTES = 2 * 1024 * 1024;

  /** What is made of a tiny file is not tiny. */
  private static final int LEAST_BYTES = 4 * 1024;

  @FunctionalInterface
  interface Reading<V> {
    V read() throws BadContent;
  }

  private final Cache<K, V> cache;

  Memo(ToIntFunction<K> bytes) {
    cache =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(MAX_BYTES)
            // A short file can make a large map, so the collector may take these back.
            .softValues()
            .<K, V>weigher((files, made) -> Math.max(bytes.applyAsInt(files), LEAST_BYTES))
            .build();
  }

  V get(K files, Reading<V> reading) throws BadContent {
    V made = cache.getIfPresent(files);
    if (made == null) {
      made = reading.read();
      cache.put(files, made);
    }
    return made;
  }
}
