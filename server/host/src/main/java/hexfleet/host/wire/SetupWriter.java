package hexfleet.host.wire;

import hexfleet.host.content.Library;
import hexfleet.protocol.messages.BattleSetup;
import hexfleet.protocol.messages.Catalogue;
import hexfleet.protocol.messages.Disc;
import hexfleet.protocol.messages.MapChart;
import hexfleet.protocol.messages.Position;
import hexfleet.protocol.messages.Region;
import hexfleet.protocol.messages.ScenarioOffer;
import hexfleet.protocol.messages.SideSetup;
import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Body;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Zone;
import hexfleet.rules.scenario.Muster;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Side;
import java.util.List;
import java.util.Optional;

/** What is fixed for a battle, and the catalogue of battles on offer, as messages. */
public final class SetupWriter {
  private SetupWriter() {}

  public static Catalogue.Builder catalogue(Library library) {
    Catalogue.Builder catalogue = Catalogue.newBuilder();
    library.ships().values().forEach(design -> catalogue.addShips(CardWriter.card(design.card())));
    library.scenarios().values().forEach(scenario -> catalogue.addScenarios(offer(scenario)));
    for (GameOption option : GameOption.values()) {
      catalogue.addOptionsBuilder().setId(Fields.word(option)).setDescription(option.description());
    }
    return catalogue;
  }

  /** What a list of battles tells of one. */
  static BattleSetup.Builder title(Setup setup) {
    BattleSetup.Builder message =
        BattleSetup.newBuilder()
            .setScenario(setup.scenario())
            .setName(setup.name())
            .setFog(setup.fog());
    setup.options().forEach(option -> message.addOptions(Fields.word(option)));
    return message;
  }

  static BattleSetup setup(Setup setup) {
    BattleSetup.Builder message =
        title(setup)
            .setDescription(setup.description())
            .setChart(chart(setup))
            .setRoundLimit(setup.roundLimit())
            .setOpenLists(setup.openLists());
    for (Side side : setup.sides()) {
      SideSetup.Builder entry =
          message.addSidesBuilder().setName(side.name()).setFaction(Fields.word(side.faction()));
      Optional.ofNullable(side.goal()).map(Goal::sentence).ifPresent(entry::setGoal);
      Optional.ofNullable(side.zone()).map(SetupWriter::disc).ifPresent(entry::setZone);
    }
    return message.build();
  }

  static Position position(Hex hex) {
    return Position.newBuilder().setQ(hex.q()).setR(hex.r()).build();
  }

  static Region region(List<Hex> hexes) {
    Region.Builder region = Region.newBuilder();
    hexes.forEach(hex -> region.addCoordinates(hex.q()).addCoordinates(hex.r()));
    return region.build();
  }

  public static ScenarioOffer offer(Scenario scenario) {
    Setup setup = scenario.setup();
    ScenarioOffer.Builder offer = ScenarioOffer.newBuilder().setSetup(setup(setup));
    offer.setBuyable(Muster.isBuyable(scenario));
    for (int side = 0; side < setup.sides().size(); side++) {
      offer.addMostSeats(Muster.mostSeats(scenario, side));
    }
    setup.seatSides().forEach(side -> offer.addSeatsBuilder().setSide(side));
    for (Scenario.Placement placement :
        setup.openLists() ? scenario.placements() : List.<Scenario.Placement>of()) {
      Card card = placement.design().card();
      offer
          .getSeatsBuilder(placement.seat())
          .addShipsBuilder()
          .setCard(card.name())
          .setFaction(Fields.word(card.faction()))
          .setSize(CardWriter.SIZES.write(card.shipClass()));
    }
    return offer.build();
  }

  public static MapChart chart(Setup setup) {
    Chart chart = setup.chart();
    MapChart.Builder message =
        MapChart.newBuilder()
            .setWidth(chart.width())
            .setHeight(chart.height())
            .setAsteroids(region(chart.asteroids()))
            .setCentre(disc(setup.centre()));
    for (Body body : chart.bodies()) {
      int radius = body.surface().radius();
      message
          .addBodiesBuilder()
          .setName(body.name())
          .setStar(body.star())
          .setSurface(disc(body.surface()))
          .setGravityRadius(radius + setup.house().gravityReach())
          .setCoronaRadius(body.star() ? radius + setup.house().coronaReach() : 0);
    }
    return message.build();
  }

  private static Disc disc(Zone zone) {
    return Disc.newBuilder().setCentre(position(zone.centre())).setRadius(zone.radius()).build();
  }
}
