package hexfleet.rules.ship;

import org.jspecify.annotations.Nullable;

/**
 * One entry in a ship file's list of systems.
 *
 * @param system what it puts in a cell, if it takes one
 * @param adds what it adds to the crew's means
 */
public record Part(String name, @Nullable ShipSystem system, int mass, Crew adds) {
  public Part(String name, ShipSystem system, int mass) {
    this(name, system, mass, Crew.NONE);
  }
}
