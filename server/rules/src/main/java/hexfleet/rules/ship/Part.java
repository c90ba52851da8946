package hexfleet.rules.ship;

import org.jspecify.annotations.Nullable;

/**
 * One entry under a ship file's {@code systems}.
 *
 * @param system what it puts in a cell, if it takes one
 * @param adds what it adds to the crew's means
 */
public record Part(String name, @Nullable ShipSystem system, int mass, Crew adds) {
  public Part(String name, ShipSystem system, int mass) {
    this(name, system, mass, Crew.NONE);
  }
}
