package hexfleet.app;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hexfleet.app.load.Figures;
import hexfleet.app.load.Load;
import hexfleet.app.load.Plan;
import hexfleet.rules.form.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLException;
import org.HdrHistogram.Histogram;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "load",
    description = "Play many battles against a server of your own, and report its latency.")
final class LoadCommand implements Callable<Integer> {
  private record Percentile(String key, double rank) {}

  private static final List<Percentile> PERCENTILES =
      List.of(
          new Percentile("p50", 50),
          new Percentile("p90", 90),
          new Percentile("p99", 99),
          new Percentile("p999", 99.9),
          new Percentile("max", 100));

  @Mixin LoadOptions options;

  @Mixin Output output;

  @Override
  public Integer call() throws BadInput, SSLException {
    Plan plan = options.plan();
    Load load = new Load(plan, output.spec.commandLine().getErr()::println);
    CompletableFuture<Void> reported = new CompletableFuture<>();
    // On SIGTERM or Ctrl-C the JVM waits until the battles are ended and the figures printed.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  load.interrupt();
                  reported.join();
                }));
    try {
      return report(plan, load.run());
    } finally {
      reported.complete(null);
    }
  }

  private int report(Plan plan, Load.Outcome outcome) throws BadInput {
    Figures figures = outcome.figures();
    if (figures.fromDue.getTotalCount() > 0 || !figures.faults().isEmpty()) {
      print(plan, figures);
    }
    if (outcome.obstacle().isPresent()) {
      throw new BadInput(outcome.obstacle().get());
    }
    return figures.faults().isEmpty() ? 0 : 1;
  }

  private void print(Plan plan, Figures figures) {
    ObjectNode json =
        Output.object()
            .put("battles", plan.battles())
            .put("phases", figures.fromLastSheet.getTotalCount())
            .put("finishedBattles", figures.finishedBattles())
            .put("diffs", figures.diffs())
            .put("correctedSheets", figures.corrections());
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "%,d phases measured in %,d battles at once. In all, %,d battles were played out and"
                + " %,d diffs received.",
            figures.fromLastSheet.getTotalCount(),
            plan.battles(),
            figures.finishedBattles(),
            figures.diffs()));
    lines.addAll(
        Output.table(
            List.of(
                List.of("Milliseconds", "Median", "90%", "99%", "99.9%", "Slowest"),
                row("Due to diff", figures.fromDue, json.putObject("dueToDiff")),
                row("Last sheet to diff", figures.fromLastSheet, json.putObject("sheetToDiff")),
                row("The generator's lag", figures.lag, json.putObject("generatorLag")))));
    ObjectNode faults = json.putObject("faults");
    figures
        .faults()
        .forEach(
            (fault, count) -> {
              faults.put(fault, count);
              lines.add("Fault: " + Words.printable(fault) + " (" + count + ")");
            });
    if (faults.isEmpty()) {
      lines.add("Nothing was dropped or refused.");
    }
    output.print(json, lines);
  }

  private static List<Object> row(String name, Histogram nanos, ObjectNode json) {
    List<Object> row = new ArrayList<>(List.of(name));
    for (Percentile percentile : PERCENTILES) {
      BigDecimal millis =
          BigDecimal.valueOf(nanos.getValueAtPercentile(percentile.rank), 6)
              .setScale(2, RoundingMode.HALF_UP);
      json.put(percentile.key, millis.doubleValue());
      row.add(millis);
    }
    return row;
  }
}
