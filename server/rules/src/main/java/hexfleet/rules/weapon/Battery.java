package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Arc;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Die;
import hexfleet.rules.odds.Harm;
import hexfleet.rules.odds.Strength;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Part;
import hexfleet.rules.ship.Rate;
import hexfleet.rules.ship.ShipSystem;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A bank of identical main batteries (§8).
 *
 * @param mass of the whole bank
 */
public record Battery(int grade, int count, Arc arc, String look, int mass) implements Gun {
  /** Each point takes a shield point or, with none left, a hull box (§8.2). */
  static final Harm.Fixed POINTS =
      (points, shield) ->
          new Harm.Blow(Math.min(points, shield), Math.max(0, points - shield), null);

  private static final int HEXES_A_BAND = 6;
  private static final int MAX_BANK = 6;

  /** The one lock that all of a ship's point defence shares (§8.5). */
  private static final int POINT_DEFENCE = -1;

  /** §8.6: for each class, the mass by number of arcs. */
  private static final List<Map<Integer, Integer>> MASS =
      List.of(Map.of(6, 1), Map.of(3, 2, 6, 3), Map.of(1, 3, 2, 4, 3, 5), Map.of(1, 5, 2, 8));

  public static Part read(Fields fields, House.Numbers numbers) {
    int grade = fields.integer("class", 1, MASS.size());
    int count = fields.integer("count", 1, MAX_BANK, 1);
    String look = fields.choice("look", List.of("laser", "particle", "projectile"), "laser");
    List<Integer> listed = fields.integers("arcs", 1, 6);
    List<Integer> arcs = listed.isEmpty() && grade == 1 ? List.of(1, 2, 3, 4, 5, 6) : listed;
    Map<Integer, Integer> masses = MASS.get(grade - 1);
    List<Integer> starts = arcs.stream().filter(arc -> !arcs.contains((arc + 4) % 6 + 1)).toList();
    if (Set.copyOf(arcs).size() < arcs.size()) {
      fields.error("arcs", "arcs lists the same arc twice");
    } else if (!masses.containsKey(arcs.size()) && fields.isSound("class")) {
      fields.error(
          "arcs",
          "class "
              + grade
              + " takes "
              + Words.oneOf(new TreeSet<>(masses.keySet()))
              + " arcs, not "
              + arcs.size());
    } else if (starts.size() > 1) {
      fields.error("arcs", "a battery's arcs must adjoin, as 6, 1 and 2 do");
    }
    Arc arc =
        starts.isEmpty()
            ? Arc.ALL_ROUND
            : Arc.of((60 * (starts.get(0) - 1) + 30 * (arcs.size() - 1)) % 360, 60 * arcs.size());
    int mass = count * masses.getOrDefault(arcs.size(), 0);
    return new Part(
        "Class " + grade + (count > 1 ? " bank" : " battery"),
        new Battery(grade, count, arc, look, mass),
        mass);
  }

  /** §8.2. */
  static Die dieAgainst(int screens, boolean rerollsOnes) {
    return new Die(screens == 0 ? 4 : 5, screens < 2 ? 2 : 1, 0, rerollsOnes);
  }

  /** §8.5. */
  static Die pointDefenceDie(boolean rerollsOnes) {
    return Die.hittingOn(5, rerollsOnes);
  }

  @Override
  public String type() {
    return "battery";
  }

  @Override
  public String summary() {
    return Words.dice(grade * count) + " · range " + grade * HEXES_A_BAND;
  }

  @Override
  public String rule() {
    return "8.1";
  }

  @Override
  public int reach(Gunners gunners) {
    return grade * HEXES_A_BAND;
  }

  @Override
  public int interceptReach(Gunners gunners) {
    return isPointDefence() ? 1 : reach(gunners);
  }

  @Override
  public Attack against(Shot shot) {
    int dice = grade - Math.max(0, shot.range() - 1) / HEXES_A_BAND;
    Die die = dieAgainst(shot.screens(), shot.gunners().rerollsOnes());
    return new Attack(Strength.of(dice * shot.barrels()), die, shot.evasion(), POINTS);
  }

  @Override
  public Attack intercept(Shot shot) {
    return isPointDefence()
        ? Attack.onOrdnance(
            Strength.of(shot.barrels()), pointDefenceDie(shot.gunners().rerollsOnes()))
        : Gun.super.intercept(shot);
  }

  @Override
  public Rate rate() {
    return new Rate(count, true, 0);
  }

  @Override
  public int barrels(int shotsLeft) {
    return shotsLeft;
  }

  @Override
  public List<Mode> modes() {
    return isPointDefence() ? List.of(Mode.GUARD, Mode.AT_WILL, Mode.HOLD) : Gun.super.modes();
  }

  @Override
  public boolean needsFireControl() {
    return true;
  }

  @Override
  public int lockFor(Unit target) {
    return isPointDefence() && target instanceof Ordnance ? POINT_DEFENCE : target.id();
  }

  @Override
  public ShipSystem under(GameOption option, House house) {
    if (option != GameOption.TORPEDOES_ONLY) {
      return this;
    }
    House.Numbers numbers = house.part(type());
    int strength = Math.max(1, mass / numbers.get("mass-a-salvo-die"));
    return new SalvoTubes(new CardMount(arc, numbers.get("salvo-range"), Strength.of(strength)));
  }

  private boolean isPointDefence() {
    return grade == 1;
  }
}
