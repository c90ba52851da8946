package hexfleet.app;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hexfleet.rules.form.Words;
import hexfleet.rules.state.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The outcomes of a series, as text and as JSON. */
record Scoreboard(Setup setup, long seed, Series series, Outcomes outcomes, String digest) {
  ObjectNode json() {
    ObjectNode json =
        Output.object()
            .put("scenario", setup.scenario())
            .put("battles", series.battles())
            .put("seed", seed);
    ArrayNode wins = json.putArray("wins");
    for (int side = 0; side < setup.sides().size(); side++) {
      wins.add(outcomes.wins(side));
    }
    json.put("draws", outcomes.draws())
        .put("medianRounds", outcomes.medianRounds())
        .put("atLimit", outcomes.atLimit())
        .put("digest", digest);
    ArrayNode entrants = json.putArray("entrants");
    for (int index = 0; index < entrants(); index++) {
      int entrant = index;
      ObjectNode entry = entrants.addObject().put("name", series.entrants().get(entrant));
      entry.setAll(outcomes.rate(entrant).json());
      ArrayNode beat = entry.putArray("beat");
      for (int other = 0; other < entrants(); other++) {
        beat.add(outcomes.rate(entrant, other).won());
      }
      ObjectNode damage = entry.putObject("damage");
      outcomes
          .damage(entrant)
          .forEach(
              (weapon, dealt) ->
                  damage
                      .putObject(weapon)
                      .put("shield", mean(entrant, dealt.shield()))
                      .put("hull", mean(entrant, dealt.hull())));
    }
    return json;
  }

  List<String> text() {
    List<String> lines = new ArrayList<>();
    lines.add(
        setup.name()
            + ": "
            + Words.count(series.battles(), "battle", "battles")
            + ", seed "
            + seed);
    for (List<List<Object>> table : List.of(rates(), meetings(), damage())) {
      if (table.size() > 1) {
        lines.add("");
        lines.addAll(Output.table(table));
      }
    }
    lines.add("");
    lines.add("Drawn: " + share(outcomes.draws()));
    lines.add("At the round limit: " + share(outcomes.atLimit()));
    lines.add("Median rounds: " + outcomes.medianRounds());
    lines.add("Digest: " + digest);
    return lines;
  }

  private List<List<Object>> rates() {
    List<List<Object>> rows = new ArrayList<>();
    rows.add(List.of("", "Won", "Of decided", "95% interval"));
    for (int entrant = 0; entrant < entrants(); entrant++) {
      WinRate rate = outcomes.rate(entrant);
      rows.add(
          List.of(series.entrants().get(entrant), rate.won(), rate.percent(), rate.interval()));
    }
    return rows;
  }

  /** Each fleet of a round robin against each other. */
  private List<List<Object>> meetings() {
    List<Object> heads = new ArrayList<>(List.of("Won against"));
    heads.addAll(series.entrants());
    List<List<Object>> rows = new ArrayList<>(List.of(heads));
    for (int entrant = 0; entrant < entrants() && series.pairings().size() > 1; entrant++) {
      List<Object> row = new ArrayList<>(List.of(series.entrants().get(entrant)));
      for (int other = 0; other < entrants(); other++) {
        row.add(outcomes.rate(entrant, other).percent());
      }
      rows.add(row);
    }
    return rows;
  }

  private List<List<Object>> damage() {
    List<List<Object>> rows = new ArrayList<>();
    rows.add(List.of("Damage dealt a battle", "Weapon", "Shield points", "Hull boxes"));
    for (int index = 0; index < entrants(); index++) {
      int entrant = index;
      outcomes
          .damage(entrant)
          .forEach(
              (weapon, dealt) ->
                  rows.add(
                      List.of(
                          series.entrants().get(entrant),
                          weapon,
                          Math.round(10 * mean(entrant, dealt.shield())) / 10.0,
                          Math.round(10 * mean(entrant, dealt.hull())) / 10.0)));
    }
    return rows;
  }

  private int entrants() {
    return series.entrants().size();
  }

  private double mean(int entrant, long total) {
    return (double) total / outcomes.fought(entrant);
  }

  private String share(int count) {
    return String.format(Locale.ROOT, "%d (%.1f%%)", count, 100.0 * count / series.battles());
  }
}
