package hexfleet.rules.preview;

import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.FirePlan;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Sheets;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Track;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.resolve.Waypoint;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Sight;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a draft would do, worked out from one view by the code that would resolve it. */
public final class Outlook {
  /** The seat of someone who has none. */
  public static final int NO_SEAT = -1;

  private final View view;
  private final int seat;
  private final Sheet sheet;
  private final Plot plot;
  private final List<Track> tracks;
  private @Nullable Refused refused;

  /** Leaves out the orders of any ship that would be refused. */
  public Outlook(View view, int seat, Sheet draft) {
    this.view = view;
    this.seat = seat;
    List<Sheet.Orders> legal = new ArrayList<>();
    Set<Integer> listed = new HashSet<>();
    try {
      Sheets.check(view, seat, draft);
      legal.addAll(draft.ships());
    } catch (Refused first) {
      refused = first;
      draft.ships().stream()
          .filter(orders -> listed.add(orders.ship()) && isLegal(view, seat, orders))
          .forEach(legal::add);
    }
    this.sheet = new Sheet(legal);
    this.plot = new Plot(view, sheet);
    this.tracks =
        view.ordnance().stream()
            .filter(ordnance -> ordnance.munition() instanceof Unguided)
            .map(ordnance -> Track.of(plot, ordnance, Moment.PHASES))
            .toList();
  }

  public View view() {
    return view;
  }

  /** Why the draft as a whole would be refused, if it would. */
  public @Nullable Refused refused() {
    return refused;
  }

  /** For each ship in play on the viewer's side. */
  public List<Prospect> plans() {
    return plot.ships().stream()
        .filter(view.audience()::owns)
        .map(ship -> Prospect.of(plot, ship, sheet.fireOf(ship.id()), tracks))
        .toList();
  }

  /** Of unguided ordnance in flight, for the next six phases. */
  public List<Track> tracks() {
    return tracks;
  }

  /** Where another side's ship goes in the next six phases if it holds its course. */
  public List<Waypoint> courseOf(Ship enemy) {
    return plot.voyage(enemy).path(Moment.PHASES);
  }

  /** Each weapon is planned as if the draft had no order for it yet, so that one can be changed. */
  public List<WeaponPlan> weaponsOf(int shipId) {
    List<WeaponPlan> plans = new ArrayList<>();
    for (Ship ship : plot.ships()) {
      for (Station station : ship.id() == shipId ? Station.all(plot, ship) : List.<Station>of()) {
        List<Action> others =
            sheet.fireOf(shipId).stream()
                .filter(action -> action.system() != station.system())
                .toList();
        plans.add(
            ship.seat() == seat
                ? WeaponPlan.of(
                    new Station(
                        plot, FirePlan.checked(plot, ship, others).ship(), station.system()))
                : WeaponPlan.arcOnly(station));
      }
    }
    return plans;
  }

  /** The hexes that none of the side's ships has sight of. */
  public List<Hex> unseen() {
    Setup setup = view.setup();
    List<Hex> observers = new ArrayList<>();
    view.friends().forEach(ship -> observers.add(ship.hex()));
    List<Hex> unseen = new ArrayList<>();
    if (setup.fog() && !observers.isEmpty() && view.result() == null) {
      for (int column = 0; column < setup.chart().width(); column++) {
        for (int row = 0; row < setup.chart().height(); row++) {
          Hex hex = Hex.at(column, row);
          if (!setup.chart().isSolid(hex) && !isSeen(setup, hex, observers)) {
            unseen.add(hex);
          }
        }
      }
    }
    return unseen;
  }

  /** The observer that sees it is moved to the front, as the likeliest to see the next hex. */
  private static boolean isSeen(Setup setup, Hex hex, List<Hex> observers) {
    for (int index = 0; index < observers.size(); index++) {
      if (Sight.reaches(setup, observers.get(index), hex)) {
        Collections.swap(observers, 0, index);
        return true;
      }
    }
    return false;
  }

  private static boolean isLegal(View view, int seat, Sheet.Orders orders) {
    try {
      Sheets.check(view, seat, new Sheet(List.of(orders)));
      return true;
    } catch (Refused expected) {
      return false;
    }
  }
}
