package hexfleet.rules.ship;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.form.Fields;
import java.util.Map;

/** The house numbers, which {@code content/house.yaml} holds and explains. */
public record House(
    int roundLimit,
    int centreRadius,
    int centreBonus,
    int fledShare,
    int fullAheadPercent,
    int lockOnCheck,
    int lockOnPercent,
    int sightRange,
    int coverCut,
    int gravityReach,
    int coronaReach,
    int collisionDice,
    int asteroidDice,
    int maxRecharge,
    int crewSkill,
    int breakOn,
    int criticalOn,
    int researchedCriticalOn,
    int repairOn,
    int leastChanceForAmmunition,
    int pointsPerMass,
    Map<String, Map<String, Integer>> hulls,
    Map<String, Map<String, Integer>> parts) {

  /** The numbers of one hull or one type of part. */
  public record Numbers(String owner, Map<String, Integer> values) {
    public int get(String name) {
      return requireNonNull(values.get(name), () -> "No house number " + owner + "." + name);
    }
  }

  public Numbers hull(ShipClass shipClass) {
    String name = Fields.word(shipClass);
    return new Numbers(name, hulls.getOrDefault(name, Map.of()));
  }

  /** A type of part may have a price of its own (§14). */
  public int pointsPerMass(String type) {
    return part(type).values().getOrDefault("points-per-mass", pointsPerMass);
  }

  public Numbers part(String type) {
    return new Numbers(type, parts.getOrDefault(type, Map.of()));
  }
}
