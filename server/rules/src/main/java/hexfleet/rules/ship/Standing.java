package hexfleet.rules.ship;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A ship's standing orders (§2.6).
 *
 * @param target the chosen target's id, or {@link Unit#NONE}
 * @param modes one for each system
 * @param speed for the next round, as is the special order
 * @param jump whether to jump out as soon as that is legal
 */
public record Standing(
    int target, List<Mode> modes, List<Turn> turns, int speed, Special special, boolean jump) {
  public static final int MAX_TURNS = 4;

  /** For the usual speeds, so that what has not changed in a view is the same object. */
  private static final List<Standing> UNKNOWN =
      IntStream.range(0, Helm.USUAL_SPEEDS).mapToObj(Standing::holding).toList();

  /** Stands in for orders that the viewer may not know. */
  public static Standing unknown(int speed) {
    return speed < UNKNOWN.size() ? UNKNOWN.get(speed) : holding(speed);
  }

  private static Standing holding(int speed) {
    return new Standing(Unit.NONE, List.of(), List.of(), speed, Special.NONE, false);
  }

  public Standing withTarget(int id) {
    return new Standing(id, modes, turns, speed, special, jump);
  }

  public Standing withModes(List<Mode> changed) {
    return new Standing(target, changed, turns, speed, special, jump);
  }

  public Standing withTurns(List<Turn> changed) {
    return new Standing(target, modes, changed, speed, special, jump);
  }

  public Standing withNextRound(int newSpeed, Special newSpecial) {
    return newSpeed == speed && newSpecial == special
        ? this
        : new Standing(target, modes, turns, newSpeed, newSpecial, jump);
  }

  public Standing withJump(boolean jumps) {
    return new Standing(target, modes, turns, speed, special, jumps);
  }
}
