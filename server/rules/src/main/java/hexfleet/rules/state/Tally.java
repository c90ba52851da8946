package hexfleet.rules.state;

/** The round ends at which one side alone held the map's centre, and its goal zone (§12.2). */
public record Tally(int centreRounds, int zoneRounds) {
  public static final Tally NONE = new Tally(0, 0);
}
