package hexfleet.terminal;

import hexfleet.protocol.messages.Position;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A typed line, taken a word at a time. */
final class Words {
  private String rest;

  Words(String line) {
    rest = line.strip();
  }

  /**
   * The one thing that has the word as a name, or else as the start of a word in one.
   *
   * @param what such as "ship"
   * @param names for each thing, the one to suggest first
   */
  static <T> T pick(String what, String word, Collection<T> things, Function<T, List<String>> names)
      throws Mistake {
    String wanted = Text.slug(word);
    List<T> found = having(things, names, wanted::equals);
    // A number is never the start of another: 1 is not short for 12.
    if (found.isEmpty() && !wanted.matches("[a-z]?\\d+|")) {
      found = having(things, names, name -> name.startsWith(wanted));
      if (found.isEmpty()) {
        found = having(things, names, name -> name.contains("-" + wanted));
      }
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    Collection<T> offered = found.isEmpty() ? things : found;
    String choices =
        offered.stream()
            .map(thing -> distinctName(thing, offered, names))
            .collect(Collectors.joining(", "));
    throw new Mistake(
        (found.isEmpty() ? "There is no " : "There is more than one ")
            + what
            + " \""
            + word
            + "\"."
            + (choices.isEmpty() ? "" : " Choose from: " + choices + "."));
  }

  /** A word that {@link #pick} would take for this thing and no other. */
  static <T> String distinctName(T thing, Collection<T> things, Function<T, List<String>> names) {
    List<String> own = names.apply(thing);
    return own.stream()
        .filter(name -> !name.isEmpty() && having(things, names, name::equals).size() == 1)
        .findFirst()
        .orElse(own.get(0));
  }

  static <T> List<String> distinctNames(Collection<T> things, Function<T, List<String>> names) {
    return things.stream().map(thing -> distinctName(thing, things, names)).toList();
  }

  boolean isEmpty() {
    return rest.isEmpty();
  }

  boolean startsWithNumber() {
    return peek().matches("\\d+°?");
  }

  String next(String what) throws Mistake {
    if (rest.isEmpty()) {
      throw new Mistake("The " + what + " is missing.");
    }
    String word = peek();
    rest = rest.substring(word.length()).replaceFirst("^,", "").strip();
    return word;
  }

  /** Takes the next word if it is this one. */
  boolean take(String word) throws Mistake {
    if (!peek().equalsIgnoreCase(word)) {
      return false;
    }
    next(word);
    return true;
  }

  <T> T next(String what, Collection<T> things, Function<T, List<String>> names) throws Mistake {
    return pick(what, next(what), things, names);
  }

  String oneOf(String what, Collection<String> words) throws Mistake {
    return next(what, words, List::of);
  }

  <E extends Enum<E>> E constant(String what, Collection<E> constants) throws Mistake {
    return next(what, constants, constant -> List.of(Text.word(constant)));
  }

  int number(String what) throws Mistake {
    String word = next(what);
    if (!word.matches("\\d{1,6}°?")) {
      throw new Mistake("The " + what + " must be a whole number, not \"" + word + "\".");
    }
    return Integer.parseInt(word.replace("°", ""));
  }

  /** A number counted from 1, as an index. */
  int index(String what, int count) throws Mistake {
    int number = number(what);
    if (number < 1 || number > count) {
      throw new Mistake(
          "There is no "
              + what
              + " "
              + number
              + (count == 0 ? "." : ". They go from 1 to " + count + "."));
    }
    return number - 1;
  }

  /** A column and a row, as the rulebook counts them. */
  Position hex() throws Mistake {
    int column = number("column");
    return Position.newBuilder().setQ(column).setR(number("row") - column / 2).build();
  }

  /** Degrees, as steps. */
  int steps(String what) throws Mistake {
    int degrees = number(what);
    if (degrees % Text.DEGREES_PER_STEP != 0 || degrees >= 360) {
      throw new Mistake("The " + what + " must be a multiple of 15 degrees, below 360.");
    }
    return degrees / Text.DEGREES_PER_STEP;
  }

  /** All that is left, as it was typed. */
  String text() {
    String text = rest;
    rest = "";
    return text;
  }

  void end() throws Mistake {
    if (!rest.isEmpty()) {
      throw new Mistake("\"" + rest + "\" is more than the command takes.");
    }
  }

  private static <T> List<T> having(
      Collection<T> things, Function<T, List<String>> names, Predicate<String> name) {
    return things.stream().filter(thing -> names.apply(thing).stream().anyMatch(name)).toList();
  }

  private String peek() {
    return rest.split("[\\s,]+", 2)[0];
  }
}
