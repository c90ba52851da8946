package hexfleet.app;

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
import hexfleet.rules.scenario.FleetList;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.state.Battle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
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

@Command(
    name = "simulate",
    description = "Have bots play a scenario out, or pit fleets against each other.")
final class SimulateCommand implements Callable<Integer> {
  /** Battles are played this many at a time, so a long series needs little memory. */
  private static final int BATCH = 1_000;

  private static final int MAX_BATTLES = 1_000_000;
  private static final int MAX_FLEETS = 32;

  @Mixin DataFolder data;
  @Mixin Output output;

  @Parameters(paramLabel = "SCENARIO", description = "A scenario's id, or a scenario file.")
  String name;

  @Option(
      names = "--battles",
      paramLabel = "N",
      description = "With --fleets, for each pair. Default: 1")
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

  @Option(names = "--swap", description = "The bots change sides after every battle.")
  boolean swap;

  @Option(
      names = "--fleets",
      split = ",",
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Fleet files, to fight in place of the scenario's ships. Each meets each other, from both ends of the map.")
  List<Path> fleetFiles = new ArrayList<>();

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
  public Integer call() throws BadContent, BadInput, IOException {
    BadInput.requireWithin("--battles", battles, 1, MAX_BATTLES);
    Library library = library();
    Scenario scenario =
        library
            .scenarios()
            .getOrDefault(
                name.toLowerCase(Locale.ROOT), library.scenarios().values().iterator().next());
    Series series = series(library, scenario);
    List<GameOption> options =
        lookUp(
            "option",
            optionNames,
            Fields.words(GameOption.class),
            word -> Fields.constant(GameOption.class, word));
    Outcomes outcomes = new Outcomes(scenario.setup().sides().size(), series.entrants().size());
    try (Progress progress =
        new Progress("Battles", series.battles(), !log && series.battles() > 1)) {
      for (int first = 0; first < series.battles(); first += BATCH) {
        IntStream batch = IntStream.range(first, Math.min(series.battles(), first + BATCH));
        (log ? batch : batch.parallel())
            .mapToObj(number -> play(library, series.bout(number), options, number))
            .peek(outcome -> progress.step())
            .toList()
            .forEach(outcomes::add);
      }
    }
    saveReplay();
    Scoreboard board =
        new Scoreboard(scenario.setup(), seed, series, outcomes, outcomes.finishDigest());
    return output.print(board.json(), board.text());
  }

  private Series series(Library library, Scenario scenario) throws BadContent, BadInput {
    int sides = scenario.setup().sides().size();
    if (botNames.isEmpty() || botNames.size() > sides) {
      throw new BadInput("--bots takes 1 to " + sides + " names for this scenario.");
    }
    List<String> bots = new ArrayList<>(lookUp("bot", botNames, Bot.STOCK.keySet(), bot -> bot));
    bots.addAll(Collections.nCopies(sides - bots.size(), bots.get(bots.size() - 1)));
    if (fleetFiles.isEmpty()) {
      return swap
          ? Series.ofBots(scenario, bots, battles)
          : Series.ofSides(scenario, bots, battles);
    }
    int count = fleetFiles.size();
    if (count < 2 || count > MAX_FLEETS) {
      throw new BadInput("--fleets takes 2 to " + MAX_FLEETS + " files.");
    }
    if (sides != 2) {
      throw new BadInput("--fleets needs a scenario of two sides, such as fleet-action.");
    }
    if (count > 2 && botNames.size() > 1) {
      throw new BadInput("A round robin takes one bot, which commands every fleet.");
    }
    if (save != null) {
      throw new BadInput("--save cannot be used with --fleets. Use --log to follow a battle.");
    }
    BadInput.requireWithin("--battles", battles, 1, MAX_BATTLES / (count * (count - 1) / 2));
    List<FleetList> fleets = new ArrayList<>();
    for (Path file : fleetFiles) {
      fleets.add(library.readFleet(ContentFile.at(file)));
    }
    return Series.ofFleets(scenario, fleets, bots, battles);
  }

  private Outcomes.Outcome play(
      Library library, Series.Bout bout, List<GameOption> options, int number) {
    Scenario scenario = bout.scenario();
    ByteString secret = CommittedDice.seededSecret(seed, number);
    CommittedDice dice = Recorder.diceOf(secret, scenario.setup().seats());
    Battle start = scenario.begin(options, dice);
    DamageTally damage = new DamageTally();
    List<Simulation.Witness> witnesses = new ArrayList<>(List.of(damage));
    if (log) {
      witnesses.add(new Commentary(start, output.commentary()));
    }
    Recorder recorder =
        save != null && number == battles - 1
            ? new Recorder(opened(library, bout, secret), start, dice)
            : null;
    if (recorder != null) {
      witnesses.add(recorder);
    }
    Battle end =
        Simulation.play(
            start,
            bout.bots().stream().map(Bot.STOCK::get).toList(),
            dice,
            (sheets, phase) -> witnesses.forEach(witness -> witness.saw(sheets, phase)));
    if (recorder != null) {
      replay = recorder.file();
    }
    return Outcomes.Outcome.of(bout, end, damage);
  }

  private BattleOpened opened(Library library, Series.Bout bout, ByteString secret) {
    Scenario scenario = bout.scenario();
    BattleOpened.Builder opened =
        BattleOpened.newBuilder()
            .setBattle("simulated")
            .setSecret(secret)
            .setSource(library.sourceOf(scenario))
            .addAllOptions(optionNames);
    scenario
        .setup()
        .seatSides()
        .forEach(side -> opened.addSeatsBuilder().setBot(bout.bots().get(side)));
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
