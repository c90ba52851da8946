package hexfleet.host.budget;

import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Uploads of 60 battleships on six sides, as the terms of a table. */
final class Armada {
  static final String GUN = "{type: macro, range: 150, strength: 1, arcs: [front]}";
  static final String AGAINST_CADETS = "bot: 'cadet' bot_seats: [1, 2, 3, 4, 5]";

  private Armada() {}

  /** Each ship has so many of the system, and two fittings. */
  static String of(int count, String system) {
    var sides =
        IntStream.range(0, 6)
            .mapToObj(
                side ->
                    IntStream.range(0, 10)
                        .mapToObj(
                            ship ->
                                "{ship: big, name: S%d%d, at: [%d, %d], speed: 2}"
                                    .formatted(side, ship, 10 + 12 * side, 20 + 4 * ship))
                        .collect(
                            Collectors.joining(", ", "{name: Side " + side + ", ships: [", "]}")))
            .collect(Collectors.joining(", "));
    return ("scenario_file {id: 'armada' content: '{name: Armada, fog: false, map: {width: 80, height: 80}, sides: [%s]}'}"
            + " ship_files {id: 'big' content: '{name: Big, hull: battleship, card: {hp: 60, speed: 20, turn: 45, points: 100}, systems: [%s]}'} ")
        .formatted(sides, String.join(", ", Collections.nCopies(count, system)));
  }
}
