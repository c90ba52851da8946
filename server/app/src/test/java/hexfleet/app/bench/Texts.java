package hexfleet.app.bench;

import java.util.List;

/** Ship and scenario files of any size. */
final class Texts {
  static final List<String> MIXED_FLEET =
      List.of(
          "gothic-cruiser",
          "torpedo-boat",
          "lancer-rail-cruiser",
          "aviary-carrier",
          "chaos-escort");

  /** It is never destroyed, and always has a shot. */
  static final String ANVIL =
      """
      name: Anvil
      hull: escort
      card: {hp: 10000, speed: 20, turn: 90, points: 100}
      armour: 6
      shields: 5
      systems:
        - {type: macro, range: 60, strength: 2, arcs: [front, starboard, rear, port]}
        - {type: macro, range: 60, strength: 2, arcs: [front, starboard, rear, port]}
      """;

  /** Three anvils a side lie still and shoot, for as long as their players like. */
  static final String STANDOFF =
      "name: Stand-off\nrounds: 10000\nfog: false\n" + sides(6, 28, List.of("anvil"), ", speed: 0");

  private Texts() {}

  /** Two lines abreast, under fog, with a planet and asteroids between them. */
  static String scenario(int ships, List<String> fleet) {
    int height = Math.max(28, ships / 2 + 4);
    return """
    name: Timing
    map: {width: 36, height: %d}
    terrain: [{type: planet, at: [18, 6], radius: 2}, {type: asteroids, at: [18, 24], radius: 2}]
    """
            .formatted(height)
        + sides(ships, height, fleet, "");
  }

  /** The number makes it a file that the server has not seen. */
  static String escort(int number) {
    return """
    name: Escort %d
    hull: escort
    armour: 3
    shields: 1
    systems:
      - {type: battery, class: 2, arcs: [6, 1, 2], count: 2}
      - {type: railgun, id: a, mount: medium, turret: true}
      - {type: magazine, su: 1, rounds: {medium: 10}, feeds: [a]}
    """
        .formatted(number);
  }

  static String battleship(int guns) {
    return "name: Gun platform\nhull: battleship\nsystems:\n"
        + "  - {type: battery, class: 1}\n".repeat(guns);
  }

  private static String sides(int ships, int height, List<String> fleet, String more) {
    var text = new StringBuilder("sides:\n");
    for (int side = 0; side < 2; side++) {
      text.append("  - name: Side\n    ships:\n");
      for (int ship = 0; ship < ships / 2; ship++) {
        text.append(
            "      - {ship: %s, name: S%d-%d, at: [%d, %d]%s}\n"
                .formatted(
                    fleet.get(ship % fleet.size()),
                    side,
                    ship,
                    6 + 24 * side,
                    (height - ships / 2) / 2 + ship,
                    more));
      }
    }
    return text.toString();
  }
}
