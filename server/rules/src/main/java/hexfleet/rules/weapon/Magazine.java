package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Part;
import hexfleet.rules.ship.ShipSystem;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Railgun ammunition, and the ids of the guns that it feeds (§9.6). */
public record Magazine(Map<String, Integer> load, List<String> feeds) implements ShipSystem {
  private static final int SU_A_FURTHER_GUN = 2;

  /** Space is counted in light rounds, of which 1 SU holds this many. */
  private static final int SPACE_A_SU = RailMount.LIGHT.roundsASu;

  public static Part read(Fields fields, House.Numbers numbers) {
    int su = fields.integer("su", 1, 40);
    List<String> feeds =
        fields.texts("feeds", 40).stream()
            .map(id -> id.toLowerCase(Locale.ROOT))
            .distinct()
            .toList();
    Map<RailMount, Integer> rounds = fields.section("rounds", Magazine::rounds).orElse(Map.of());
    Map<String, Integer> load = new LinkedHashMap<>();
    rounds.forEach((mount, count) -> load.put(mount.rounds(), count));
    int space =
        rounds.entrySet().stream()
            .mapToInt(entry -> entry.getValue() * SPACE_A_SU / entry.getKey().roundsASu)
            .sum();
    if (rounds.isEmpty() && fields.isSound("rounds")) {
      fields.error("rounds", "a magazine needs rounds, such as {light: 20}");
    } else if (space > su * SPACE_A_SU && fields.isSound("su")) {
      fields.error(
          "rounds",
          "these rounds need "
              + (space + SPACE_A_SU - 1) / SPACE_A_SU
              + " SU, and the magazine has "
              + su
              + ": 1 SU holds 20 light, 10 medium or 5 heavy rounds");
    }
    if (feeds.isEmpty()) {
      fields.error("feeds", "feeds must list the id of at least one railgun");
    }
    int mass = su + SU_A_FURTHER_GUN * Math.max(0, feeds.size() - 1);
    return new Part("Magazine", new Magazine(Collections.unmodifiableMap(load), feeds), mass);
  }

  @Override
  public String type() {
    return "magazine";
  }

  // What it holds is secret (§4.7), and this is shown to anyone who sees the ship.
  @Override
  public String summary() {
    return "Feeds " + Words.count(feeds.size(), "railgun", "railguns");
  }

  private static Map<RailMount, Integer> rounds(Fields fields) {
    Map<RailMount, Integer> rounds = new EnumMap<>(RailMount.class);
    for (RailMount mount : RailMount.values()) {
      rounds.put(mount, fields.integer(Fields.word(mount), 0, 800, 0));
    }
    rounds.values().removeIf(count -> count == 0);
    return rounds;
  }
}
