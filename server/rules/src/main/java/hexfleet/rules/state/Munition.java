package hexfleet.rules.state;

import java.util.List;
import java.util.function.IntUnaryOperator;

/** What a piece of ordnance is. */
public interface Munition {
  String kind();

  /** Hexes a round. */
  int speed();

  /** What it is made with, which never changes. */
  List<Integer> figures();

  /** With any ship that it keeps track of under another id. */
  default Munition renumbered(IntUnaryOperator ids) {
    return this;
  }

  /** What changes about it in flight, as numbers that can be stored. */
  default List<Integer> memory() {
    return List.of();
  }

  default Munition remembering(List<Integer> memory) {
    return this;
  }
}
