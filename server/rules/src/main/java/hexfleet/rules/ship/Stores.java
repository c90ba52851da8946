package hexfleet.rules.ship;

import java.util.ArrayList;
import java.util.List;

/**
 * What only a ship's own side knows of it, apart from its orders (§4.7).
 *
 * @param ammunition what is left in each of the card's lockers
 * @param locks the targets that its fire controls serve this round (§8.4)
 * @param launches how much ordnance it has launched, from which the next id is made
 */
public record Stores(
    int power, List<Integer> ammunition, List<Integer> locks, int jumpMarks, int launches) {
  public static final Stores UNKNOWN = new Stores(0, List.of(), List.of(), 0, 0);

  public static Stores full(Card card) {
    List<Integer> rounds = card.lockers().stream().map(Locker::rounds).toList();
    return new Stores(card.power(), rounds, List.of(), 0, 0);
  }

  public Stores withPower(int left) {
    return left == power ? this : new Stores(left, ammunition, locks, jumpMarks, launches);
  }

  public Stores drawingOn(int locker) {
    List<Integer> left = new ArrayList<>(ammunition);
    left.set(locker, left.get(locker) - 1);
    return new Stores(power, List.copyOf(left), locks, jumpMarks, launches);
  }

  public Stores locking(int target) {
    if (locks.contains(target)) {
      return this;
    }
    List<Integer> all = new ArrayList<>(locks);
    all.add(target);
    return new Stores(power, ammunition, List.copyOf(all), jumpMarks, launches);
  }

  public Stores withJumpMark() {
    return new Stores(power, ammunition, locks, jumpMarks + 1, launches);
  }

  public Stores afterLaunch() {
    return new Stores(power, ammunition, locks, jumpMarks, launches + 1);
  }

  public Stores forNewRound(int fullPower) {
    return locks.isEmpty()
        ? withPower(fullPower)
        : new Stores(fullPower, ammunition, List.of(), jumpMarks, launches);
  }
}
