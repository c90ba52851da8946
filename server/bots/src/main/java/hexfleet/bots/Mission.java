package hexfleet.bots;

import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Side;
import hexfleet.rules.view.View;
import org.jspecify.annotations.Nullable;

/** Where a ship should be when the planned rounds end, for the fight and the scenario's goal. */
final class Mission {
  /** Of a ship's value, for ending a round in a goal's zone. */
  private static final double HOLDING = 0.3;

  /** Guns that reach further still hit harder from closer. */
  private static final int LONGEST_STAND_OFF = 6;

  /** A round of turning still to do is as bad as this many hexes still to go. */
  private static final double HEXES_A_TURN = 2.4;

  private static final int TICKS_A_STEP = 4;
  private static final int STEPS_ABEAM = 6;

  private final Situation situation;
  private final Setup setup;
  private final Combatant own;
  private final @Nullable Zone zone;
  private final Hex destination;
  private final int standOff;

  Mission(Situation situation, Combatant own) {
    this.situation = situation;
    this.setup = situation.view.setup();
    this.own = own;
    zone = zone();
    Situation.Passage quarry = quarry();
    if (zone != null) {
      destination = zone.centre();
      standOff = zone.radius() / 2;
    } else if (quarry != null) {
      destination = quarry.track()[situation.roundEnd].hex();
      standOff = Math.min(LONGEST_STAND_OFF, own.reach * 2 / 3);
    } else {
      destination = setup.chart().centre();
      standOff = 0;
    }
  }

  static boolean mustEscape(View view, Ship ship) {
    return view.setup().sides().get(ship.side()).goal() instanceof Goal.Escape escape
        && escape.ship() == ship.id();
  }

  /** In points. */
  double progress(Ship[] track) {
    Ship soon = track[situation.roundEnd];
    Ship last = track[situation.horizon];
    if (mustEscape(situation.view, own.ship)) {
      return escape(last);
    }
    double hexes = (toGo(soon) + toGo(last)) / 2.0 + HEXES_A_TURN * roundsToTurn(last);
    return holding(soon)
        + situation.doctrine.secondRound() * holding(last)
        - situation.doctrine.pull() * own.ship.card().points() * hexes;
  }

  private int toGo(Ship ship) {
    return Math.max(0, ship.hex().distanceTo(destination) - standOff);
  }

  private double roundsToTurn(Ship ship) {
    if (ship.hex().equals(destination)) {
      return 0;
    }
    double steps = Math.abs(ship.course().bearingOf(destination).offBow()) / (double) TICKS_A_STEP;
    // Once it is there, abeam is as good as ahead.
    double slack = Math.max(0, STEPS_ABEAM - toGo(ship));
    return Math.max(0, steps - slack) / ship.card().handling().turnSteps();
  }

  /** A fugitive keeps its distance, and keeps out of gravity, where it cannot jump (§10.6). */
  private double escape(Ship ship) {
    if (ship.status() == Ship.Status.ESCAPED) {
      return own.value;
    }
    int lead =
        situation.foes.stream()
            .mapToInt(foe -> ship.rangeTo(foe.track()[situation.horizon]))
            .min()
            .orElse(0);
    return own.value * (lead / 200.0 - (setup.chart().hasGravity(ship.hex()) ? 0.25 : 0));
  }

  private double holding(Ship ship) {
    if (zone != null) {
      return zone.contains(ship.hex()) ? HOLDING * own.value : 0;
    }
    // The centre counts only if the battle goes the distance (§12.2).
    double late = (double) situation.view.now().round() / setup.roundLimit();
    return setup.centre().contains(ship.hex())
        ? late * late * ship.card().points() * setup.house().centreBonus() / 100
        : 0;
  }

  /** The zone that its side must hold, or else one that it must deny to another. */
  private @Nullable Zone zone() {
    Zone found = setup.sides().get(own.ship.side()).zone();
    for (Side side : setup.sides()) {
      found = found == null ? side.zone() : found;
    }
    return found;
  }

  /** The enemy where damage is worth most for the way there. */
  private Situation.@Nullable Passage quarry() {
    Situation.Passage quarry = null;
    double keenest = 0;
    for (Situation.Passage foe : situation.foes) {
      double keen = foe.who().loss(1, 1) / (4 + own.ship.rangeTo(foe.track()[situation.roundEnd]));
      if (keen > keenest) {
        quarry = foe;
        keenest = keen;
      }
    }
    return quarry;
  }
}
