package hexfleet.rules.scenario;

import hexfleet.rules.design.Shipwright;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Goal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Reads a side's {@code goal} (§12.2), to be completed once all the ships are known. */
final class GoalReader {
  private GoalReader() {}

  static Function<List<Scenario.Placement>, Goal> read(Fields fields, int side, ChartReader map) {
    Map<String, Function<Fields, Function<List<Scenario.Placement>, Goal>>> readers =
        new LinkedHashMap<>();
    readers.put(
        "escape",
        own ->
            naming(
                own,
                "ship of this side with a hyperdrive",
                ship -> ship.side() == side && ship.design().card().canJump(),
                Goal.Escape::new));
    readers.put(
        "destroy",
        own -> naming(own, "ship of another side", ship -> ship.side() != side, Goal.Destroy::new));
    readers.put("hold", own -> hold(own, map));
    return fields.variant("type", readers).orElse(ships -> new Goal.Destroy(Unit.NONE, ""));
  }

  private static Function<List<Scenario.Placement>, Goal> hold(Fields fields, ChartReader map) {
    Goal goal = new Goal.Hold(map.zone(fields, 12), fields.integer("rounds", 1, 10_000));
    return ships -> goal;
  }

  private static Function<List<Scenario.Placement>, Goal> naming(
      Fields fields,
      String wanted,
      Predicate<Scenario.Placement> willDo,
      BiFunction<Integer, String, Goal> goal) {
    String name = fields.text("ship", Shipwright.MAX_NAME);
    return ships -> {
      for (int i = 0; i < ships.size(); i++) {
        if (ships.get(i).name().equalsIgnoreCase(name) && willDo.test(ships.get(i))) {
          return goal.apply(i + 1, ships.get(i).name());
        }
      }
      List<String> allowed = ships.stream().filter(willDo).map(Scenario.Placement::name).toList();
      fields.error(
          "ship",
          "no "
              + wanted
              + " is named \""
              + name
              + "\""
              + (allowed.isEmpty() ? "" : ": choose " + Words.oneOf(allowed)));
      return goal.apply(Unit.NONE, name);
    };
  }
}
