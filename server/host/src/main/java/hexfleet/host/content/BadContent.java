package hexfleet.host.content;

import hexfleet.rules.form.Problem;
import hexfleet.rules.form.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Everything that is wrong with one or more ship or scenario files, a line for each. */
public final class BadContent extends Exception {
  private static final long serialVersionUID = 1;

  /** Beyond this many in one file, the rest are unlikely to help. */
  public static final int MAX_SHOWN = 100;

  private final transient List<Problem> problems;

  BadContent(String file, List<Problem> problems) {
    super(lines(file, problems));
    this.problems = problems;
  }

  /** A fault of the file as a whole. */
  BadContent(String file, String message) {
    this(file, List.of(new Problem(0, message)));
  }

  BadContent(List<BadContent> files) {
    super(files.stream().map(BadContent::getMessage).collect(Collectors.joining("\n")));
    problems = files.stream().flatMap(file -> file.problems.stream()).toList();
  }

  public List<Problem> problems() {
    return problems;
  }

  private static String lines(String file, List<Problem> problems) {
    String name = Words.printable(file);
    Stream<String> shown =
        problems.stream()
            .limit(MAX_SHOWN)
            .map(
                problem ->
                    name
                        + (problem.line() > 0 ? ":" + problem.line() : "")
                        + ": "
                        + problem.message());
    int more = problems.size() - MAX_SHOWN;
    return Stream.concat(
            shown, more > 0 ? Stream.of(name + ": and " + more + " more") : Stream.empty())
        .collect(Collectors.joining("\n"));
  }
}
