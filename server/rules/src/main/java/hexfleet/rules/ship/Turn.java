package hexfleet.rules.ship;

/** A plotted turn: steps of 15°, positive to starboard, after running so many more hexes. */
public record Turn(int steps, int afterHexes) {}
