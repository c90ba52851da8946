package hexfleet.rules.state;

/** One side's totals, as far as the viewer knows them (§12.1). */
public record Fleet(int hp, int fullHp, boolean out, int zoneRounds) {}
