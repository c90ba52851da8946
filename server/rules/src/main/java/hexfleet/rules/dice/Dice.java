package hexfleet.rules.dice;

import java.util.ArrayList;
import java.util.List;

/** A run of rolls for one purpose. */
@FunctionalInterface
public interface Dice {
  /** From 1 to {@code sides}, which is at most 256. */
  int roll(int sides);

  default int d6() {
    return roll(6);
  }

  default List<Integer> d6(int count) {
    List<Integer> faces = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      faces.add(d6());
    }
    return faces;
  }

  default int d100() {
    return roll(100);
  }
}
