package hexfleet.host.room;

import hexfleet.rules.map.Chart;
import hexfleet.rules.scenario.FleetSize;
import hexfleet.rules.scenario.Muster;

/** Estimates the heap that a room holds. The figures are measured ones, rounded up. */
final class RoomSize {
  /** With more systems than this, a phase can take long enough to delay a network thread. */
  private static final int MOST_SYSTEMS_IF_SMALL = 200;

  private static final int ROOM = 16 * 1024;
  private static final int A_SOURCE_BYTE = 2;
  private static final int A_HEX = 2;
  private static final int AN_ASTEROID_HEX = 32;

  /** The card of an uploaded ship is this battle's alone, and so is the message made of it. */
  private static final int AN_UPLOADED_SYSTEM = 500;

  private static final int A_BOUGHT_DESIGN = 12 * 1024;

  // These are for each audience's feed.
  private static final int A_FEED = 8 * 1024;
  private static final int A_SHIP = 400;
  private static final int A_SYSTEM = 70;
  private static final int A_PIECE_OF_ORDNANCE = 150;

  /** The delayed view's own feed, and the two rounds that it holds back. */
  private static final int FEEDS_FOR_A_DELAY = 6;

  private static final int POINTS_A_SHIP = 100;
  private static final int SYSTEMS_A_SHIP = 8;

  private final long bytes;
  private final boolean isLarge;

  /**
   * The most that it holds until its battle ends, with the fleets that its seats have or may buy.
   */
  RoomSize(Table table) {
    FleetSize fleets =
        table.seats().stream()
            .map(seat -> fleetOf(table, seat))
            .reduce(FleetSize::plus)
            .orElseThrow();
    Chart chart = table.setup().chart();
    long feeds =
        table.setup().audiences().size()
            + 1L
            + (table.settings().getDelayedView() ? FEEDS_FOR_A_DELAY : 0);
    long feed =
        A_FEED
            + (long) A_SHIP * fleets.ships()
            + (long) A_SYSTEM * fleets.systems()
            + (long) A_PIECE_OF_ORDNANCE * fleets.ordnance();
    bytes =
        ROOM
            + (long) A_SOURCE_BYTE * table.opened.getSerializedSize()
            + (long) A_HEX * chart.width() * chart.height()
            + (long) AN_ASTEROID_HEX * chart.asteroids().size()
            + (table.settings().getUploaded() ? (long) AN_UPLOADED_SYSTEM * fleets.systems() : 0)
            + table.seats().stream().mapToLong(seat -> seat.quay.files().size()).sum()
                * (table.settings().getOwnDesigns() ? A_BOUGHT_DESIGN : 0)
            + feeds * feed;
    isLarge = fleets.systems() > MOST_SYSTEMS_IF_SMALL;
  }

  // An empty seat counts as a usual fleet, since a bot buys one with nobody to refuse it.
  private static FleetSize fleetOf(Table table, Seat seat) {
    if (!seat.quay.fleet().isEmpty()) {
      return FleetSize.of(seat.quay.fleet());
    }
    int ships =
        Math.min(Muster.MAX_SHIPS_A_SEAT, table.muster.limit(seat.index) / POINTS_A_SHIP + 1);
    return new FleetSize(ships, SYSTEMS_A_SHIP * ships, ships);
  }

  long bytes() {
    return bytes;
  }

  boolean isLarge() {
    return isLarge;
  }
}
