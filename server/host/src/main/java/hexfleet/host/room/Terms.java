package hexfleet.host.room;

import com.google.protobuf.UnknownFieldSet;
import hexfleet.host.wire.Rejected;
import hexfleet.host.wire.SetupWriter;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.ScenarioSource;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Chart;
import hexfleet.rules.scenario.IllegalMuster;
import hexfleet.rules.scenario.Muster;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.scenario.Surveyor;
import hexfleet.rules.ship.GameOption;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Judges the settings that a table is asked for with. */
public final class Terms {
  private static final int MAX_TEST_NAME = 40;

  private Terms() {}

  /** The terms of a new table, with only what this server knows of the request. */
  public static BattleOpened of(
      CreateBattle request, Scenario scenario, ScenarioSource source, Services services)
      throws Rejected {
    TableSettings settings =
        settings(request.getSettings()).toBuilder().setUploaded(request.hasScenarioFile()).build();
    Muster muster = muster(scenario, settings);
    int seats = muster.setup().seats();
    List<Integer> bots = request.getBotSeatsList();
    if (Stream.concat(Stream.of(request.getSeat()), bots.stream())
            .anyMatch(seat -> seat < 0 || seat >= seats)
        || bots.contains(request.getSeat())) {
      throw new Rejected(
          "bad-seat", "Seats run from 0 to " + (seats - 1) + ", and yours cannot go to a bot.");
    }
    if (!bots.isEmpty()) {
      services.bots().refuseIfUnknown(request.getBot());
    }
    List<String> options = Fields.words(GameOption.class);
    if (!options.containsAll(request.getOptionsList())) {
      throw new Rejected("no-such-option", "The options are " + Words.oneOf(options) + ".");
    }
    if (settings.getRated() && (seats > 2 || !bots.isEmpty() || settings.getStandIns())) {
      throw unfit("A rated battle is between two players, with no bot or stand-in.");
    }
    if (!settings.getTestOf().isEmpty()
        && (settings.getClock() != TableSettings.Clock.NONE
            || Set.copyOf(bots).size() < seats - 1)) {
      throw unfit("A test is against bots alone, and has no clock.");
    }
    BattleOpened.Builder terms =
        BattleOpened.newBuilder()
            .setSource(source)
            .addAllOptions(new TreeSet<>(request.getOptionsList()))
            .setCreator(request.getSeat())
            .setSettings(settings);
    if (settings.getGeneratedMap()) {
      Chart drawn =
          Surveyor.chart(scenario, sides -> 1 + ThreadLocalRandom.current().nextInt(sides));
      terms.setChart(SetupWriter.chart(scenario.setup().on(drawn)));
    }
    for (int seat = 0; seat < seats; seat++) {
      if (settings.getPoints() > 0
          && muster.suggest(seat, services.library().ships().values()).isEmpty()) {
        throw unfit("No ship can be bought with " + muster.limit(seat) + " points.");
      }
      terms.addSeatsBuilder().setBot(bots.contains(seat) ? request.getBot() : "");
    }
    return terms.build();
  }

  public static void refuseIfUnregistered(Player player, boolean rated) throws Rejected {
    if (rated && !player.getRegistered()) {
      throw new Rejected("needs-registration", "Rated battles are for registered players.");
    }
  }

  static Muster muster(Scenario scenario, TableSettings settings) throws Rejected {
    try {
      return new Muster(
          scenario,
          settings.getSideSeatsList(),
          settings.getPoints(),
          settings.getFreeDeployment());
    } catch (IllegalMuster e) {
      throw unfit(Objects.toString(e.getMessage()));
    }
  }

  static Rejected unfit(String why) {
    return new Rejected("bad-settings", why);
  }

  private static TableSettings settings(TableSettings asked) throws Rejected {
    if (asked.getClock() == TableSettings.Clock.UNRECOGNIZED) {
      throw Rejected.unknownValue("clock");
    }
    if (asked.getClock() == TableSettings.Clock.NONE && (asked.getListed() || asked.getRated())) {
      throw unfit("A table that is listed or rated needs a clock, so that nobody can hold it up.");
    }
    if (asked.getOwnDesigns() && asked.getPoints() == 0) {
      throw unfit("Ships of your own design need a points limit.");
    }
    int[] tested =
        Words.tidy(Words.printable(asked.getTestOf())).codePoints().limit(MAX_TEST_NAME).toArray();
    return asked.toBuilder()
        .setTestOf(new String(tested, 0, tested.length))
        .setUnknownFields(UnknownFieldSet.getDefaultInstance())
        .build();
  }
}
