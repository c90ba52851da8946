package hexfleet.rules.resolve;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import hexfleet.rules.map.Quarter;
import hexfleet.rules.odds.Harm;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Cell;
import hexfleet.rules.ship.Condition;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Damage landing on a ship in play, and the systems that it breaks (§5, §6). */
public record Wound(Engagement engagement, Ship ship, Dice dice) {
  /** Damage that dice add up, from terrain or a blast. It ignores shields and armour (§5.2). */
  public void toHull(int count, String cause) {
    Roll roll = Roll.of(Roll.Purpose.DAMAGE, dice.d6(count));
    withCriticals(0, roll.total(), cause, List.of(roll));
  }

  /** A warhead's damage, which breaks whatever is in the cells given (§10.4). */
  public void expanding(Roll damage, Predicate<Cell> breaks) {
    land(0, damage.total(), "", List.of(damage), systemsIn(breaks));
  }

  void blow(Harm.Blow blow, Quarter struck) {
    Roll damage = blow.dice();
    if (damage != null) {
      penetrating(blow, damage, struck);
    } else if (blow.shield() + blow.hull() > 0) {
      withCriticals(blow.shield(), blow.hull(), "", List.of());
    }
  }

  /** §6.2. */
  private void penetrating(Harm.Blow blow, Roll damage, Quarter struck) {
    Roll laneRoll = Roll.of(Roll.Purpose.LANE, dice.d6(2));
    List<Cell> lane = ship.card().shipClass().lane(struck, laneRoll.total());
    // Laid highest first, the dice that break things fill the lane from its start.
    int deep = 0;
    for (int face : damage.markedFaces()) {
      deep += face >= house().breakOn() ? 1 : 0;
    }
    List<Cell> broken = lane.subList(0, Math.min(deep, lane.size()));
    land(blow.shield(), blow.hull(), "", List.of(damage, laneRoll), systemsIn(broken::contains));
  }

  /** §6.3. */
  private void withCriticals(int shield, int hull, String cause, List<Roll> rolled) {
    int hpLeft = Card.sixths(Math.max(0, ship.condition().hull() - hull));
    List<Roll> rolls = new ArrayList<>(rolled);
    List<Integer> broken = new ArrayList<>();
    if (hpLeft > 0 && hpLeft < ship.hp()) {
      int breaksOn =
          engagement.lookouts().isResearched(ship)
              ? house().researchedCriticalOn()
              : house().criticalOn();
      Roll criticals =
          Roll.marking(
              Roll.Purpose.CRITICAL, dice.d6(ship.hp() - hpLeft), face -> face >= breaksOn);
      rolls.add(criticals);
      List<Integer> working = criticals.successes() > 0 ? systemsIn(cell -> true) : List.of();
      while (broken.size() < criticals.successes() && !working.isEmpty()) {
        broken.add(working.remove(dice.roll(working.size()) - 1));
      }
    }
    land(shield, hull, cause, rolls, broken);
  }

  private void land(int shield, int hull, String cause, List<Roll> rolls, List<Integer> broken) {
    Ship hurt = ship.with(ship.condition().losing(shield, hull));
    engagement
        .report(hull > 0 ? Event.Kind.HULL_DAMAGE : Event.Kind.SHIELD_DAMAGE, hurt)
        .detail(cause)
        .rolls(rolls)
        .damage(ship, hurt)
        .send();
    if (hurt.condition().hull() == 0) {
      hurt = hurt.with(Ship.Status.DESTROYED);
      engagement.report(Event.Kind.DESTROYED, hurt).send();
    } else {
      for (int system : broken) {
        hurt = breaking(hurt, system);
        engagement.report(Event.Kind.BROKEN, hurt).system(system).send();
      }
    }
    engagement.put(hurt);
  }

  /** §6.4. */
  private static Ship breaking(Ship ship, int system) {
    Condition condition = ship.condition().withMarker(system, ship.marker(system).withBroken(true));
    boolean generator = ship.card().system(system) == Fitting.SHIELD_GENERATOR;
    Ship broken = ship.with(generator ? condition.withShield(0) : condition);
    return broken.with(
        broken.stores().withPower(Math.min(broken.stores().power(), broken.fullPower())));
  }

  private List<Integer> systemsIn(Predicate<Cell> cells) {
    List<Mount> mounts = ship.card().mounts();
    List<Integer> systems = new ArrayList<>(mounts.size());
    for (int system = 0; system < mounts.size(); system++) {
      if (cells.test(mounts.get(system).cell()) && !ship.marker(system).broken()) {
        systems.add(system);
      }
    }
    return systems;
  }

  private House house() {
    return engagement.setup().house();
  }
}
