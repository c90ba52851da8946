package hexfleet.rules.state;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Zone;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.ship.House;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What is fixed for a whole battle, and known to everyone.
 *
 * @param seatSides the side of each seat
 */
public record Setup(
    String scenario,
    String name,
    String description,
    Chart chart,
    House house,
    int roundLimit,
    boolean fog,
    boolean openLists,
    List<GameOption> options,
    List<Side> sides,
    List<Integer> seatSides) {

  public int seats() {
    return seatSides.size();
  }

  public Audience audienceOf(int seat) {
    return Audience.side(seatSides.get(seat));
  }

  /** Every side, then the public. */
  public List<Audience> audiences() {
    Stream<Audience> own = IntStream.range(0, sides.size()).mapToObj(Audience::side);
    return Stream.concat(own, Stream.of(Audience.PUBLIC)).toList();
  }

  /** §12.2. */
  public Zone centre() {
    return new Zone(chart.centre(), house.centreRadius());
  }

  /** With these options as well as its own. */
  public Setup adding(Collection<GameOption> more) {
    List<GameOption> all =
        Stream.concat(options.stream(), more.stream()).distinct().sorted().toList();
    return with(chart, all, seatSides);
  }

  public Setup seating(List<Integer> newSeatSides) {
    return with(chart, options, List.copyOf(newSeatSides));
  }

  public Setup on(Chart newChart) {
    return with(newChart, options, seatSides);
  }

  private Setup with(Chart newChart, List<GameOption> newOptions, List<Integer> newSeatSides) {
    return new Setup(
        scenario,
        name,
        description,
        newChart,
        house,
        roundLimit,
        fog,
        openLists,
        newOptions,
        sides,
        newSeatSides);
  }
}
