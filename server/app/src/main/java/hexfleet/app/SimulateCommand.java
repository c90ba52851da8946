package hexfleet.app;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import hexfleet.bots.Bot;
import hexfleet.bots.Simulation;
import hexfleet.host.content.BadContent;
import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;
import hexfleet.host.replay.CommittedDice;
import hexfleet.host.replay.Recorder;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Side;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", description = "Have bots play a scenario out.")
final class SimulateCommand implements Callable<Integer> {
  /** Battles are played this many at a time, so a long series needs little memory. */
  private static final int BATCH = 1_000;

  @Mixin DataFolder data;
  @Mixin Output output;

  @Parameters(paramLabel = "SCENARIO", description = "A scenario's id, or a scenario file.")
  String name;

  @Option(names = "--battles", paramLabel = "N", description = "Default: 1")
  int battles = 1;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed gives the same battles. Default: 1")
  long seed = 1;

  @Option(
      names = "--bots",
      split = ",",
      paramLabel = "BOT",
      description = "One to a side, the last repeating. Default: cadet")
  List<String> botNames = new ArrayList<>(List.of("cadet"));

  @Option(
      names = "--options",
      split = ",",
      paramLabel = "OPTION",
      description = "Rule options to add to the scenario's own.")
  List<String> optionNames = new ArrayList<>();

  @Option(names = "--log", description = "Print the readouts and reports that the first side gets.")
  boolean log;

  @Option(names = "--save", paramLabel = "FILE", description = "Write the last battle's replay.")
  @Nullable Path save;

  private byte[] replay = new byte[0];

  @Override
  public Integer call() throws BadContent, BadInput {
    BadInput.requireWithin("--battles", battles, 1, 1_000_000);
    Library library = library();
    Scenario scenario =
        library
            .scenarios()
            .getOrDefault(
                name.toLowerCase(Locale.ROOT), library.scenarios().values().iterator().next());
    List<Side> sides = scenario.setup().sides();
    if (botNames.isEmpty() || botNames.size() > sides.size()) {
      throw new BadInput("--bots takes 1 to " + sides.size() + " names for this scenario.");
    }
    List<Bot> bots = lookUp("bot", botNames, Bot.STOCK.keySet(), Bot.STOCK::get);
    List<GameOption> options =
        lookUp(
            "option",
            optionNames,
            Fields.words(GameOption.class),
            word -> Fields.constant(GameOption.class, word));
    Outcomes outcomes = new Outcomes(sides.size());
    for (int first = 0; first < battles; first += BATCH) {
      IntStream batch = IntStream.range(first, Math.min(battles, first + BATCH));
      (log ? batch : batch.parallel())
          .mapToObj(number -> play(library, scenario, options, bots, number))
          .toList()
          .forEach(outcomes::add);
    }
    saveReplay();
    return print(scenario.setup(), outcomes);
  }

  private Outcomes.Outcome play(
      Library library, Scenario scenario, List<GameOption> options, List<Bot> bots, int number) {
    ByteString secret = CommittedDice.seededSecret(seed, number);
    CommittedDice dice = Recorder.diceOf(secret, scenario.setup().seats());
    Battle start = scenario.begin(options, dice);
    List<Simulation.Witness> witnesses = new ArrayList<>();
    if (log) {
      witnesses.add(new Commentary(start, output.commentary()));
    }
    Recorder recorder =
        save != null && number == battles - 1
            ? new Recorder(opened(library, scenario, secret), start, dice)
            : null;
    if (recorder != null) {
      witnesses.add(recorder);
    }
    Battle end =
        Simulation.play(
            start,
            bots,
            dice,
            (sheets, phase) -> witnesses.forEach(witness -> witness.saw(sheets, phase)));
    if (recorder != null) {
      replay = recorder.file();
    }
    return Outcomes.Outcome.of(end);
  }

  private BattleOpened opened(Library library, Scenario scenario, ByteString secret) {
    BattleOpened.Builder opened =
        BattleOpened.newBuilder()
            .setBattle("simulated")
            .setSecret(secret)
            .setSource(library.sourceOf(scenario))
            .addAllOptions(optionNames);
    scenario
        .setup()
        .seatSides()
        .forEach(
            side ->
                opened.addSeatsBuilder().setBot(botNames.get(Math.min(side, botNames.size() - 1))));
    return opened.build();
  }

  private void saveReplay() throws BadInput {
    try {
      if (save != null) {
        Files.write(save, replay);
      }
    } catch (IOException e) {
      throw new BadInput("Cannot write the replay to " + save + " (" + e + ").");
    }
  }

  private int print(Setup setup, Outcomes outcomes) {
    String digest = outcomes.finishDigest();
    ObjectNode json =
        Output.object().put("scenario", setup.scenario()).put("battles", battles).put("seed", seed);
    ArrayNode wins = json.putArray("wins");
    json.put("draws", outcomes.draws())
        .put("medianRounds", outcomes.medianRounds())
        .put("atLimit", outcomes.atLimit())
        .put("digest", digest);
    List<List<Object>> rows = new ArrayList<>();
    for (int side = 0; side < setup.sides().size(); side++) {
      wins.add(outcomes.wins(side));
      rows.add(row(setup.sides().get(side).name() + " won", outcomes.wins(side)));
    }
    rows.add(row("Drawn", outcomes.draws()));
    rows.add(row("At the round limit", outcomes.atLimit()));
    List<String> lines =
        new ArrayList<>(
            List.of(
                setup.name()
                    + ": "
                    + Words.count(battles, "battle", "battles")
                    + ", seed "
                    + seed));
    lines.addAll(Output.table(rows));
    lines.add("Median rounds: " + outcomes.medianRounds());
    lines.add("Digest: " + digest);
    return output.print(json, lines);
  }

  private List<Object> row(String label, int count) {
    return List.of(label, count, String.format(Locale.ROOT, "%5.1f%%", 100.0 * count / battles));
  }

  /** One that lists the scenario by name, or else holds only the scenario file. */
  private Library library() throws BadContent, BadInput {
    Library library = data.library();
    if (library.scenarios().containsKey(name.toLowerCase(Locale.ROOT))) {
      return library;
    }
    if (!new File(name).exists()) {
      throw BadInput.noSuch("scenario or file", name, library.scenarios().keySet());
    }
    return library.withoutScenarios().with(List.of(), List.of(ContentFile.at(Path.of(name))));
  }

  private static <T> List<T> lookUp(
      String what, List<String> names, Collection<String> known, Function<String, T> find)
      throws BadInput {
    for (String name : names) {
      if (!known.contains(name)) {
        throw BadInput.noSuch(what, name, known);
      }
    }
    return names.stream().map(find).toList();
  }
}
