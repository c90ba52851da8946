package hexfleet.rules.view;

import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.Holofield;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who sees what, with the ships standing where they are now (§4.6). */
public final class Sight {
  private final Setup setup;
  private final int round;
  private final List<Ship> ships;

  /** Both are worked out when first needed, which for the second is seldom before fleets meet. */
  private @Nullable Watchers observers;

  private @Nullable Watchers publicShips;
  private int survivors;

  /** Where some ships stand, by side. */
  private static final class Watchers {
    final Hex[][] hexes;

    Watchers(int sides, List<Ship> ships) {
      int[] counts = new int[sides];
      for (Ship ship : ships) {
        counts[ship.side()]++;
      }
      hexes = new Hex[sides][];
      for (int side = 0; side < sides; side++) {
        hexes[side] = new Hex[counts[side]];
      }
      for (Ship ship : ships) {
        hexes[ship.side()][--counts[ship.side()]] = ship.hex();
      }
    }
  }

  /** The list of ships must not change afterwards. */
  public Sight(Setup setup, Moment now, List<Ship> ships) {
    this.setup = setup;
    this.round = now.round();
    this.ships = ships;
  }

  /** The audiences that see a unit in play. A side that is out sees what the public does. */
  public int seenBy(Unit unit) {
    if (unit instanceof Ordnance ordnance && ordnance.aboard()) {
      return ownerOf(unit);
    }
    if (!setup.fog()) {
      return Audience.EVERYONE;
    }
    if (observers == null) {
      List<Ship> inPlay = inPlay();
      for (Ship ship : inPlay) {
        survivors |= ownerOf(ship);
      }
      observers = new Watchers(setup.sides().size(), inPlay);
    }
    int sides = sidesSeeing(unit, observers);
    if (!areAll(sides)) {
      return sides;
    }
    publicShips = publicShips == null ? commonlySeen() : publicShips;
    return areAll(sidesSeeing(unit, publicShips)) ? Audience.EVERYONE : sides;
  }

  /** Whether a ship in plain sight at a hex would be seen from another. */
  public static boolean reaches(Setup setup, Hex from, Hex to) {
    return from.distanceTo(to) <= setup.house().sightRange()
        && !setup.chart().blocksSight(from, to);
  }

  /**
   * The largest set of ships in which every side sees each ship from within the set. Were the
   * public shown a ship that only a hidden enemy sees, its owner could learn of that enemy by
   * spectating.
   */
  private Watchers commonlySeen() {
    List<Ship> common = inPlay();
    while (true) {
      Watchers among = new Watchers(setup.sides().size(), common);
      if (!common.removeIf(ship -> !areAll(sidesSeeing(ship, among)))) {
        return among;
      }
    }
  }

  private List<Ship> inPlay() {
    List<Ship> inPlay = new ArrayList<>(ships.size());
    for (Ship ship : ships) {
      if (ship.isInPlay()) {
        inPlay.add(ship);
      }
    }
    return inPlay;
  }

  private boolean areAll(int sides) {
    return survivors != 0 && (sides & survivors) == survivors;
  }

  private int sidesSeeing(Unit unit, Watchers from) {
    int sides = ownerOf(unit);
    if (unit instanceof Ship ship && isInGoalZone(ship.hex())) {
      return sides | survivors;
    }
    for (int side = 0; side < from.hexes.length; side++) {
      if (side != unit.side() && isSeenFrom(from.hexes[side], unit)) {
        sides |= Audience.side(side).bit();
      }
    }
    return sides;
  }

  private boolean isSeenFrom(Hex[] lookouts, Unit unit) {
    int inTheOpen = setup.house().sightRange();
    boolean fired = false;
    if (unit instanceof Ship ship) {
      fired = ship.condition().firedRound() >= round - 1;
      boolean stealthy = ship.card().defences().holofield() == Holofield.STEALTH;
      inTheOpen = stealthy && !fired ? cut(inTheOpen) : inTheOpen;
    }
    int inCover = fired ? inTheOpen : cut(inTheOpen);
    Hex hex = unit.hex();
    for (Hex from : lookouts) {
      int range = from.distanceTo(hex);
      if (range <= inTheOpen
          && reaches(setup, from, hex)
          && (range <= inCover || !setup.chart().isInCover(hex, from))) {
        return true;
      }
    }
    return false;
  }

  private boolean isInGoalZone(Hex hex) {
    for (Side side : setup.sides()) {
      Zone zone = side.zone();
      if (zone != null && zone.contains(hex)) {
        return true;
      }
    }
    return false;
  }

  private static int cut(int reach) {
    return reach * (100 - Holofield.CUT) / 100;
  }

  private static int ownerOf(Unit unit) {
    return Audience.side(unit.side()).bit();
  }
}
