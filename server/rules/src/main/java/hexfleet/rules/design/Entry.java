package hexfleet.rules.design;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One system of a ship file, with the fields to blame for it.
 *
 * @param id in lower case, or empty
 * @param cell from 1, as the file gives it, or empty
 */
record Entry(Fields fields, String type, String id, String name, List<Integer> cell, Part part) {
  static Optional<Entry> read(Fields fields, House house) {
    String id = fields.text("id", Shipwright.MAX_NAME, "");
    String given = fields.text("name", Shipwright.MAX_NAME, "");
    List<Integer> cell = Deck.cell(fields, "cell");
    return Parts.read(fields, house)
        .map(
            typed -> {
              String fallback =
                  id.isEmpty()
                      ? typed.part().name()
                      : Words.capitalised(id) + " " + typed.type().replace('-', ' ');
              return new Entry(
                  fields,
                  typed.type(),
                  id.toLowerCase(Locale.ROOT),
                  given.isEmpty() ? fallback : given,
                  cell,
                  typed.part());
            });
  }
}
