package hexfleet.host.people;

/**
 * Tells a proxy's address, which stands for everyone behind it, from a player's. For any thread.
 */
public interface ProxyAddresses {
  /** Whether it is known to be a proxy's. No sanction falls on such an address. */
  boolean isProxy(String address);

  /**
   * Whether it has claimed to speak for others without being trusted to. Any client can claim so.
   */
  boolean hasForwarded(String address);
}
