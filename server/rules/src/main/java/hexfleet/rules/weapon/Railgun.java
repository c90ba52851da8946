package hexfleet.rules.weapon;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Arc;
import hexfleet.rules.map.Heading;
import hexfleet.rules.odds.Attack;
import hexfleet.rules.odds.Harm;
import hexfleet.rules.odds.Percentile;
import hexfleet.rules.odds.Strength;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;
import hexfleet.rules.ship.Rate;
import java.util.EnumMap;
import java.util.Map;

/** One railgun emplacement (§9). */
public record Railgun(RailMount mount, Arc arc, Figures figures) implements Gun {
  private static final int WIDEST_TURRET = 120;
  private static final int PENALTY_A_HEX = 10;

  /**
   * Its house numbers.
   *
   * @param band Short, Medium and Long are each this many hexes
   */
  public record Figures(
      int band,
      int beyondLong,
      int boxesAPoint,
      int aPointOfSkill,
      int bestChance,
      Map<RailMount.Grade, Integer> chances) {
    static Figures of(RailMount mount, House.Numbers numbers) {
      Map<RailMount.Grade, Integer> chances = new EnumMap<>(RailMount.Grade.class);
      for (RailMount.Grade grade : RailMount.Grade.values()) {
        chances.put(grade, numbers.get(Fields.word(grade)));
      }
      return new Figures(
          numbers.get(Fields.word(mount) + "-band"),
          numbers.get("beyond-long"),
          numbers.get("boxes-a-point"),
          numbers.get("a-point-of-skill"),
          numbers.get("best-chance"),
          chances);
    }
  }

  public Railgun(RailMount mount, Arc arc, House.Numbers numbers) {
    this(mount, arc, Figures.of(mount, numbers));
  }

  public static Part read(Fields fields, House.Numbers numbers) {
    RailMount mount = fields.choice("mount", RailMount.class);
    int bearing = fields.steps("bearing", 0) * Heading.DEGREES_A_STEP;
    boolean turret = fields.flag("turret", false);
    Arc arc = Arc.of(bearing, turret ? Math.min(WIDEST_TURRET, 2 * mount.arc) : mount.arc);
    String name = Words.capitalised(Fields.word(mount)) + " railgun";
    return new Part(
        name, new Railgun(mount, arc, numbers), mount.su + (turret ? (mount.su + 1) / 2 : 0));
  }

  @Override
  public String type() {
    return "railgun";
  }

  @Override
  public String summary() {
    return "damage " + mount.damage + " · range " + reach() + " · " + mount.power + " power";
  }

  @Override
  public String rule() {
    return "9.4";
  }

  @Override
  public int reach(Gunners gunners) {
    return reach();
  }

  @Override
  public Attack against(Shot shot) {
    RailMount.Grade grade =
        mount.grades.get(Math.min(3, Math.max(0, shot.range() - 1) / figures.band));
    int scale = figures.boxesAPoint;
    Harm.Fixed harm =
        (hits, shield) ->
            shield > 0
                ? new Harm.Blow(Math.min(shield, scale * ((mount.damage + 3) / 4)), 0, null)
                : new Harm.Blow(0, scale * Math.max(0, mount.damage - shot.armour() / 2), null);
    return new Attack(Strength.of(1), test(grade, shot), shot.evasion(), harm);
  }

  @Override
  public Attack intercept(Shot shot) {
    return Attack.onOrdnance(Strength.of(1), test(RailMount.Grade.EXTREME, shot));
  }

  @Override
  public Rate rate() {
    return mount.rate;
  }

  @Override
  public int power() {
    return mount.power;
  }

  @Override
  public String ammunition() {
    return mount.rounds();
  }

  @Override
  public String ammunitionRule() {
    return "9.2";
  }

  @Override
  public boolean needsFireControl() {
    return true;
  }

  /** §9.3 and §9.4. */
  private Percentile test(RailMount.Grade grade, Shot shot) {
    Gunners gunners = shot.gunners();
    int penalty =
        Math.max(0, PENALTY_A_HEX * (shot.range() - 3 * figures.band) - gunners.ballistic());
    int bonus = gunners.targeting() + figures.aPointOfSkill * Math.max(0, gunners.skill() - 3);
    int chance = requireNonNull(figures.chances.get(grade)) + bonus - penalty;
    return new Percentile(Math.min(figures.bestChance, chance), grade.title);
  }

  private int reach() {
    return 3 * figures.band + figures.beyondLong;
  }
}
