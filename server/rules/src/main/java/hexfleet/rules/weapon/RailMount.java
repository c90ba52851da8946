package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.ship.Rate;
import java.util.List;

/** The three sizes of railgun: the fixed columns of §9.1, and their rows of §9.3. */
public enum RailMount {
  LIGHT(
      4,
      2,
      4,
      new Rate(2, true, 0),
      60,
      20,
      Grade.SIMPLE,
      Grade.ROUTINE,
      Grade.CHALLENGING,
      Grade.DIFFICULT),
  MEDIUM(
      8,
      4,
      8,
      Rate.ONCE_A_ROUND,
      45,
      10,
      Grade.ROUTINE,
      Grade.ROUTINE,
      Grade.DIFFICULT,
      Grade.EXTREME),
  HEAVY(
      14,
      8,
      12,
      new Rate(1, true, 1),
      30,
      5,
      Grade.ROUTINE,
      Grade.CHALLENGING,
      Grade.DIFFICULT,
      Grade.EXTREME);

  /** How hard a shot is. */
  public enum Grade {
    SIMPLE,
    ROUTINE,
    CHALLENGING,
    DIFFICULT,
    EXTREME;

    final String title = Words.capitalised(Fields.word(this));
  }

  final int su;
  final int power;
  final int damage;
  final int arc;
  final int roundsASu;

  private final String rounds = Fields.word(this) + " rounds";

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  final Rate rate;

  @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
  final List<Grade> grades;

  RailMount(int su, int power, int damage, Rate rate, int arc, int roundsASu, Grade... grades) {
    this.su = su;
    this.power = power;
    this.damage = damage;
    this.rate = rate;
    this.arc = arc;
    this.roundsASu = roundsASu;
    this.grades = List.of(grades);
  }

  public int roundsASu() {
    return roundsASu;
  }

  /** What its ammunition is called. */
  String rounds() {
    return rounds;
  }
}
