package hexfleet.host.budget;

/**
 * The visitor that a cost is charged to, and the address whose share it also comes out of.
 *
 * @param account empty for someone who has not signed in. All those at an address count as one.
 */
public record Payer(String address, String account) {
  /** For what nobody asked for, such as waking a battle for its deadline. */
  public static final Payer SERVER = new Payer("", "");
}
