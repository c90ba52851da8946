package hexfleet.rules.ship;

/**
 * A crew and the aids it aims with, or what one part adds to those.
 *
 * @param targeting the bonus to railguns (§9.3)
 * @param ballistic how much range penalty is cancelled (§9.4)
 */
public record Crew(int skill, int targeting, int ballistic, int fireControls) {
  public static final Crew NONE = new Crew(0, 0, 0, 0);

  public Crew plus(Crew other) {
    return new Crew(
        skill + other.skill,
        targeting + other.targeting,
        ballistic + other.ballistic,
        fireControls + other.fireControls);
  }
}
