package hexfleet.rules.scenario;

import hexfleet.rules.design.Design;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import org.jspecify.annotations.Nullable;

/** A ship that a player wants in a fleet. What is empty or null is chosen for them. */
public record Pick(Design design, String name, @Nullable Hex hex, @Nullable Heading heading) {
  public static Pick of(Design design) {
    return new Pick(design, "", null, null);
  }
}
