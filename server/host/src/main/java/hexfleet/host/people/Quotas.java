package hexfleet.host.people;

/** What each address may take of a server. */
public record Quotas(int connections, int battlesAnHour, int guestsAnHour) {
  public static final int CONNECTIONS = 500;
  public static final int BATTLES_AN_HOUR = 300;
  public static final int GUESTS_AN_HOUR = 60;
}
