package hexfleet.rules.state;

import hexfleet.rules.map.Heading;
import hexfleet.rules.ship.Unit;

/** One use of one system. Each system reads only the parts that it needs. */
public record Action(int system, int target, int heading, int spread, boolean armed, String task) {
  public static Action at(int system, int target) {
    return task(system, "", target);
  }

  public static Action along(int system, Heading heading) {
    return spread(system, heading, 0, false);
  }

  public static Action spread(int system, Heading out, int spread, boolean armed) {
    return new Action(system, Unit.NONE, out.steps(), spread, armed, "");
  }

  public static Action task(int system, String task, int target) {
    return new Action(system, target, 0, 0, false, task);
  }
}
