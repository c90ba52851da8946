package hexfleet.rules.form;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One mapping of a parsed file, read as {@link Fields}. */
public final class Form implements Fields {
  private static final List<String> YES = List.of("true", "yes", "on");
  private static final List<String> NO = List.of("false", "no", "off");

  /** What a reader made of a file. The value is only a stand-in unless there are no problems. */
  public record Reading<T>(T value, List<Problem> problems) {}

  private record Child(String key, Form form) {}

  private final Node node;
  private final List<String> path;
  private final List<Problem> problems;
  private final Map<String, Node.Pair> pairs = new LinkedHashMap<>();
  private final Set<String> asked = new LinkedHashSet<>();
  private final Set<String> faulty = new HashSet<>();
  private final List<Child> children = new ArrayList<>();
  private boolean keysKnown = true;

  private Form(Node node, String what, List<String> path, List<Problem> problems) {
    this.node = node;
    this.path = path;
    this.problems = problems;
    if (node.shape() != Node.Shape.MAPPING) {
      problems.add(
          new Problem(
              node.line(),
              what
                  + " is "
                  + Scalars.describe(node)
                  + ", but must be a set of keys, each as key: value",
              path));
    }
    for (Node.Pair pair : node.pairs()) {
      String key = Scalars.word(pair.key().text());
      Node.Pair first = pairs.putIfAbsent(key, pair);
      if (first != null) {
        problems.add(
            new Problem(
                pair.key().line(),
                Scalars.quote(key) + " is given twice, here and on line " + first.key().line(),
                path));
      }
    }
  }

  public static <T> Reading<T> read(Node root, Function<Fields, T> reader) {
    List<Problem> problems = new ArrayList<>();
    Form form = new Form(root, "the file", List.of(), problems);
    T value = reader.apply(form);
    form.reportUnasked();
    problems.sort(Comparator.comparingInt(Problem::line));
    return new Reading<>(value, problems);
  }

  /** The value at a path such as a {@link Problem} has. */
  public static Optional<Node> at(Node root, List<String> path) {
    Optional<Node> node = Optional.of(root);
    for (String step : path) {
      node = node.flatMap(parent -> step(parent, step));
    }
    return node.filter(value -> value.shape() != Node.Shape.EMPTY);
  }

  private static Optional<Node> step(Node parent, String step) {
    OptionalInt place = Scalars.integer(step);
    return place.isPresent()
        ? listOf(parent).stream().skip(place.getAsInt()).findFirst()
        : parent.pairs().stream()
            .filter(pair -> Scalars.word(pair.key().text()).equals(step))
            .map(Node.Pair::value)
            .findFirst();
  }

  @Override
  public int integer(String key, int min, int max) {
    require(key, wholeNumber(min, max));
    return integer(key, min, max, min);
  }

  @Override
  public int integer(String key, int min, int max, int fallback) {
    return value(key).flatMap(value -> integerIn(key, value, min, max)).orElse(fallback);
  }

  @Override
  public boolean flag(String key, boolean fallback) {
    return value(key)
        .flatMap(
            value ->
                wordIn(
                    key, value, word -> YES.contains(word) || NO.contains(word), "true or false"))
        .map(YES::contains)
        .orElse(fallback);
  }

  @Override
  public String text(String key, int maxLength) {
    require(key, shortText(maxLength));
    return text(key, maxLength, "");
  }

  @Override
  public String text(String key, int maxLength, String fallback) {
    return value(key).flatMap(value -> textIn(key, value, maxLength)).orElse(fallback);
  }

  @Override
  public String choice(String key, List<String> allowed) {
    require(key, Words.oneOf(allowed));
    return choice(key, allowed, allowed.get(0));
  }

  @Override
  public String choice(String key, List<String> allowed, String fallback) {
    return value(key)
        .flatMap(value -> wordIn(key, value, allowed::contains, Words.oneOf(allowed)))
        .orElse(fallback);
  }

  @Override
  public List<Integer> integers(String key, int min, int max) {
    return each(key, item -> integerIn(key, item, min, max));
  }

  @Override
  public List<String> texts(String key, int maxLength) {
    return each(key, item -> textIn(key, item, maxLength));
  }

  @Override
  public List<String> choices(String key, List<String> allowed) {
    return each(key, item -> wordIn(key, item, allowed::contains, Words.oneOf(allowed)));
  }

  @Override
  public <T> Optional<T> section(String key, Function<Fields, T> reader) {
    return value(key).map(value -> reader.apply(child(key, key, value, pathTo(key))));
  }

