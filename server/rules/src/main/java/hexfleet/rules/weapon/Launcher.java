package hexfleet.rules.weapon;

import hexfleet.rules.map.Hex;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Blast;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Flight;
import hexfleet.rules.resolve.Forecast;
import hexfleet.rules.resolve.Impact;
import hexfleet.rules.resolve.Leads;
import hexfleet.rules.resolve.Station;
import hexfleet.rules.resolve.Track;
import hexfleet.rules.resolve.Waypoint;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Ordnance;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A weapon that places unguided ordnance beside its ship (§7.5, §10.4). */
public interface Launcher extends Weapon {
  /**
   * At will, it launches only at a meeting this near, since a ship can turn away from a later one.
   */
  int AT_WILL_PHASES = 3;

  /** A torpedo's whole flight. */
  int FORECAST_PHASES = 18;

  /** What newly placed ordnance goes off on at once. */
  enum Arming {
    NOTHING,
    ENEMIES,
    ANYTHING;

    boolean against(Ordnance ordnance, Ship ship) {
      return this == ANYTHING || (this == ENEMIES && ship.side() != ordnance.side());
    }
  }

  List<Ordnance> placed(Station station, Action action);

  Arming arming(Action action);

  /** Such as "salvo" or "spread 2". */
  String launched(Action action);

  /**
   * Those of its {@link #actions} whose ordnance, running straight, would cross one of the leads.
   */
  List<Action> actionsThrough(Station station, List<Hex> leads);

  /**
   * Its actions in their order, less most of those that meet no enemy in {@link #AT_WILL_PHASES}.
   */
  default List<Action> promising(Station station) {
    if (station
        .setup()
        .chart()
        .hasGravityWithin(Leads.reach(AT_WILL_PHASES), station.ship().hex())) {
      return actions(station);
    }
    List<Hex> leads = Leads.of(station, AT_WILL_PHASES);
    return leads.isEmpty() ? List.of() : actionsThrough(station, leads);
  }

  @Override
  default Forecast forecast(Station station, Action action) {
    List<Track> tracks = Track.afterBlasts(tracks(station, action, FORECAST_PHASES));
    List<Odds> strikes = new ArrayList<>();
    for (Ship enemy : station.plot().enemies()) {
      List<Track> meeting = tracks.stream().filter(track -> track.strikes(enemy)).toList();
      if (!meeting.isEmpty()) {
        strikes.add(
            meeting.get(0).flight().together(meeting.stream().map(Track::odds).toList(), enemy));
      }
    }
    String warning = String.join(". ", dangers(station, tracks));
    return new Forecast(strikes.stream().reduce(Odds::and).orElse(null), tracks, warning);
  }

  @Override
  default @Nullable Action best(Station station) {
    // The target may close by up to two hexes a phase while the ordnance runs three.
    if (station.plot().enemiesWithin(1 + 5 * AT_WILL_PHASES, station.ship().hex()).isEmpty()) {
      return null;
    }
    Action best = null;
    double most = 0;
    for (Action action : promising(station)) {
      double worth =
          arming(action) == Arming.ANYTHING
              ? 0
              : worth(station, tracks(station, action, AT_WILL_PHASES));
      if (worth > most) {
        best = action;
        most = worth;
      }
    }
    return best;
  }

  @Override
  default void fire(Engagement engagement, Station station, Action action) {
    List<Ordnance> launched = new ArrayList<>();
    int strength = 0;
    for (Ordnance placed : placed(station, action)) {
      launched.add(engagement.launch(placed));
      strength += placed.strength();
    }
    engagement
        .report(Event.Kind.LAUNCH, station.ship())
        .system(station.system())
        .detail(launched(action))
        .amount(strength)
        .send();
    Arming arming = arming(action);
    List<Impact> impacts = new ArrayList<>();
    for (Ordnance ordnance : launched) {
      Impact.of(
              engagement,
              ordnance,
              ship -> arming.against(ordnance, ship),
              arming == Arming.ANYTHING)
          .ifPresent(impacts::add);
    }
    Impact.resolve(engagement, impacts);
  }

  /** Where an order's ordnance would go in so many phases. */
  default List<Track> tracks(Station station, Action action, int phases) {
    Arming arming = arming(action);
    List<Track> tracks = new ArrayList<>();
    for (Ordnance ordnance : placed(station, action)) {
      Ship there = null;
      for (Ship ship : station.plot().shipsWithin(0, ordnance.hex())) {
        if (arming.against(ordnance, ship)
            && (there == null || Impact.BY_SIZE.compare(ship, there) > 0)) {
          there = ship;
        }
      }
      boolean atOnce =
          there != null
              || (arming == Arming.ANYTHING
                  && Flight.of(ordnance).isStoppedAt(station.setup().chart(), ordnance.hex()));

      tracks.add(
          atOnce
              ? new Track(
                  ordnance,
                  List.of(Waypoint.at(ordnance.course(), station.view().now())),
                  there,
                  Track.Detonation.AT_LAUNCH)
              : Track.of(station.plot(), ordnance, phases));
    }
    return tracks;
  }

  /** Nothing if a friend would be hurt. The chosen target counts double, and a longer run less. */
  private static double worth(Station station, List<Track> tracks) {
    double worth = 0;
    for (Track track : tracks) {
      Ship met = track.meets();
      if (met != null) {
        int weight = met.id() == station.ship().standing().target() ? 2 : 1;
        worth += weight * track.meanHull() / (10 + track.points().size());
      }
    }
    return worth > 0 && dangers(station, tracks).isEmpty() ? worth : 0;
  }

  /** A sentence for each ship of the launcher's own side that would be struck or blasted. */
  private static List<String> dangers(Station station, List<Track> tracks) {
    List<String> dangers = new ArrayList<>(0);
    for (Ship ship : station.plot().ships()) {
      if (ship.side() != station.ship().side()) {
        continue;
      }
      Blast blast = Blast.on(station.plot(), ship, tracks);
      if (tracks.stream().anyMatch(track -> track.strikes(ship))) {
        boolean itself = ship.id() == station.ship().id();
        dangers.add("Would strike " + ship.name() + (itself ? " itself" : ", a friend"));
      } else if (blast != null) {
        dangers.add(warningOf(blast));
      }
    }
    return dangers;
  }

  private static String warningOf(Blast blast) {
    String name = blast.ship().name();
    double loss = blast.chanceToDestroy();
    return loss > 0
        ? "Blast could destroy " + name + " (" + Math.max(1, Math.round(100 * loss)) + "%)"
        : String.format(
            Locale.ROOT, "Blast would cost %s about %.1f HP", name, blast.meanHull() / Card.BOXES);
  }
}
