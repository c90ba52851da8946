package hexfleet.rules.resolve;

import hexfleet.rules.ship.Crew;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;

/** What a crew brings to its rolls this round, with Lock on counted in (§3.5). */
public record Gunners(
    int skill, int checkBonus, int targeting, int ballistic, boolean rerollsOnes) {
  public static Gunners of(Ship ship, House house) {
    return of(ship.card().crew(), ship.helm().special() == Special.LOCK_ON, house);
  }

  public static Gunners of(Crew crew, boolean lockOn, House house) {
    return new Gunners(
        crew.skill(),
        crew.skill() + (lockOn ? house.lockOnCheck() : 0),
        crew.targeting() + (lockOn ? house.lockOnPercent() : 0),
        crew.ballistic(),
        lockOn);
  }
}
