package hexfleet.rules.resolve;

import java.util.function.Supplier;

/**
 * Why an order cannot be carried out. Planning asks this far more often than a player does, so the
 * sentence is only made on demand.
 *
 * @param code stable, for programs
 * @param rule a section of the rulebook, or empty
 */
public record Objection(String code, String rule, Supplier<String> sentence) {
  /** The same for an unseen id as for a made-up one, so that guessing ids finds nothing. */
  public static final Objection NO_SUCH_TARGET =
      new Objection("no-such-target", "4.6", () -> "No such target is in sight.");

  public static Objection notAnOrderFor(Station station, String rule, String takes) {
    return new Objection("bad-order", rule, () -> station.name() + " takes " + takes + ".");
  }
}
