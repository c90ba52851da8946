package hexfleet.rules.scenario;

import hexfleet.rules.design.Design;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The {@code ship} key of a scenario or a fleet. */
final class ShipIds {
  private ShipIds() {}

  /** Records an error if the id names no design. */
  static Optional<Design> find(Fields fields, String typed, Map<String, Design> designs) {
    String id = typed.toLowerCase(Locale.ROOT);
    Optional<Design> design = Words.idAmong(designs.keySet(), id).map(designs::get);
    if (design.isEmpty()) {
      fields.error(
          "ship", "there is no ship \"" + id + "\": choose " + Words.oneOf(designs.keySet()));
    }
    return design;
  }
}
