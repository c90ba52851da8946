package hexfleet.rules.state;

import hexfleet.rules.form.Words;
import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.Ship;
import java.util.function.IntFunction;

/** A way for one side to win besides beating the others (§12.2). */
public sealed interface Goal {
  String sentence();

  boolean isMet(IntFunction<Ship> ships, int zoneRounds);

  record Escape(int ship, String name) implements Goal {
    @Override
    public String sentence() {
      return "Jump out with " + name + ".";
    }

    @Override
    public boolean isMet(IntFunction<Ship> ships, int zoneRounds) {
      return ships.apply(ship).status() == Ship.Status.ESCAPED;
    }
  }

  record Destroy(int ship, String name) implements Goal {
    @Override
    public String sentence() {
      return "Destroy " + name + ".";
    }

    @Override
    public boolean isMet(IntFunction<Ship> ships, int zoneRounds) {
      return ships.apply(ship).status() == Ship.Status.DESTROYED;
    }
  }

  record Hold(Zone zone, int rounds) implements Goal {
    @Override
    public String sentence() {
      return "Hold the zone alone at the end of " + Words.count(rounds, "round.", "rounds.");
    }

    @Override
    public boolean isMet(IntFunction<Ship> ships, int zoneRounds) {
      return zoneRounds >= rounds;
    }
  }
}
