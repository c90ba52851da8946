package hexfleet.rules.state;

import java.util.List;

/** What a piece of ordnance is. */
public interface Munition {
  String kind();

  /** Hexes a round. */
  int speed();

  /** What changes about it in flight, as numbers that can be stored. */
  default List<Integer> memory() {
    return List.of();
  }

  default Munition remembering(List<Integer> memory) {
    return this;
  }
}
