package hexfleet.rules.resolve;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Harm;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Ordnance;
import java.util.List;

/** Rolls an attack, reports it and lands it. */
public final class Attacks {
  private Attacks() {}

  /** A gun's shot. One at a target that is already gone is spent (§2.3). Gives the hits. */
  static int fire(Engagement engagement, Ship firer, int system, Attack attack, Unit target) {
    boolean gone =
        target instanceof Ship
            ? !engagement.ship(target.id()).isInPlay()
            : engagement.ordnance(target.id()) == null;
    if (gone) {
      engagement.report(Event.Kind.FIRE_SPENT, firer).system(system).target(target).send();
      return 0;
    }
    Dice dice = engagement.dice(firer, "fire " + system);
    return roll(
        engagement, firer, system, attack, target, dice, Event.Kind.FIRE_HIT, Event.Kind.FIRE_MISS);
  }

  static void guard(Engagement engagement, Ship firer, int system, Attack attack, Ordnance target) {
    Dice dice = engagement.dice(firer, "guard " + system);
    roll(
        engagement,
        firer,
        system,
        attack,
        target,
        dice,
        Event.Kind.GUARD_HIT,
        Event.Kind.GUARD_MISS);
  }

  /** An attack by a salvo or by fighters. */
  public static void strike(Engagement engagement, Ordnance attacker, Attack attack, Unit target) {
    Dice dice = engagement.dice(attacker, "strike");
    roll(
        engagement,
        attacker,
        Event.NONE,
        attack,
        target,
        dice,
        Event.Kind.STRIKE_HIT,
        Event.Kind.STRIKE_MISS);
  }

  private static int roll(
      Engagement engagement,
      Unit attacker,
      int system,
      Attack attack,
      Unit target,
      Dice dice,
      Event.Kind hit,
      Event.Kind miss) {
    Attack.Volley volley = attack.roll(dice);
    int hits = volley.hits();
    engagement
        .report(hits > 0 ? hit : miss, attacker)
        .system(system)
        .target(target)
        .rolls(volley.rolls())
        .amount(hits)
        .expecting(attack.meanHits())
        .send();
    if (hits > 0 && target instanceof Ship) {
      Ship ship = engagement.ship(target.id());
      Harm.Blow blow = attack.harm().deal(hits, ship.condition().shield(), dice);
      new Wound(engagement, ship, dice).blow(blow, ship.quarterStruckBy(attacker.course()));
    } else if (hits > 0) {
      shootDown(engagement, requireNonNull(engagement.ordnance(target.id())), hits, List.of());
    }
    return hits;
  }

  /** §11.3. What is shot down does not detonate. */
  public static void shootDown(
      Engagement engagement, Ordnance ordnance, int hits, List<Roll> rolls) {
    int lost = Math.min(hits, ordnance.strength());
    engagement.report(Event.Kind.SHOT_DOWN, ordnance).amount(lost).rolls(rolls).send();
    if (lost == ordnance.strength()) {
      engagement.remove(ordnance);
    } else {
      engagement.put(ordnance.withStrength(ordnance.strength() - lost));
    }
  }
}
