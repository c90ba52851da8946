package hexfleet.host.people;

/** What each address may take of a server. */
public record Quotas(int connections, int battlesAnHour, int guestsAnHour) {
  public static final int CONNECTIONS = 500;
  public static final int BATTLES_AN_HOUR = 300;
  public static final int GUESTS_AN_HOUR = 200;
  public static final int STORED_MB_A_DAY = 500;

  /**
   * How many times the usual share of memory, disk and processor each address has. A host who lets
   * one hold more connections expects more people behind it.
   */
  public double scale() {
    return Math.max(1, connections / (double) CONNECTIONS);
  }
}
