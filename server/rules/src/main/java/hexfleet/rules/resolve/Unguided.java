package hexfleet.rules.resolve;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Ordnance;
import java.util.List;

/** Ordnance that runs straight and goes off on whatever it meets, friends too (§10.4). */
public interface Unguided extends Flight {
  int HEXES_A_PHASE = 3;
  int SPEED = HEXES_A_PHASE * Moment.PHASES;

  /** The hexes it flies after the one where it is placed. */
  int range();

  Odds odds(Ordnance ordnance, Ship victim);

  /** The hull boxes of those odds alone. */
  double meanHull(Ordnance ordnance, Ship victim);

  /** The odds of several of one launch that all meet the same ship. */
  default Odds together(List<Odds> strikes, Ship victim) {
    return strikes.stream().reduce(Odds::and).orElseThrow();
  }

  /** The d6 that its blast does to anything so far from where it goes off. */
  default int blastDice(int range) {
    return 0;
  }

  @Override
  default int speed() {
    return SPEED;
  }

  default Ordnance advance(Chart chart, Ordnance ordnance) {
    return ordnance.flownTo(chart.advance(ordnance.course()));
  }

  @Override
  default Ordnance advance(Engagement engagement, Ordnance ordnance) {
    return advance(engagement.setup().chart(), ordnance);
  }

  @Override
  default boolean isSetOffBy(Ordnance ordnance, Ship ship) {
    return ordnance.flown() > 0;
  }

  @Override
  default boolean isStoppedAt(Chart chart, Hex hex) {
    return chart.isSolid(hex) || chart.hasAsteroids(hex);
  }

  @Override
  default boolean isSpent(Ordnance ordnance) {
    return ordnance.flown() >= range();
  }
}
