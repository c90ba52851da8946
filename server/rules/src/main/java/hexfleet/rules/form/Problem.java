package hexfleet.rules.form;

import java.util.List;

/**
 * One thing wrong with a file. The message may quote the file, but holds no control character.
 *
 * @param path the keys that lead to it, and places in lists from 0
 */
public record Problem(int line, String message, List<String> path) {

  public Problem {
    message = Words.printable(message);
  }

  public Problem(int line, String message) {
    this(line, message, List.of());
  }
}
