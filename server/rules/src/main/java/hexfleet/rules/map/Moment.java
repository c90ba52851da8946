package hexfleet.rules.map;

/** A phase of a round (§2.1). Phase 0 of round 1 is deployment. */
public record Moment(int round, int phase) {
  public static final int PHASES = 6;
  public static final Moment DEPLOYMENT = new Moment(1, 0);

  /** Long enough before the battle that no rule looks back to it. */
  public static final Moment NEVER = new Moment(-9, 0);

  public Moment next() {
    return endsRound() ? new Moment(round + 1, 1) : new Moment(round, phase + 1);
  }

  public boolean isDeployment() {
    return phase == 0;
  }

  public boolean endsRound() {
    return phase == PHASES;
  }

  /** How many hexes a unit of this speed moves in this phase (§3.1). */
  public int hexesAt(int speed) {
    return phase * speed / PHASES - (phase - 1) * speed / PHASES;
  }
}
