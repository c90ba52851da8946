package hexfleet.terminal;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/**
 * Something that can be typed.
 *
 * @param usage its name, then its arguments
 */
record Command(Topic topic, String usage, String help, Action action, Completer completer) {
  /** The sections of the help. */
  enum Topic {
    LOOKING,
    ORDERS,
    TABLE,
    FLEET,
    CHAT
  }

  interface Action {
    void run(Words words) throws IOException, Mistake;
  }

  interface Completer {
    /** What may follow the arguments so far. */
    List<String> next(Scene scene, List<String> arguments);
  }

  /** One that takes no arguments. */
  interface Plain {
    void run() throws IOException, Mistake;
  }

  Command(Topic topic, String usage, String help, Action action) {
    this(topic, usage, help, action, (scene, arguments) -> List.of());
  }

  static Command plain(Topic topic, String name, String help, Plain action) {
    return new Command(
        topic,
        name,
        help,
        words -> {
          words.end();
          action.run();
        });
  }

  /** Completes the first argument only. */
  static Completer first(Function<Scene, List<String>> words) {
    return (scene, arguments) -> arguments.isEmpty() ? words.apply(scene) : List.of();
  }

  static Completer first(String... words) {
    return first(scene -> List.of(words));
  }

  String name() {
    return usage.split(" ", 2)[0];
  }
}
