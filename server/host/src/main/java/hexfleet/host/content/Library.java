package hexfleet.host.content;

import static java.util.Objects.requireNonNull;

import hexfleet.protocol.messages.ScenarioSource;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.rules.design.Design;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.scenario.FleetList;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.scenario.ScenarioReader;
import hexfleet.rules.ship.House;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The house numbers, ships and scenarios that a server offers, in the order it lists them. */
public final class Library {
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

    /** The ids in {@code added} are taken. A file with any other id here replaces that thing. */
    Shelf<T, S> adding(
        List<ContentFile> more,
        Reader<Entry<T, S>> reader,
        Set<String> added,
        List<BadContent> faults) {
      Map<String, T> allThings = new LinkedHashMap<>(things);
      Map<String, S> allSources = new HashMap<>(sources);
      for (ContentFile file : more) {
        try {
          Entry<T, S> entry = reader.read(file);
          if (!added.add(file.id())) {
            throw new BadContent(
                file.name(), "the id \"" + file.id() + "\" is taken: rename the file");
          }
          // Removed first, so that a replacement is listed with the files that it came with.
          allThings.remove(file.id());
          allThings.put(file.id(), entry.thing);
          allSources.put(file.id(), entry.source);
        } catch (BadContent fault) {
          faults.add(fault);
        }
      }
      return new Shelf<>(Collections.unmodifiableMap(allThings), allSources);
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
  private final List<BadContent> skipped;

  private Library(
      String houseText,
      House house,
      Shelf<Design, SourceFile> ships,
      Shelf<Scenario, ScenarioSource> scenarios,
      List<BadContent> skipped) {
    this.houseText = houseText;
    this.house = house;
    this.ships = ships;
    this.scenarios = scenarios;
    this.skipped = List.copyOf(skipped);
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
    return bare(HouseFile.STOCK);
  }

  private static Library bare(String houseText) {
    return new Library(
        houseText, HouseFile.read(houseText), new Shelf<>(), new Shelf<>(), List.of());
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
    return HouseFile.read(stored);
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

  /** An entry for each file or folder that was left out, with a line for each of its errors. */
  public List<String> skipped() {
    return skipped.stream().map(BadContent::getMessage).toList();
  }

  /** As {@link #withSoundFilesOf}, but any broken file fails it. */
  public Library withFolder(Path data) throws BadContent {
    return withSoundFilesOf(data).requireWhole();
  }

  /**
   * With the host's own files from the {@code ships} and {@code scenarios} of a data folder, less
   * those that are {@link #skipped}. One with a stock id takes its place, or a release with more
   * stock would break a host's file that already had that name. The stock scenarios keep the ships
   * that they were written for.
   */
  public Library withSoundFilesOf(Path data) {
    List<BadContent> faults = new ArrayList<>();
    ContentFolder ownShips = new ContentFolder(data.resolve("ships"), faults);
    Set<String> soundShips = new HashSet<>();
    Library shipped = withShips(ownShips.files(), soundShips, faults);
    Reader<Entry<Scenario, ScenarioSource>> reader =
        file -> {
          Entry<Scenario, ScenarioSource> entry = shipped.scenarioEntry(file);
          for (SourceFile ship : entry.source.getShipsList()) {
            // The scenario was written for the host's ship, so the stock one must not stand in.
            if (ownShips.holds(ship.getId()) && !soundShips.contains(ship.getId())) {
              throw new BadContent(
                  file.name(), "it uses the ship \"" + ship.getId() + "\", whose file is broken");
            }
          }
          return entry;
        };
    List<ContentFile> ownScenarios = new ContentFolder(data.resolve("scenarios"), faults).files();
    Shelf<Scenario, ScenarioSource> all =
        scenarios.adding(ownScenarios, reader, new HashSet<>(), faults);
    return new Library(houseText, house, shipped.ships, all, faults);
  }

  public Library with(List<ContentFile> shipFiles, List<ContentFile> scenarioFiles)
      throws BadContent {
    List<BadContent> faults = new ArrayList<>();
    Library shipped = withShips(shipFiles, new HashSet<>(ships().keySet()), faults);
    Shelf<Scenario, ScenarioSource> all =
        scenarios.adding(
            scenarioFiles, shipped::scenarioEntry, new HashSet<>(scenarios().keySet()), faults);
    return new Library(houseText, house, shipped.ships, all, faults).requireWhole();
  }

  private Library withShips(List<ContentFile> files, Set<String> added, List<BadContent> faults) {
    Shelf<Design, SourceFile> all =
        ships.adding(files, file -> new Entry<>(readShip(file), file.stored()), added, faults);
    return new Library(houseText, house, all, scenarios, skipped);
  }

  private Library requireWhole() throws BadContent {
    if (!skipped.isEmpty()) {
      throw new BadContent(skipped);
    }
    return this;
  }

  public Library withoutScenarios() {
    return new Library(houseText, house, ships, new Shelf<>(), skipped);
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
}
