package hexfleet.rules.design;

import hexfleet.rules.dice.Dice;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Armour;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Defences;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.ShipSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A ship file once it is read: the card, and what each thing on it weighs and costs (§14).
 *
 * @param armourUpTo if above the card's armour, the armour is rolled between the two at set-up
 * @param capacity the mass that its hull carries, or 0 for one of §13's cards, which weigh nothing
 * @param systems in the file's order
 * @param fittings the hull, and whatever the file gives outside its systems
 */
public record Design(
    Card card, int armourUpTo, int capacity, List<Item> systems, List<Item> fittings) {
  public record Item(String type, String name, int mass, int points) {}

  public boolean isCard() {
    return capacity == 0;
  }

  public boolean isArmed() {
    return card.mounts().stream()
        .anyMatch(mount -> mount.system() instanceof Weapon weapon && weapon.isFiring());
  }

  public int mass() {
    return Stream.concat(systems.stream(), fittings.stream()).mapToInt(Item::mass).sum();
  }

  /** What is legal but cannot work, by the index of its mount. */
  public SortedMap<Integer, String> warnings() {
    SortedMap<Integer, String> warnings = new TreeMap<>();
    for (int index = 0; index < card.mounts().size(); index++) {
      Mount mount = card.mounts().get(index);
      if (mount.system() instanceof Weapon weapon && weapon.power() > card.power()) {
        warnings.put(
            index,
            mount.name()
                + " can never fire: it needs "
                + weapon.power()
                + " power, and the ship makes "
                + card.power()
                + ". Add an aether screw");
      }
    }
    return warnings;
  }

  /** The card as it goes into one battle. */
  public Card fittedOut(List<GameOption> options, House house, Dice dice) {
    Defences defences = card.defences();
    int least = defences.armour().sides();
    if (armourUpTo > least) {
      defences =
          defences.withArmour(Armour.allRound(least + dice.roll(armourUpTo - least + 1) - 1));
    }
    if (options.contains(GameOption.KROOZER_ARMOUR_6)) {
      defences = defences.withArmour(defences.armour().map(rating -> Math.min(rating, 6)));
    }
    List<Mount> mounts = new ArrayList<>(card.mounts());
    options.forEach(option -> mounts.replaceAll(mount -> refitted(mount, option, house)));
    int hull = card.hull();
    if (options.contains(GameOption.NO_SCREENS)) {
      // Screens are the last mount, so no other system's index moves.
      mounts.removeIf(mount -> mount.system() == Fitting.SCREENS);
      hull += defences.screens() * house.part("screens").get("ablative-boxes");
      defences = new Defences(defences.armour(), defences.shields(), 0, defences.holofield());
    }
    Card refitted = card.refitted(hull, defences, List.copyOf(mounts));
    // One card then serves every ship of the design, in every battle.
    return refitted.equals(card) ? card : refitted;
  }

  private static Mount refitted(Mount mount, GameOption option, House house) {
    ShipSystem system = mount.system().under(option, house);
    boolean sameType = system.type().equals(mount.system().type());
    return new Mount(
        sameType ? mount.name() : mount.name() + " (" + system.type() + ")", system, mount.cell());
  }
}
