package hexfleet.rules.scenario;

import hexfleet.rules.design.Design;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.form.Fields;
import hexfleet.rules.ship.House;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A fleet file once it is read.
 *
 * @param ships one for each ship, so an entry with a count is here that many times
 */
public record FleetList(String name, List<Member> ships) {
  private static final int MAX_LIMIT = 99_999;
  public static final int MAX_SHIPS = Muster.MAX_SHIPS_A_SEAT;

  /**
   * One ship.
   *
   * @param name as the file gives it, or else the design's, so several may share one
   */
  public record Member(String name, Design design) {}

  /**
   * A fleet, legal or not, with what each entry of its file became.
   *
   * @param limit the points that the file allows itself, or 0
   */
  public record Sketch(FleetList fleet, int limit, List<List<Member>> entries) {}

  /** If the fields hold errors afterwards, the fleet is only a stand-in. */
  public static FleetList read(Fields fields, String id, Map<String, Design> designs, House house) {
    return sketch(fields, id, designs, house).fleet();
  }

  public static Sketch sketch(Fields fields, String id, Map<String, Design> designs, House house) {
    String name = fields.text("name", Shipwright.MAX_NAME);
    int limit = fields.integer("limit", 1, MAX_LIMIT, 0);
    AtomicInteger number = new AtomicInteger();
    List<List<Member>> entries =
        fields.list(
            "ships",
            MAX_SHIPS,
            entry -> members(entry, id + "-" + number.incrementAndGet(), designs, house));
    FleetList fleet = new FleetList(name, entries.stream().flatMap(List::stream).toList());
    if (entries.isEmpty()) {
      fields.error("ships", "a fleet needs at least one ship");
    } else if (fleet.ships.size() > MAX_SHIPS) {
      fields.error(
          "ships", "the fleet has " + fleet.ships.size() + " ships, and the limit is " + MAX_SHIPS);
    }
    if (limit > 0 && fleet.points() > limit) {
      fields.error(
          "limit",
          "the fleet costs "
              + fleet.points()
              + " points, which is "
              + (fleet.points() - limit)
              + " over its limit");
    }
    return new Sketch(fleet, limit, entries);
  }

  public int points() {
    return ships.stream().mapToInt(member -> member.design.card().points()).sum();
  }

  private static List<Member> members(
      Fields fields, String ownId, Map<String, Design> designs, House house) {
    String type = fields.text("ship", 80, "");
    Optional<Design> written =
        fields.section("design", ship -> Shipwright.read(ship, ownId, house));
    String name = fields.text("name", Shipwright.MAX_NAME, "");
    int count = fields.integer("count", 1, MAX_SHIPS, 1);
    if (type.isEmpty() != written.isPresent()) {
      fields.error("ship", "give either ship, with a ship's id, or design, with a ship's keys");
    }
    return written
        .or(() -> ShipIds.find(fields, type, designs))
        .map(design -> new Member(name.isEmpty() ? design.card().name() : name, design))
        .map(member -> Collections.nCopies(count, member))
        .orElse(List.of());
  }
}
