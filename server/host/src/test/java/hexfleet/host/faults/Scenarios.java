package hexfleet.host.faults;

import hexfleet.host.Stock;
import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import java.util.List;

/** The stock library with one scenario added, whose id is "test". */
final class Scenarios {
  private Scenarios() {}

  /** Two large fleets that lie still and out of range, for as long as a test needs. */
  static Library standoff() {
    var text = new StringBuilder("name: Standoff\nrounds: 1000\nfog: false\nsides:\n");
    for (int column : new int[] {8, 28}) {
      text.append("  - name: Side %d\n    ships:\n".formatted(column));
      for (int row = 6; row < 22; row++) {
        text.append(
            "      - {ship: imperial-gun-escort, name: Ship %d-%d, at: [%d, %d], speed: 0}\n"
                .formatted(column, row, column, row));
      }
    }
    return with(text.toString());
  }

  static Library hiddenBehindAPlanet(int column) {
    return with(
        """
        name: Behind the planet
        terrain: [{type: planet, at: [18, 14], radius: 2}]
        sides:
          - {name: A, ships: [{ship: imperial-gun-escort, name: Seeker, at: [12, 14], speed: 0}]}
          - {name: B, ships: [{ship: chaos-escort, name: Hidden, at: [%d, 14], speed: 0}]}
        """
            .formatted(column));
  }

  private static Library with(String text) {
    try {
      return Stock.LIBRARY.with(List.of(), List.of(Stock.file(text)));
    } catch (BadContent e) {
      throw new AssertionError(e);
    }
  }
}
