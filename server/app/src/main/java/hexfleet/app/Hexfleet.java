package hexfleet.app;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import hexfleet.host.content.BadContent;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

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
      BotCommand.class,
      LoadCommand.class,
      ShipsCommand.class,
      ScenariosCommand.class,
      SimulateCommand.class,
      OddsCommand.class,
      DesignCommand.class,
      SchemaCommand.class,
      VerifyCommand.class,
      TablesCommand.class,
      BackupCommand.class,
      RestoreCommand.class,
      TransferCommand.class
    })
public final class Hexfleet {
  private Hexfleet() {}

  public static void main(String[] args) {
    Charset errors = charsetOf("stderr");
    // For logback.xml.
    System.setProperty("hexfleet.log.charset", errors.name());
    System.exit(
        run(
            new PrintWriter(System.out, true, charsetOf("stdout")),
            new PrintWriter(System.err, true, errors),
            System.getenv(),
            args));
  }

  /**
   * The one that Java found for the stream, such as a Windows console's code page. ASCII means only
   * that no locale is set, so that gets UTF-8. Before Java 19 the property's name had a prefix.
   */
  private static Charset charsetOf(String stream) {
    String property = stream + ".encoding";
    String name = System.getProperty(property, System.getProperty("sun." + property, "UTF-8"));
    return Charset.isSupported(name) && !Charset.forName(name).equals(US_ASCII)
        ? Charset.forName(name)
        : UTF_8;
  }

  static int run(PrintWriter out, PrintWriter err, Map<String, String> variables, String... args) {
    Environment environment = new Environment(variables);
    CommandLine line = new CommandLine(new Hexfleet());
    CommandLine.IParameterExceptionHandler usage = line.getParameterExceptionHandler();
    int status =
        line.setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setDefaultValueProvider(environment)
            .setParameterExceptionHandler(
                (failure, given) -> {
                  int misuse = usage.handleParseException(withoutPasswords(failure), given);
                  environment.explain(failure, err);
                  return misuse;
                })
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  if (!(failure instanceof BadContent || failure instanceof BadInput)) {
                    throw failure;
                  }
                  err.println(failure.getMessage());
                  environment.explain(failure, err);
                  return 1;
                })
            .execute(args);
    out.flush();
    return status;
  }

  // A complaint about usage quotes the arguments, and a service's complaints go to its log.
  private static ParameterException withoutPasswords(ParameterException failure) {
    String message = String.valueOf(failure.getMessage());
    String masked = message.replaceAll("(?<=://).*@|(?<=password=)[^&']*", "***");
    return masked.equals(message)
        ? failure
        : new ParameterException(failure.getCommandLine(), masked);
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"hexfleet " + Hexfleet.class.getPackage().getImplementationVersion()};
    }
  }
}
