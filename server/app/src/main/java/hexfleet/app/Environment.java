package hexfleet.app;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Fills every option of {@code serve}, and any command's {@code --data} and {@code --database},
 * that no flag has set.
 */
final class Environment implements IDefaultValueProvider {
  private final Map<String, String> variables;

  /** By option, the variable that filled it. */
  private final Map<String, String> used = new TreeMap<>();

  Environment(Map<String, String> variables) {
    this.variables = variables;
  }

  @Override
  public @Nullable String defaultValue(ArgSpec argument) {
    if (argument instanceof OptionSpec option
        && option.arity().min() > 0
        && (option.command().name().equals("serve")
            || option.longestName().matches("--data(base)?"))) {
      String name =
          "HEXFLEET" + option.longestName().substring(1).replace('-', '_').toUpperCase(Locale.ROOT);
      String value = variables.getOrDefault(name, "").strip();
      if (!value.isEmpty()) {
        used.put(option.longestName(), name);
        return value;
      }
    }
    return null;
  }

  /** A complaint names an option, which whoever set a variable never typed. */
  void explain(Exception complaint, PrintWriter err) {
    used.forEach(
        (option, variable) -> {
          if (Pattern.compile(option + "\\b").matcher(complaint.toString()).find()) {
            err.println(option + " comes from " + variable + ".");
          }
        });
  }
}
