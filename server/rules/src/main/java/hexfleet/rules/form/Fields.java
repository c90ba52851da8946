package hexfleet.rules.form;

import hexfleet.rules.map.Heading;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The keys of one mapping in a ship or scenario file. A bad or missing value is recorded and a
 * harmless one returned, so one pass finds every error. A key that nobody asks for is an error too.
 * Readers ask for every key whatever the values, since the JSON Schemas are drawn from their
 * asking.
 */
public interface Fields {
  int integer(String key, int min, int max);

  int integer(String key, int min, int max, int fallback);

  boolean flag(String key, boolean fallback);

  String text(String key, int maxLength);

  String text(String key, int maxLength, String fallback);

  /** One of the allowed words, whatever its letter case in the file. */
  String choice(String key, List<String> allowed);

  String choice(String key, List<String> allowed, String fallback);

  /** Like every list here, it is empty if the key is absent. */
  List<Integer> integers(String key, int min, int max);

  List<String> texts(String key, int maxLength);

  List<String> choices(String key, List<String> allowed);

  <T> Optional<T> section(String key, Function<Fields, T> reader);

  <T> List<T> list(String key, int maxSize, Function<Fields, T> reader);

  /** Reads the rest of this mapping with the reader that the key's value names. */
  <T> Optional<T> variant(String key, Map<String, Function<Fields, T>> readers);

  /** Records an error at a key, or at the mapping if it is absent. A key gets only its first. */
  void error(String key, String message);

  /** Whether these keys, and all below them, have read without error so far. */
  boolean isSound(String... keys);

  default <E extends Enum<E>> E choice(String key, Class<E> type) {
    return constant(type, choice(key, words(type)));
  }

  default <E extends Enum<E>> E choice(String key, E fallback) {
    Class<E> type = fallback.getDeclaringClass();
    return constant(type, choice(key, words(type), word(fallback)));
  }

  default <E extends Enum<E>> List<E> choices(String key, Class<E> type) {
    return choices(key, words(type)).stream().map(word -> constant(type, word)).toList();
  }

  /** An angle in degrees, as steps of 15°. */
  default int steps(String key, int fallbackDegrees) {
    int degrees = integer(key, -360, 360, fallbackDegrees);
    if (degrees % Heading.DEGREES_A_STEP != 0) {
      error(key, key + " is " + degrees + ", but must be a multiple of 15 degrees");
    }
    return Math.floorMod(degrees / Heading.DEGREES_A_STEP, Heading.COUNT);
  }

  /** How files spell a constant: {@code TORPEDOES_ONLY} is {@code torpedoes-only}. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static <E extends Enum<E>> List<String> words(Class<E> type) {
    return Arrays.stream(type.getEnumConstants()).map(Fields::word).toList();
  }

  static <E extends Enum<E>> E constant(Class<E> type, String word) {
    return type.getEnumConstants()[words(type).indexOf(word)];
  }
}
