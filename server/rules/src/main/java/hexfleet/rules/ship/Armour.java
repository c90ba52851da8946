package hexfleet.rules.ship;

import hexfleet.rules.map.Bearing;
import hexfleet.rules.map.Quarter;
import java.util.function.IntUnaryOperator;

/** A ship's armour rating in each quarter. */
public record Armour(int front, int sides, int rear) {
  public static Armour allRound(int rating) {
    return new Armour(rating, rating, rating);
  }

  public boolean isEven() {
    return front == sides && rear == sides;
  }

  public int on(Quarter quarter) {
    return quarter.isSide() ? sides : quarter == Quarter.FRONT ? front : rear;
  }

  /** On an edge: the higher armour, then front or rear before a side (§1.5). */
  public Quarter struckFrom(Bearing bearing) {
    Quarter end = Math.abs(bearing.offBow()) < 24 ? Quarter.FRONT : Quarter.REAR;
    Quarter side = bearing.offBow() > 0 ? Quarter.STARBOARD : Quarter.PORT;
    boolean sideWins = side.contains(bearing) && (!end.contains(bearing) || sides > on(end));
    return sideWins ? side : end;
  }

  public Armour map(IntUnaryOperator change) {
    return new Armour(change.applyAsInt(front), change.applyAsInt(sides), change.applyAsInt(rear));
  }
}
