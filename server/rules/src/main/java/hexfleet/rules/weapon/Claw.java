package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Die;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Event;
import java.util.stream.Stream;

/** It grabs and tears (§7.6). */
public record Claw(CardMount mount, int hitsOn, int holdPhases) implements CardWeapon, Gun {
  public static Part read(Fields fields, House.Numbers numbers) {
    return new Part(
        "Claw",
        new Claw(CardMount.read(fields, 1), numbers.get("hits-on"), numbers.get("hold-phases")),
        0);
  }

  @Override
  public String type() {
    return "claw";
  }

  @Override
  public String rule() {
    return "7.6";
  }

  @Override
  public Attack against(Shot shot) {
    return new Attack(
        mount.strength(),
        Die.hittingOn(hitsOn, shot.gunners().rerollsOnes()),
        shot.evasion(),
        HP_TO_HULL);
  }

  @Override
  public void afterHit(Engagement engagement, int firer, int target) {
    if (engagement.ship(target).isInPlay()) {
      Stream.of(firer, target)
          .map(engagement::ship)
          .filter(Ship::isInPlay)
          .forEach(ship -> engagement.put(ship.with(ship.helm().withHeld(holdPhases))));
      engagement
          .report(Event.Kind.GRABBED, engagement.ship(firer))
          .target(engagement.ship(target))
          .send();
    }
  }
}
