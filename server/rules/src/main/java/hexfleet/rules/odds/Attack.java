package hexfleet.rules.odds;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One firing, described once so that rolling it and working out its odds cannot disagree.
 *
 * @param evasion the percentage of scoring attempts that are cancelled (§4.5)
 */
public record Attack(Strength strength, HitTest test, int evasion, Harm harm) {
  /** Each hit takes one strength from ordnance (§11.3). */
  private static final Harm.Fixed STRENGTH_LOST = (hits, shield) -> new Harm.Blow(0, hits, null);

  public record Volley(List<Roll> rolls, int hits) {}

  public static Attack onOrdnance(Strength strength, HitTest test) {
    return new Attack(strength, test, 0, STRENGTH_LOST);
  }

  public Volley roll(Dice dice) {
    List<Roll> rolls = new ArrayList<>();
    List<Integer> evasions = new ArrayList<>();
    int hits = 0;
    for (int score : test.roll(strength.roll(dice, rolls), dice, rolls)) {
      if (score > 0 && evasion > 0) {
        int face = dice.d100();
        evasions.add(face);
        hits += face <= evasion ? 0 : score;
      } else {
        hits += score;
      }
    }
    if (!evasions.isEmpty()) {
      rolls.add(Roll.percentile(Roll.Purpose.EVASION, evasions, evasion));
    }
    return new Volley(rolls, hits);
  }

  /** Against a target with so many shield points and hull boxes. */
  public Odds odds(int shield, int hull) {
    double[] hits = hitChances();
    Harm.Mean lost = meanHarm(hits, shield, hull);
    List<String> factors = new ArrayList<>();
    if (test instanceof Die) {
      factors.add(strength.asDice());
    }
    factors.addAll(test.factors());
    if (evasion > 0) {
      factors.add("evasion cancels " + evasion + "%");
    }
    return new Odds(Arrays.stream(hits).boxed().toList(), lost.shield(), lost.hull(), factors);
  }

  /** The means of {@link #odds} alone. */
  public Harm.Mean meanHarm(int shield, int hull) {
    return meanHarm(hitChances(), shield, hull);
  }

  private Harm.Mean meanHarm(double[] hits, int shield, int hull) {
    double shieldLost = 0;
    double hullLost = 0;
    for (int count = 1; count < hits.length; count++) {
      Harm.Mean mean = harm.mean(count, shield, hull);
      shieldLost += hits[count] * mean.shield();
      hullLost += hits[count] * mean.hull();
    }
    return new Harm.Mean(shieldLost, hullLost);
  }

  public double meanHits() {
    return (strength.least() + strength.most())
        / 2.0
        * (unevaded(test.chanceOfOne()) + 2 * unevaded(test.chanceOfTwo()));
  }

  /** A quick estimate of shield points and hull boxes lost together, for comparing shots. */
  public double worth(int shield, int hull) {
    Harm.Mean first = harm.mean(1, shield, hull);
    return Math.min(shield + hull, meanHits() * (first.shield() + first.hull()));
  }

  private double unevaded(double chance) {
    return chance * ((100 - evasion) / 100.0);
  }

  private double[] hitChances() {
    double one = unevaded(test.chanceOfOne());
    double two = unevaded(test.chanceOfTwo());
    int each = two > 0 ? 2 : 1;
    double[] sofar = new double[strength.most() * each + 1];
    double[] mixed = new double[sofar.length];
    sofar[0] = 1;
    for (int attempts = 0; attempts <= strength.most(); attempts++) {
      // So many attempts and one more can score no higher.
      for (int hits = Math.min(sofar.length - 1, each * (attempts + 1)); hits >= 0; hits--) {
        if (attempts >= strength.least()) {
          mixed[hits] += sofar[hits] / Math.max(1, strength.die());
        }
        sofar[hits] *= 1 - one - two;
        sofar[hits] += hits >= 1 ? sofar[hits - 1] * one : 0;
        sofar[hits] += hits >= 2 ? sofar[hits - 2] * two : 0;
      }
    }
    return mixed;
  }
}
