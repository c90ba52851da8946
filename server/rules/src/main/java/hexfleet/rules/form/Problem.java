package hexfleet.rules.form;

/** One thing wrong with a file. The message may quote the file, but holds no control character. */
public record Problem(int line, String message) {

  public Problem {
    message = Words.printable(message);
  }
}
