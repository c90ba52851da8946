package hexfleet.host.content;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import hexfleet.protocol.messages.ScenarioSource;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.rules.design.Design;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.scenario.FleetList;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.scenario.ScenarioReader;
import hexfleet.rules.ship.House;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The house numbers, ships and scenarios that a server offers, in the order it lists them. */
public final class Library {
  private static final Pattern YAML_FILE = Pattern.compile("(?i)[^.].*\\.ya?ml");
  private static final ObjectReader HOUSE =
      YAMLMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .build()
          .readerFor(House.class);

  @FunctionalInterface
  private interface Reader<T> {
    T read(ContentFile file) throws BadContent;
  }

  private record Entry<T, S>(T thing, S source) {}

  /** Things by id, and what each was read from. */
  private record Shelf<T, S>(Map<String, T> things, Map<String, S> sources) {
    Shelf() {
      this(Map.of(), Map.of());
    }

    Shelf<T, S> adding(
        List<ContentFile> more, Reader<Entry<T, S>> reader, List<BadContent> faults) {
      Map<String, T> allThings = new LinkedHashMap<>(things);
      Map<String, S> allSources = new HashMap<>(sources);
      for (ContentFile file : more) {
        try {
          Entry<T, S> entry = reader.read(file);
          if (allThings.putIfAbsent(file.id(), entry.thing) != null) {
            faults.add(
                new BadContent(
                    file.name(), "the id \"" + file.id() + "\" is taken: rename the file"));
          }
          allSources.put(file.id(), entry.source);
        } catch (BadContent fault) {
          faults.add(fault);
        }
      }
      return new Shelf<>(Collections.unmodifiableMap(allThings), allSources);
    }

    /** With the ids of these files left free for them. */
    Shelf<T, S> yielding(List<ContentFile> files) {
      Map<String, T> kept = new LinkedHashMap<>(things);
      files.forEach(file -> kept.remove(file.id()));
      return new Shelf<>(kept, sources);
    }
  }

  /** A class apart, so that a command that reads no stored battle never sets these up. */
  private static final class Stored {
    private record Ship(SourceFile file, House house) {}

    static final Memo<ScenarioSource, Scenario> SCENARIOS =
        new Memo<>(ScenarioSource::getSerializedSize);
    static final Memo<Ship, Design> SHIPS = new Memo<>(ship -> ship.file.getSerializedSize());
  }

  private final String houseText;
  private final House house;
  private final Shelf<Design, SourceFile> ships;
  private final Shelf<Scenario, ScenarioSource> scenarios;

  private Library(
      String houseText,
      House house,
      Shelf<Design, SourceFile> ships,
      Shelf<Scenario, ScenarioSource> scenarios) {
    this.houseText = houseText;
    this.house = house;
    this.ships = ships;
    this.scenarios = scenarios;
  }

  public static Library stock() {
    try {
      return bare().with(stockFiles("ships/"), stockFiles("scenarios/"));
    } catch (BadContent e) {
      throw new IllegalStateException("The stock content is faulty", e);
    }
  }

  /** The stock house numbers, and no ship or scenario. */
  public static Library bare() {
    return bare(ContentFile.stock("house.yaml").text());
  }

  private static Library bare(String houseText) {
    try {
      return new Library(houseText, HOUSE.readValue(houseText), new Shelf<>(), new Shelf<>());
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A stored battle's scenario, from the files and house numbers that it began with. */
  public static Scenario reread(ScenarioSource source) throws BadContent {
    return Stored.SCENARIOS.get(
        source,
        () ->
            bare(source.getHouse())
                .with(source.getShipsList().stream().map(ContentFile::of).toList(), List.of())
                .readScenario(ContentFile.of(source.getScenario())));
  }

  public static House rereadHouse(String stored) {
    return bare(stored).house;
  }

  /** A ship that was bought for a stored battle. */
  public static Design rereadShip(SourceFile stored, House house) throws BadContent {
    return Stored.SHIPS.get(
        new Stored.Ship(stored, house), () -> readShip(ContentFile.of(stored), house));
  }

  public Optional<SourceFile> shipFile(String id) {
    return Optional.ofNullable(ships.sources.get(id));
  }

  public House house() {
    return house;
  }

  public Map<String, Design> ships() {
    return ships.things;
  }

  public Map<String, Scenario> scenarios() {
    return scenarios.things;
  }

  /** All that {@link #reread} needs of one of this library's scenarios. */
  public ScenarioSource sourceOf(Scenario scenario) {
    return requireNonNull(scenarios.sources.get(scenario.setup().scenario()));
  }

  /**
   * With the host's own files from the {@code ships} and {@code scenarios} of a data folder. One
   * with a stock id takes its place, or a release with more stock would stop a server whose host
   * already had that name. The stock scenarios keep the ships that they were written for.
   */
  public Library withFolder(Path data) throws BadContent {
    List<ContentFile> ownShips = filesIn(data.resolve("ships"));
    List<ContentFile> ownScenarios = filesIn(data.resolve("scenarios"));
    return new Library(houseText, house, ships.yielding(ownShips), scenarios.yielding(ownScenarios))
        .with(ownShips, ownScenarios);
  }

  public Library with(List<ContentFile> shipFiles, List<ContentFile> scenarioFiles)
      throws BadContent {
    List<BadContent> faults = new ArrayList<>();
    Library shipped =
        new Library(
            houseText,
            house,
            ships.adding(shipFiles, file -> new Entry<>(readShip(file), file.stored()), faults),
            scenarios);
    Shelf<Scenario, ScenarioSource> all =
        scenarios.adding(scenarioFiles, shipped::scenarioEntry, faults);
    if (!faults.isEmpty()) {
      throw new BadContent(faults);
    }
    return new Library(houseText, house, shipped.ships, all);
  }

  public Library withoutScenarios() {
    return new Library(houseText, house, ships, new Shelf<>());
  }

  public Design readShip(ContentFile file) throws BadContent {
    return readShip(file, house);
  }

  private static Design readShip(ContentFile file, House house) throws BadContent {
    return file.read(fields -> Shipwright.read(fields, file.id(), house));
  }

  public Scenario readScenario(ContentFile file) throws BadContent {
    return file.read(fields -> ScenarioReader.read(fields, file.id(), ships(), house));
  }

  public FleetList readFleet(ContentFile file) throws BadContent {
    return file.read(fields -> FleetList.read(fields, file.id(), ships(), house));
  }

  private Entry<Scenario, ScenarioSource> scenarioEntry(ContentFile file) throws BadContent {
    Scenario scenario = readScenario(file);
    ScenarioSource.Builder source =
        ScenarioSource.newBuilder().setHouse(houseText).setScenario(file.stored());
    scenario.placements().stream()
        .map(placement -> placement.design().card().id())
        .distinct()
        .forEach(id -> source.addShips(ships.sources.get(id)));
    return new Entry<>(scenario, source.build());
  }

  private static List<ContentFile> stockFiles(String folder) {
    return ContentFile.stock("stock.txt")
        .text()
        .lines()
        .filter(name -> name.startsWith(folder))
        .map(ContentFile::stock)
        .toList();
  }

  private static List<ContentFile> filesIn(Path folder) throws BadContent {
    List<ContentFile> files = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (Stream<Path> paths = Files.list(folder)) {
        for (Path path :
            paths
                .filter(path -> YAML_FILE.matcher(path.getFileName().toString()).matches())
                .sorted()
                .toList()) {
          files.add(ContentFile.at(path));
        }
      } catch (IOException e) {
        throw new BadContent(folder.toString(), "cannot be listed (" + e.getMessage() + ")");
      }
    }
    return files;
  }
}
