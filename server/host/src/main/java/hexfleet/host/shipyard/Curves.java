package hexfleet.host.shipyard;

import hexfleet.protocol.messages.DamageCurve;
import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Heading;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Defences;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Rate;

/** Damage against range, from the same attacks that a battle rolls. */
final class Curves {
  private Curves() {}

  static DamageCurve of(Gun gun, Card firer, Card target, boolean shieldsDown, House house) {
    Gunners gunners = Gunners.of(firer.crew(), false, house);
    Defences defences = target.defences();
    Rate rate = gun.rate();
    int barrels = gun.barrels(rate.shotsARound());
    double firingsARound = (double) rate.shotsARound() / barrels / (1 + rate.restRounds());
    DamageCurve.Builder curve = DamageCurve.newBuilder();
    for (int range = 0; range <= gun.reach(gunners); range++) {
      Shot shot =
          new Shot(
              gunners,
              barrels,
              range,
              target.handling().topSpeed(),
              defences.armour().sides(),
              defences.screens(),
              defences.holofield().evasion());
      Odds odds =
          gun.against(shot).odds(shieldsDown ? 0 : target.shieldPoints(), Integer.MAX_VALUE);
      curve.addDamage((float) (firingsARound * (odds.shield() + odds.hull())));
    }
    for (int steps = 0; steps < Heading.COUNT; steps += Heading.COUNT / 4) {
      curve.addBears(gun.arc().contains(Bearing.ofSteps(steps)));
    }
    return curve.build();
  }
}
