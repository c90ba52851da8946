package hexfleet.rules.preview;

import hexfleet.rules.form.Words;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Blast;
import hexfleet.rules.resolve.FirePlan;
import hexfleet.rules.resolve.Helmsman;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Track;
import hexfleet.rules.resolve.Waypoint;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a draft means for one of the player's side's ships.
 *
 * @param course to the end of the next round
 * @param ordered what the draft itself fires
 * @param atWill what its standing orders will fire
 * @param decisions held weapons that have a shot worth taking
 * @param turning when it may next turn, in words
 */
public record Prospect(
    Ship ship,
    List<Waypoint> course,
    List<FirePlan.Firing> ordered,
    List<Action> atWill,
    List<Integer> decisions,
    String turning,
    @Nullable Danger danger) {

  /** Something on the course within a round's flying. */
  public record Danger(String sentence, Hex at) {}

  static Prospect of(Plot plot, Ship ship, List<Action> ordered, List<Track> tracks) {
    FirePlan own = FirePlan.checked(plot, ship, ordered);
    FirePlan all = own.andAtWill(plot);
    Moment now = plot.view().now();
    int phases = Moment.PHASES - now.phase() + (now.isDeployment() ? 0 : Moment.PHASES);
    return new Prospect(
        ship,
        plot.voyage(ship).path(phases),
        own.firings(),
        all.firings().stream().skip(ordered.size()).map(FirePlan.Firing::action).toList(),
        Station.all(plot, own.ship()).stream()
            .filter(Prospect::needsDecision)
            .map(Station::system)
            .toList(),
        turning(ship, now),
        danger(plot, ship, tracks));
  }

  /** The draft's orders that launch ordnance, each with its forecast. */
  public List<WeaponPlan.Choice> launches() {
    return ordered.stream()
        .filter(firing -> firing.station().weapon().munition() != null)
        .map(firing -> WeaponPlan.choice(firing.station(), firing.action()))
        .toList();
  }

  private static boolean needsDecision(Station station) {
    Weapon weapon = station.weapon();
    Action best = station.mode() == Mode.HOLD && station.isReady() ? weapon.best(station) : null;
    // A crew looks only a few phases ahead, and the forecast looks further.
    return best != null
        && (weapon.munition() == null || weapon.forecast(station, best).warning().isEmpty());
  }

  private static String turning(Ship ship, Moment now) {
    if (ship.helm().held() > 0) {
      return "Held by a Claw for " + Words.count(ship.helm().held(), "phase", "phases");
    }
    if (ship.working(Fitting.HELM) == 0) {
      return "Cannot turn: the helm is broken";
    }
    boolean newRound = now.isDeployment() || now.endsRound();
    if (newRound && ship.standing().special().forbidsTurning()) {
      return "No turn under that special order";
    }
    if (!newRound && Helmsman.turnsLeft(ship) == 0) {
      return "No turn left this round";
    }
    int run = newRound ? ship.card().handling().straightRun() : Helmsman.hexesBeforeTurn(ship);
    return run == 0 ? "Can turn now" : "Can turn after " + Words.count(run, "hex", "hexes");
  }

  private static @Nullable Danger danger(Plot plot, Ship ship, List<Track> tracks) {
    for (Track track : tracks) {
      if (track.strikes(ship)) {
        return new Danger(
            ship.name() + " is on course to meet a " + track.arrival().name() + ".",
            track.arrival().hex());
      }
    }
    Blast blast = Blast.on(plot, ship, tracks);
    if (blast != null) {
      Ordnance source = blast.first().arrival();
      return new Danger(
          ship.name() + " is on course to be caught in a " + source.name() + "'s blast.",
          source.hex());
    }
    for (Waypoint point : plot.voyage(ship).path(Moment.PHASES)) {
      String fate =
          switch (point.hazard()) {
            case NONE -> "";
            case ASTEROIDS -> " is on course to run into asteroids.";
            case COLLISION -> " is on course to hit a planet or a star.";
            case EDGE -> " is on course to leave the map, and would count as fled.";
          };
      if (!fate.isEmpty()) {
        return new Danger(ship.name() + fate, point.course().hex());
      }
    }
    return null;
  }
}
