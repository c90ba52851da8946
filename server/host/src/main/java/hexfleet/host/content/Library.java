package hexfleet.host.content;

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

  /** Things by id, and the files that they came from. */
  private record Shelf<T>(Map<String, T> things, Map<String, SourceFile> files) {
    Shelf() {
      this(Map.of(), Map.of());
    }

    Shelf<T> adding(List<ContentFile> more, Reader<T> reader, List<BadContent> faults) {
      Map<String, T> allThings = new LinkedHashMap<>(things);
      Map<String, SourceFile> allFiles = new HashMap<>(files);
      for (ContentFile file : more) {
        try {
          if (allThings.putIfAbsent(file.id(), reader.read(file)) != null) {
            faults.add(
                new BadContent(
                    file.name(), "the id \"" + file.id() + "\" is taken: rename the file"));
          }
          allFiles.put(file.id(), file.stored());
        } catch (BadContent fault) {
          faults.add(fault);
        }
      }
      return new Shelf<>(Collections.unmodifiableMap(allThings), allFiles);
    }
  }

  private final String houseText;
  private final House house;
  private final Shelf<Design> ships;
  private final Shelf<Scenario> scenarios;

  private Library(String houseText, House house, Shelf<Design> ships, Shelf<Scenario> scenarios) {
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
    return bare(source.getHouse())
        .with(source.getShipsList().stream().map(ContentFile::of).toList(), List.of())
        .readScenario(ContentFile.of(source.getScenario()));
  }

  public static House rereadHouse(String stored) {
    return bare(stored).house;
  }

  /** A ship that was bought for a stored battle. */
  public static Design rereadShip(SourceFile stored, House house) throws BadContent {
    ContentFile file = ContentFile.of(stored);
    return file.read(fields -> Shipwright.read(fields, file.id(), house));
  }

  public Optional<SourceFile> shipFile(String id) {
    return Optional.ofNullable(ships.files.get(id));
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
    ScenarioSource.Builder source =
        ScenarioSource.newBuilder()
            .setHouse(houseText)
            .setScenario(scenarios.files.get(scenario.setup().scenario()));
    scenario.placements().stream()
        .map(placement -> placement.design().card().id())
        .distinct()
        .forEach(id -> source.addShips(ships.files.get(id)));
    return source.build();
  }

  /** With the host's own files from the {@code ships} and {@code scenarios} of a data folder. */
  public Library withFolder(Path data) throws BadContent {
    // A new stock scenario must not stop a server whose host already had one of that name.
    List<ContentFile> own = filesIn(data.resolve("scenarios"));
    Map<String, Scenario> kept = new LinkedHashMap<>(scenarios.things);
    own.forEach(file -> kept.remove(file.id()));
    return new Library(houseText, house, ships, new Shelf<>(kept, scenarios.files))
        .with(filesIn(data.resolve("ships")), own);
  }

  public Library with(List<ContentFile> shipFiles, List<ContentFile> scenarioFiles)
      throws BadContent {
    List<BadContent> faults = new ArrayList<>();
    Library shipped =
        new Library(houseText, house, ships.adding(shipFiles, this::readShip, faults), scenarios);
    Shelf<Scenario> all = scenarios.adding(scenarioFiles, shipped::readScenario, faults);
    if (!faults.isEmpty()) {
      throw new BadContent(faults);
    }
    return new Library(houseText, house, shipped.ships, all);
  }

  public Library withoutScenarios() {
    return new Library(houseText, house, ships, new Shelf<>());
  }

  public Design readShip(ContentFile file) throws BadContent {
    return file.read(fields -> Shipwright.read(fields, file.id(), house));
  }

  public Scenario readScenario(ContentFile file) throws BadContent {
    return file.read(fields -> ScenarioReader.read(fields, file.id(), ships(), house));
  }

  public FleetList readFleet(ContentFile file) throws BadContent {
    return file.read(fields -> FleetList.read(fields, file.id(), ships(), house));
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