  @Override
  public <T> List<T> list(String key, int maxSize, Function<Fields, T> reader) {
    List<Node> items = items(key);
    if (items.size() > maxSize) {
      error(key, key + " has " + items.size() + " entries, and the limit is " + maxSize);
      return List.of();
    }
    return IntStream.range(0, items.size())
        .mapToObj(
            i ->
                reader.apply(
                    child(key, "an entry of " + key, items.get(i), pathTo(key, String.valueOf(i)))))
        .toList();
  }

  @Override
  public <T> Optional<T> variant(String key, Map<String, Function<Fields, T>> readers) {
    String chosen = choice(key, List.copyOf(readers.keySet()));
    keysKnown = isSound(key);
    return keysKnown
        ? Optional.of(requireNonNull(readers.get(chosen)).apply(this))
        : Optional.empty();
  }

  @Override
  public void error(String key, String message) {
    Node.Pair pair = pairs.get(key);
    error(key, pair == null ? node : pair.key(), message);
  }

  @Override
  public boolean isSound(String... keys) {
    List<String> wanted = List.of(keys);
    return Collections.disjoint(faulty, wanted)
        && children.stream()
            .noneMatch(child -> wanted.contains(child.key) && child.form.hasFault());
  }

  private boolean hasFault() {
    return !faulty.isEmpty() || children.stream().anyMatch(child -> child.form.hasFault());
  }

  // What is not a mapping at all has had its one error, and need not hear what keys it lacks.
  private void error(String key, Node at, String message) {
    if (faulty.add(key) && node.shape() == Node.Shape.MAPPING) {
      problems.add(new Problem(at.line(), message, pathTo(key)));
    }
  }

  private Optional<Node> value(String key) {
    asked.add(key);
    return Optional.ofNullable(pairs.get(key))
        .map(Node.Pair::value)
        .filter(value -> value.shape() != Node.Shape.EMPTY);
  }

  private void require(String key, String allowed) {
    if (value(key).isEmpty()) {
      error(key, key + " is missing: give " + allowed);
    }
  }

  private List<Node> items(String key) {
    return value(key).map(Form::listOf).orElse(List.of());
  }

  /** A lone value counts as a list of one. */
  private static List<Node> listOf(Node value) {
    return value.shape() == Node.Shape.LIST ? value.items() : List.of(value);
  }

  private <T> List<T> each(String key, Function<Node, Optional<T>> reader) {
    return items(key).stream().map(reader).flatMap(Optional::stream).toList();
  }

  private List<String> pathTo(String... steps) {
    return Stream.concat(path.stream(), Stream.of(steps)).toList();
  }

  private Form child(String key, String what, Node value, List<String> where) {
    Form form = new Form(value, what, where, problems);
    children.add(new Child(key, form));
    return form;
  }

  private Optional<Integer> integerIn(String key, Node value, int min, int max) {
    Optional<Integer> number =
        Scalars.integer(value.text()).stream()
            .filter(n -> n >= min && n <= max)
            .boxed()
            .findFirst();
    return orComplain(number, key, value, wholeNumber(min, max));
  }

  private Optional<String> wordIn(
      String key, Node value, Predicate<String> allowed, String described) {
    return orComplain(
        Optional.of(Scalars.word(value.text())).filter(allowed), key, value, described);
  }

  private Optional<String> textIn(String key, Node value, int maxLength) {
    String text = Words.tidy(value.text());
    boolean fits =
        !text.isEmpty()
            && text.codePointCount(0, text.length()) <= maxLength
            && Words.isPrintable(text);
    return orComplain(Optional.of(text).filter(same -> fits), key, value, shortText(maxLength));
  }

  private <T> Optional<T> orComplain(Optional<T> read, String key, Node value, String allowed) {
    if (read.isEmpty()) {
      error(key, value, key + " is " + Scalars.describe(value) + ", but must be " + allowed);
    }
    return read;
  }

  private void reportUnasked() {
    pairs.forEach(
        (key, pair) -> {
          if (keysKnown && !asked.contains(key)) {
            problems.add(
                new Problem(
                    pair.key().line(),
                    Scalars.quote(pair.key().text())
                        + " is not a key here: use "
                        + Words.oneOf(asked),
                    path));
          }
        });
    children.forEach(child -> child.form.reportUnasked());
  }

  private static String wholeNumber(int min, int max) {
    return "a whole number from " + min + " to " + max;
  }

  private static String shortText(int maxLength) {
    return "printable text of 1 to " + maxLength + " characters";
  }
}
