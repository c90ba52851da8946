package hexfleet.rules.ship;

/**
 * How a ship is being handled this round.
 *
 * @param straightRun hexes run since the round began or it last turned
 * @param held phases for which a Claw still holds it (§7.6)
 */
public record Helm(int speed, Special special, int turnsMade, int straightRun, int held) {
  public static Helm at(int speed) {
    return new Helm(speed, Special.NONE, 0, 0, 0);
  }

  public Helm afterTurn() {
    return new Helm(speed, special, turnsMade + 1, 0, held);
  }

  public Helm afterStep() {
    return new Helm(speed, special, turnsMade, straightRun + 1, held);
  }

  public Helm withHeld(int phases) {
    return new Helm(speed, special, turnsMade, straightRun, phases);
  }
}
