package hexfleet.rules.resolve;

import hexfleet.rules.dice.Chance;
import hexfleet.rules.dice.Dice;
import hexfleet.rules.map.Footprint;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Occurrence;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The working copy of a battle while one sheet resolves, and the record of what happens in it. */
public final class Engagement {
  private final Setup setup;
  private final Chance chance;
  private final List<Ship> ships;
  private final Aloft ordnance;
  private final List<Tally> tallies;
  private final Map<Chance.Address, Dice> runs = new HashMap<>();
  private final List<Occurrence> occurrences = new ArrayList<>();
  private final Lookouts lookouts;

  /** Every hex that a ship has stood in since the sheet began. */
  private final Footprint visited = new Footprint();

  private Moment now;
  private int lossSeenBy;

  /** Whether anything that sight depends on has changed since the last look. */
  private boolean stirred;

  Engagement(Battle battle, Chance chance) {
    this.setup = battle.setup();
    this.chance = chance;
    this.now = battle.now();
    this.ships = new ArrayList<>(battle.ships());
    this.tallies = new ArrayList<>(battle.tallies());
    this.ordnance = new Aloft(battle.ordnance());
    this.lookouts = new Lookouts(battle);
    for (Ship ship : ships) {
      visited.add(ship.hex());
    }
  }

  public Setup setup() {
    return setup;
  }

  public Moment now() {
    return now;
  }

  public Lookouts lookouts() {
    return lookouts;
  }

  public Ship ship(int id) {
    return ships.get(id - 1);
  }

  /** A copy, so the ships may be changed while it is walked. */
  public List<Ship> shipsInPlay() {
    List<Ship> inPlay = new ArrayList<>(ships.size());
    for (Ship ship : ships) {
      if (ship.isInPlay()) {
        inPlay.add(ship);
      }
    }
    return inPlay;
  }

  public void put(Ship ship) {
    Ship before = ships.set(ship.id() - 1, ship);
    Condition was = before.condition();
    boolean left = before.status() != ship.status();
    visited.add(ship.hex());
    stirred |=
        left
            || !before.hex().equals(ship.hex())
            || was.firedRound() != ship.condition().firedRound();
    if (setup.openLists() && (left || before.hp() != ship.hp())) {
      lossSeenBy = Audience.EVERYONE;
    } else if (left
        || ship.condition().hull() < was.hull()
        || ship.condition().shield() < was.shield()) {
      lossSeenBy |= lookouts.seenBy(ship);
    }
  }

  public void put(Ordnance changed) {
    ordnance.put(changed);
  }

  /** A copy, in order of launch. */
  public List<Ordnance> ordnance() {
    return ordnance.all();
  }

  public @Nullable Ordnance ordnance(int id) {
    return ordnance.get(id);
  }

  public void remove(Ordnance gone) {
    ordnance.remove(gone.id());
  }

  /** Gives it an id that no other ship's launches affect, since its dice depend on that. */
  public Ordnance launch(Ordnance placed) {
    Ship ship = ship(placed.source().ship());
    put(ship.with(ship.stores().afterLaunch()));
    Ordnance launched = placed.withId(ship.id() * 1_000_000 + ship.stores().launches());
    put(launched);
    return launched;
  }

  /** Asking twice in a phase continues the same run. */
  public Dice dice(Unit actor, String purpose) {
    return runs.computeIfAbsent(new Chance.Address(now, actor.id(), purpose), chance::at);
  }

  public Report report(Event.Kind kind, Unit actor) {
    return new Report(occurrences, lookouts, kind, now).about(actor);
  }

  /** A report to everyone, with no actor. */
  Report announce(Event.Kind kind) {
    return new Report(occurrences, lookouts, kind, now);
  }

  /**
   * Makes a change that may alter who sees whom. A ship lost from sight is remembered as before.
   */
  void looking(Runnable change) {
    if (!setup.fog()) {
      change.run();
      return;
    }
    List<Ship> before = List.copyOf(ships);
    Moment then = now;
    change.run();
    if (stirred) {
      stirred = false;
      lookouts.look(this, before, then);
    }
  }

  void nextPhase() {
    stirred |= now.endsRound();
    looking(() -> now = now.next());
  }

  /** False only where there is surely no ship. */
  boolean mayHoldShip(Hex hex) {
    return visited.mayHold(hex);
  }

  /** With those out of play. A walk over them may put the ship that it has come to. */
  List<Ship> ships() {
    return ships;
  }

  List<Tally> tallies() {
    return tallies;
  }

  /** The audiences that have seen a loss since this was last asked. */
  int takeLossSeenBy() {
    int audiences = lossSeenBy;
    lossSeenBy = 0;
    return audiences;
  }

  Battle battle(@Nullable Result result) {
    return new Battle(
        setup,
        now,
        List.copyOf(ships),
        ordnance.all(),
        lookouts.contacts(),
        List.copyOf(tallies),
        result);
  }

  List<Occurrence> occurrences() {
    return occurrences;
  }
}
