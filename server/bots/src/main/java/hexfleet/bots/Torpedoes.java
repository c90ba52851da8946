package hexfleet.bots;

import hexfleet.rules.map.Chart;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.resolve.Waypoint;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.view.View;
import java.util.ArrayList;
import java.util.List;

/** The runs of all unguided ordnance in sight, a side's own too, and what a course would meet. */
final class Torpedoes {

  /** Each piece of ordnance, now and after each hex of its next six phases. */
  private final List<List<Ordnance>> runs = new ArrayList<>();

  Torpedoes(View view) {
    Chart chart = view.setup().chart();
    for (Ordnance ordnance : view.ordnance()) {
      if (ordnance.munition() instanceof Unguided flight) {
        List<Ordnance> run = new ArrayList<>(List.of(ordnance));
        Ordnance last = ordnance;
        do {
          last = flight.advance(chart, last);
          run.add(last);
        } while (run.size() <= Unguided.SPEED
            && chart.contains(last.hex())
            && !flight.isSpent(last)
            && !flight.isStoppedAt(chart, last.hex()));
        runs.add(run);
      }
    }
  }

  /** The hull boxes that a ship on this voyage can expect to lose to them. */
  double harm(Voyage voyage) {
    double harm = 0;
    for (List<Ordnance> run : runs) {
      harm += harm(run, voyage);
    }
    return harm;
  }

  /** The same, for one piece of ordnance. */
  double harm(Ordnance ordnance, Voyage voyage) {
    for (List<Ordnance> run : runs) {
      if (run.get(0).id() == ordnance.id()) {
        return harm(run, voyage);
      }
    }
    return 0;
  }

  private static double harm(List<Ordnance> run, Voyage voyage) {
    for (int start = 0; start + 1 < run.size(); start += Unguided.HEXES_A_PHASE) {
      Voyage.Leg leg = voyage.leg(start / Unguided.HEXES_A_PHASE + 1);
      Ordnance waiting = run.get(start);
      if (waiting.rangeTo(leg.ship()) > Unguided.HEXES_A_PHASE) {
        continue;
      }
      Unguided flight = (Unguided) waiting.munition();
      for (Waypoint point : leg.path()) {
        if (point.turned() == 0
            && waiting.flown() > 0
            && point.course().hex().equals(waiting.hex())) {
          return flight.meanHull(waiting, leg.ship());
        }
      }
      for (int step = start + 1;
          step <= start + Unguided.HEXES_A_PHASE && step < run.size();
          step++) {
        if (run.get(step).hex().equals(leg.ship().hex())) {
          return flight.meanHull(run.get(step), leg.ship());
        }
      }
    }
    return 0;
  }
}
