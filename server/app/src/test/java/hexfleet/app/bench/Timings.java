package hexfleet.app.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times the command line and the protocol as users meet them. */
@Command(
    name = "timings",
    description = "Time each feature, at its usual size and at ten times it.")
public final class Timings implements Callable<Integer> {
  enum Section {
    COMMANDS,
    BATTLES,
    JOINING,
    DESIGNS,
    HISTORY,
    RESTART
  }

  @Option(names = "--folder", required = true, hidden = true)
  Path folder;

  @Option(names = "--launcher", required = true, hidden = true)
  Path launcher;

  @Parameters(paramLabel = "SECTION", description = "Of ${COMPLETION-CANDIDATES}. Default: all")
  List<Section> sections = List.of(Section.values());

  @Option(names = "--help", usageHelp = true)
  boolean help;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Timings()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    System.out.printf(
        "Load average before starting: %.1f%n"
            + "Times are medians in ms, with the 99th percentile in brackets if there are %d"
            + " samples or more.%n",
        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage(), Sheet.FOR_A_TAIL);
    for (var section : sections) {
      var name = section.name().toLowerCase(Locale.ROOT);
      var site = new Site(Files.createTempDirectory(folder, name), launcher);
      var sheet = new Sheet();
      long start = System.nanoTime();
      switch (section) {
        case COMMANDS -> new CommandTimings(site, sheet).run();
        case BATTLES -> new BattleTimings(site, sheet).run();
        case JOINING -> new JoinTimings(site, sheet).run();
        case DESIGNS -> new DesignTimings(site, sheet).run();
        case HISTORY -> new HistoryTimings(site, sheet).run();
        case RESTART -> new RestartTimings(site, sheet).run();
      }
      System.out.printf("%n%s (%.0f s)%n%s", name, (System.nanoTime() - start) / 1e9, sheet);
    }
    return 0;
  }
}
