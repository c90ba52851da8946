package hexfleet.host.lobby;

/** Hears which battles the lobby takes up and lets go. For any thread. */
public interface Custody {
  /** Before anything of a new battle is stored. */
  void opened(String battle);

  /** After the last that its room stores, and before the lobby forgets the room. */
  void released(String battle);
}
