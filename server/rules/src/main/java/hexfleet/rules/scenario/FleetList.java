package hexfleet.rules.scenario;

import hexfleet.rules.design.Design;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.ship.House;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A fleet file once it is read.
 *
 * @param ships one for each ship, so an entry with a count is here that many times
 */
public record FleetList(String name, List<Member> ships) {
  public static final int MAX_SHIPS = Muster.MAX_SHIPS_A_SEAT;

  /**
   * @param name as the file gives it, or else the design's, so several may share one
   */
  public record Member(String name, Design design) {}

  /** If the fields hold errors afterwards, the fleet is only a stand-in. */
  public static FleetList read(Fields fields, String id, Map<String, Design> designs, House house) {
    String name = fields.text("name", Shipwright.MAX_NAME);
    AtomicInteger entries = new AtomicInteger();
    List<Member> ships = new ArrayList<>();
    fields
        .list(
            "ships",
            MAX_SHIPS,
            entry -> members(entry, id + "-" + entries.incrementAndGet(), designs, house))
        .forEach(ships::addAll);
    if (entries.get() == 0) {
      fields.error("ships", "a fleet needs at least one ship");
    } else if (ships.size() > MAX_SHIPS) {
      fields.error(
          "ships", "the fleet has " + ships.size() + " ships, and the limit is " + MAX_SHIPS);
    }
    return new FleetList(name, List.copyOf(ships));
  }

  public int points() {
    return ships.stream().mapToInt(member -> member.design.card().points()).sum();
  }

  private static List<Member> members(
      Fields fields, String ownId, Map<String, Design> designs, House house) {
    String type = fields.text("ship", 80, "").toLowerCase(Locale.ROOT);
    Optional<Design> written =
        fields.section("design", ship -> Shipwright.read(ship, ownId, house));
    String name = fields.text("name", Shipwright.MAX_NAME, "");
    int count = fields.integer("count", 1, MAX_SHIPS, 1);
    if (type.isEmpty() != written.isPresent()) {
      fields.error("ship", "give either ship, with a ship's id, or design, with a ship's keys");
    } else if (written.isEmpty() && !designs.containsKey(type)) {
      fields.error(
          "ship", "there is no ship \"" + type + "\": choose " + Words.oneOf(designs.keySet()));
    }
    return written
        .or(() -> Optional.ofNullable(designs.get(type)))
        .map(design -> new Member(name.isEmpty() ? design.card().name() : name, design))
        .map(member -> Collections.nCopies(count, member))
        .orElse(List.of());
  }
}
