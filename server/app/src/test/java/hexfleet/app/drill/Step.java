package hexfleet.app.drill;

import hexfleet.protocol.messages.BattleState;

/** How far a battle has come. Each resolution takes it to a later step. */
record Step(int order) implements Comparable<Step> {
  static final Step MUSTER = new Step(-1);
  static final Step END = new Step(Integer.MAX_VALUE);

  static Step of(int round, int phase) {
    return new Step(10 * round + phase);
  }

  static Step of(BattleState state) {
    if (state.hasResult()) {
      return END;
    }
    return state.getMustering() ? MUSTER : of(state.getRound(), state.getPhase());
  }

  @Override
  public int compareTo(Step other) {
    return Integer.compare(order, other.order);
  }

  @Override
  public String toString() {
    if (equals(MUSTER) || equals(END)) {
      return equals(END) ? "the end" : "the muster";
    }
    return "round " + order / 10 + " phase " + order % 10;
  }
}
