package hexfleet.host.content;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import hexfleet.rules.design.Design;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.scenario.ScenarioReader;
import hexfleet.rules.ship.House;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The house numbers, ships and scenarios that a server offers, in the order it lists them. */
public record Library(House house, Map<String, Design> ships, Map<String, Scenario> scenarios) {
  private static final Pattern YAML_FILE = Pattern.compile("(?i)[^.].*\\.ya?ml");

  @FunctionalInterface
  private interface Reader<T> {
    T read(ContentFile file) throws BadContent;
  }

  public static Library stock() {
    try {
      return new Library(stockHouse(), Map.of(), Map.of())
          .with(stockFiles("ships/"), stockFiles("scenarios/"));
    } catch (BadContent e) {
      throw new IllegalStateException("The stock content is faulty", e);
    }
  }

  public static House stockHouse() {
    try {
      return YAMLMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .build()
          .readValue(ContentFile.stock("house.yaml").text(), House.class);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** With the host's own files from the {@code ships} and {@code scenarios} of a data folder. */
  public Library withFolder(Path data) throws BadContent {
    return with(filesIn(data.resolve("ships")), filesIn(data.resolve("scenarios")));
  }

  public Design readShip(ContentFile file) throws BadContent {
    return file.read(fields -> Shipwright.read(fields, file.id(), house));
  }

  public Scenario readScenario(ContentFile file) throws BadContent {
    return file.read(fields -> ScenarioReader.read(fields, file.id(), ships, house));
  }

  private Library with(List<ContentFile> shipFiles, List<ContentFile> scenarioFiles)
      throws BadContent {
    List<BadContent> faults = new ArrayList<>();
    Library shipped =
        new Library(house, adding(ships, shipFiles, this::readShip, faults), scenarios);
    Map<String, Scenario> all = adding(scenarios, scenarioFiles, shipped::readScenario, faults);
    if (!faults.isEmpty()) {
      throw new BadContent(faults);
    }
    return new Library(house, shipped.ships, all);
  }

  private static <T> Map<String, T> adding(
      Map<String, T> known, List<ContentFile> files, Reader<T> reader, List<BadContent> faults) {
    Map<String, T> all = new LinkedHashMap<>(known);
    for (ContentFile file : files) {
      try {
        if (all.putIfAbsent(file.id(), reader.read(file)) != null) {
          faults.add(
              new BadContent(
                  file.name(), "the id \"" + file.id() + "\" is taken: rename the file"));
        }
      } catch (BadContent fault) {
        faults.add(fault);
      }
    }
    return Collections.unmodifiableMap(all);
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
