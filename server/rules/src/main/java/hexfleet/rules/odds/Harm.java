package hexfleet.rules.odds;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.Roll;
import org.jspecify.annotations.Nullable;

/** What an attack's hits do to a ship, given its shield points as they stand. */
public interface Harm {
  /**
   * What one attack takes from a ship.
   *
   * @param dice the damage dice, of which the marked ones penetrate (§6.2), if there are any
   */
  record Blow(int shield, int hull, @Nullable Roll dice) {
    public static final Blow NONE = new Blow(0, 0, null);
  }

  /** Mean shield points and hull boxes lost. */
  record Mean(double shield, double hull) {}

  /** For one hit or more. */
  Blow deal(int hits, int shield, Dice dice);

  /** Counts no more hull than the target has. */
  Mean mean(int hits, int shield, int hull);

  /** Harm that rolls no dice. */
  @FunctionalInterface
  interface Fixed extends Harm {
    Blow deal(int hits, int shield);

    @Override
    default Blow deal(int hits, int shield, Dice dice) {
      return deal(hits, shield);
    }

    @Override
    default Mean mean(int hits, int shield, int hull) {
      Blow blow = deal(hits, shield);
      return new Mean(blow.shield(), Math.min(hull, blow.hull()));
    }
  }
}
