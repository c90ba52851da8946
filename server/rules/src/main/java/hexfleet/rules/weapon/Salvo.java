package hexfleet.rules.weapon;

import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.odds.Strength;
import hexfleet.rules.resolve.Attacks;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A salvo in flight. It rolls its strength as macro guns do, and ignores shields (§7.5). */
public record Salvo(int range) implements Unguided {
  @Override
  public String kind() {
    return "salvo";
  }

  @Override
  public List<Integer> figures() {
    return List.of(range);
  }

  @Override
  public Odds odds(Ordnance ordnance, Ship victim) {
    return attack(ordnance, victim).odds(victim.condition().shield(), victim.condition().hull());
  }

  @Override
  public double meanHull(Ordnance ordnance, Ship victim) {
    return attack(ordnance, victim)
        .meanHarm(victim.condition().shield(), victim.condition().hull())
        .hull();
  }

  @Override
  public void detonate(Engagement engagement, Ordnance ordnance, @Nullable Ship victim) {
    if (victim != null) {
      Attacks.strike(engagement, ordnance, attack(ordnance, victim), victim);
    }
  }

  private static Attack attack(Ordnance ordnance, Ship victim) {
    return new Attack(
        Strength.of(ordnance.strength()),
        MacroGun.dieAgainst(victim.armourAgainst(ordnance.course()), false),
        victim.card().defences().holofield().evasion(),
        CardWeapon.HP_TO_HULL);
  }
}
