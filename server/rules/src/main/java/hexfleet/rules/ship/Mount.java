package hexfleet.rules.ship;

/** A system in its place on a ship. */
public record Mount(String name, ShipSystem system, Cell cell) {}
