package hexfleet.rules.state;

/** What a piece of ordnance is. */
public interface Munition {
  String kind();

  /** Hexes a round. */
  int speed();
}
