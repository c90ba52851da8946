package hexfleet.host.wire;

import hexfleet.protocol.messages.BattleSetup;
import hexfleet.protocol.messages.Disc;
import hexfleet.protocol.messages.MapChart;
import hexfleet.protocol.messages.SeatView;
import hexfleet.protocol.messages.SideGoal;
import hexfleet.protocol.messages.SideSetup;
import hexfleet.rules.form.Fields;
import hexfleet.rules.map.Body;
import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.Faction;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.ship.House;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Side;
import java.util.List;
import java.util.stream.IntStream;

/** A map or a set-up, back from its message. */
public final class SetupReader {
  private SetupReader() {}

  public static Chart chart(MapChart chart, House house) {
    List<Integer> rocks = chart.getAsteroids().getCoordinatesList();
    return new Chart(
        chart.getWidth(),
        chart.getHeight(),
        chart.getBodiesList().stream()
            .map(body -> new Body(body.getName(), body.getStar(), zone(body.getSurface())))
            .toList(),
        IntStream.range(0, rocks.size() / 2)
            .mapToObj(i -> new Hex(rocks.get(2 * i), rocks.get(2 * i + 1)))
            .toList(),
        house.gravityReach(),
        house.coronaReach());
  }

  static Setup setup(SeatView view, House house) {
    BattleSetup setup = view.getSetup();
    return new Setup(
        setup.getScenario(),
        setup.getName(),
        setup.getDescription(),
        chart(setup.getChart(), house),
        house,
        setup.getRoundLimit(),
        setup.getFog(),
        setup.getOpenLists(),
        setup.getOptionsList().stream()
            .map(word -> Fields.constant(GameOption.class, word))
            .toList(),
        IntStream.range(0, setup.getSidesCount())
            .mapToObj(side -> side(setup.getSides(side), view.getGoals(side)))
            .toList(),
        List.copyOf(view.getSeatSidesList()));
  }

  private static Side side(SideSetup side, SideGoal goal) {
    return new Side(
        side.getName(),
        Fields.constant(Faction.class, side.getFaction()),
        switch (goal.getKindCase()) {
          case ESCAPE -> new Goal.Escape(goal.getEscape(), goal.getShipName());
          case DESTROY -> new Goal.Destroy(goal.getDestroy(), goal.getShipName());
          case HOLD -> new Goal.Hold(zone(side.getZone()), goal.getHold());
          case KIND_NOT_SET -> null;
        });
  }

  private static Zone zone(Disc disc) {
    return new Zone(ShipCodec.hex(disc.getCentre()), disc.getRadius());
  }
}
