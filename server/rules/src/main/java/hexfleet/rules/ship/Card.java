package hexfleet.rules.ship;

import java.util.List;

/**
 * Everything that does not change about a ship, whether it is one of §13's cards or a design.
 *
 * @param hull in boxes
 * @param screwPower what each aether screw gives
 */
public record Card(
    String id,
    String name,
    Faction faction,
    ShipClass shipClass,
    int hull,
    int points,
    int screwPower,
    Handling handling,
    Defences defences,
    Crew crew,
    List<Mount> mounts,
    List<Locker> lockers) {

  /** Hull boxes in one HP, and shield points in one level (§5.1, §5.2). */
  public static final int BOXES = 6;

  /** Boxes as HP, or shield points as levels. */
  public static int sixths(int boxes) {
    return (boxes + BOXES - 1) / BOXES;
  }

  public int hp() {
    return sixths(hull);
  }

  public int shieldPoints() {
    return defences.shields() * BOXES;
  }

  public int power() {
    return screwPower
        * (int) mounts.stream().filter(m -> m.system() == Fitting.AETHER_SCREW).count();
  }

  public ShipSystem system(int index) {
    return mounts.get(index).system();
  }

  public Card refitted(int newHull, Defences newDefences, List<Mount> newMounts) {
    return new Card(
        id,
        name,
        faction,
        shipClass,
        newHull,
        points,
        screwPower,
        handling,
        newDefences,
        crew,
        newMounts,
        lockers);
  }

  public boolean canJump() {
    return mounts.stream().anyMatch(mount -> mount.system().jumps());
  }
}
