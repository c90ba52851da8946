package hexfleet.host.shipyard;

import hexfleet.host.content.BadContent;
import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.rules.map.Chart;
import hexfleet.rules.scenario.FleetSize;
import hexfleet.rules.scenario.Scenario;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A scenario that a table's owner sends, with any ships of its own. */
public final class Uploads {
  private static final int MAX_SHIP_FILES = 20;
  private static final int MAX_SHIPS = 60;
  private static final int MAX_ROUNDS = 30;
  private static final int MAX_HEXES_ACROSS = 80;
  private static final int MAX_FILE_NAME = 80;

  private Uploads() {}

  /**
   * The library with that as its one scenario. The limits are below a host's own, since strangers
   * choose what it costs.
   */
  public static Library read(CreateBattle request, Library stock) throws Rejected {
    if (request.getSettings().getRated()) {
      throw new Rejected("bad-settings", "An uploaded scenario cannot be rated.");
    }
    if (request.getShipFilesCount() > MAX_SHIP_FILES) {
      throw bad("A scenario may bring at most " + MAX_SHIP_FILES + " ship files.");
    }
    if (Stream.concat(Stream.of(request.getScenarioFile()), request.getShipFilesList().stream())
        .anyMatch(file -> file.getId().isBlank() || file.getId().length() > MAX_FILE_NAME)) {
      throw bad("A file's name has 1 to " + MAX_FILE_NAME + " characters.");
    }
    Library library;
    try {
      library =
          stock
              .withoutScenarios()
              .with(
                  request.getShipFilesList().stream().map(ContentFile::of).toList(),
                  List.of(ContentFile.of(request.getScenarioFile())));
    } catch (BadContent e) {
      throw bad(Objects.toString(e.getMessage()));
    }
    Scenario scenario = library.scenarios().values().iterator().next();
    Chart chart = scenario.setup().chart();
    refuseIfOver(scenario.placements().size(), MAX_SHIPS, "ships");
    refuseIfOver(scenario.setup().roundLimit(), MAX_ROUNDS, "rounds");
    refuseIfOver(Math.max(chart.width(), chart.height()), MAX_HEXES_ACROSS, "hexes across its map");
    Optional<String> excess = FleetSize.of(scenario.placements()).excess(1);
    if (excess.isPresent()) {
      throw bad("The scenario " + excess.get() + " for an upload.");
    }
    return library;
  }

  private static void refuseIfOver(int count, int most, String what) throws Rejected {
    if (count > most) {
      throw bad(
          "The scenario has "
              + count
              + " "
              + what
              + ", and the limit for an upload is "
              + most
              + ".");
    }
  }

  private static Rejected bad(String why) {
    return new Rejected("bad-file", why);
  }
}
