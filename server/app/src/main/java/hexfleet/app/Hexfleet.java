package hexfleet.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import hexfleet.host.content.BadContent;
import java.io.PrintWriter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code hexfleet} command. It exits 0, or 1 for bad input, or 2 for bad usage. */
@Command(
    name = "hexfleet",
    description = "Live space-fleet battles on a hex map.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Hexfleet.Version.class,
    subcommands = {
      ServeCommand.class,
      AdminCommand.class,
      PlayCommand.class,
      WatchCommand.class,
      ShipsCommand.class,
      ScenariosCommand.class,
      SimulateCommand.class,
      OddsCommand.class,
      DesignCommand.class,
      SchemaCommand.class,
      VerifyCommand.class,
      BackupCommand.class
    })
public final class Hexfleet {
  private Hexfleet() {}

  public static void main(String[] args) {
    System.exit(
        run(
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            args));
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    int status =
        new CommandLine(new Hexfleet())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setDefaultValueProvider(Hexfleet::fromEnvironment)
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  if (!(failure instanceof BadContent || failure instanceof BadInput)) {
                    throw failure;
                  }
                  err.println(failure.getMessage());
                  return 1;
                })
            .execute(args);
    out.flush();
    return status;
  }

  /** Every option of {@code serve} can be set so, and {@code --data} for all commands. */
  private static @Nullable String fromEnvironment(CommandLine.Model.ArgSpec argument) {
    if (argument instanceof CommandLine.Model.OptionSpec option
        && option.arity().min() > 0
        && (option.command().name().equals("serve") || option.longestName().equals("--data"))) {
      String value =
          System.getenv(
              "HEXFLEET"
                  + option.longestName().substring(1).replace('-', '_').toUpperCase(Locale.ROOT));
      return value == null || value.isBlank() ? null : value.strip();
    }
    return null;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"hexfleet " + Hexfleet.class.getPackage().getImplementationVersion()};
    }
  }
}
