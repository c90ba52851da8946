package hexfleet.client;

/** How a {@link BattleClient} stands with its server. */
public enum LinkState {
  /** In touch with the server. */
  CONNECTED,
  /** In touch, but the server cannot store anything just now and has paused the battle. */
  OUTAGE,
  /** The link was lost, and the client is trying to regain its place. */
  RECONNECTING,
  /** For good: the client was closed, or the server sent it away. */
  CLOSED
}
