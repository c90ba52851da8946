package hexfleet.terminal;

import hexfleet.protocol.messages.Location;
import hexfleet.protocol.messages.MapBody;
import hexfleet.protocol.messages.MapChart;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.Position;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.Region;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ShipChoice;
import hexfleet.protocol.messages.ShipPlan;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.SideSetup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * The map as text. A row of hexes takes two lines, the even columns on the first and the odd on the
 * second, so each hex has the width of two columns for its mark.
 */
final class HexMap {
  private static final String ARROWS = "↑↗→↘↓↙←↖";
  private static final int[] SIDE_COLOURS = {
    AttributedStyle.CYAN,
    AttributedStyle.RED,
    AttributedStyle.YELLOW,
    AttributedStyle.GREEN,
    AttributedStyle.MAGENTA,
    AttributedStyle.BLUE
  };
  private static final AttributedStyle FAINT = AttributedStyle.DEFAULT.faint();
  private static final Mark SPACE = new Mark("·", FAINT, "");
  private static final int MARGIN = 2;
  private static final int LABEL_WIDTH = 5;

  private record Hex(int column, int row) {
    static Hex at(int q, int r) {
      return new Hex(q, r + Math.floorDiv(q, 2));
    }

    static Hex at(Position position) {
      return at(position.getQ(), position.getR());
    }
  }

  /** The meaning is for the legend. */
  private record Mark(String text, AttributedStyle style, String meaning) {}

  private record Span(int first, int last) {}

  private final Scene scene;
  private final MapChart chart;
  private final Map<Hex, Mark> marks = new HashMap<>();
  private final Set<Hex> occupied = new HashSet<>();
  // The hexes that the part shown must take in.
  private final List<Hex> wanted = new ArrayList<>();

  /** Later marks cover earlier ones. */
  HexMap(Scene scene, Preview preview, Region arc) {
    this.scene = scene;
    this.chart = scene.state().getSetup().getChart();
    hexes(preview.getUnseen())
        .forEach(hex -> marks.put(hex, new Mark("", FAINT, "blank: out of sight")));
    chart.getBodiesList().forEach(this::markSurroundings);
    scene.state().getSetup().getSidesList().stream()
        .filter(SideSetup::hasZone)
        .forEach(
            side ->
                markDisc(
                    side.getZone().getCentre(),
                    side.getZone().getRadius(),
                    new Mark("=", coloured(AttributedStyle.GREEN), "= goal zone")));
    markWanted(arc, new Mark("x", coloured(AttributedStyle.YELLOW), "x in arc"));
    Seated seat = scene.seat();
    if (seat != null && scene.state().getMustering()) {
      markWanted(
          seat.getFleet().getZone(), new Mark("o", coloured(AttributedStyle.GREEN), "o your zone"));
    }
    for (ShipPlan plan : preview.getPlansList()) {
      plan.getCourse()
          .getPointsList()
          .forEach(
              point ->
                  marks.put(
                      Hex.at(point.getQ(), point.getR()),
                      new Mark("+", ofSide(scene.side().orElse(0)), "+ course")));
    }
    hexes(chart.getAsteroids())
        .forEach(hex -> marks.put(hex, new Mark("::", AttributedStyle.DEFAULT, ":: asteroids")));
    for (MapBody body : chart.getBodiesList()) {
      markDisc(
          body.getSurface().getCentre(),
          body.getSurface().getRadius(),
          body.getStar()
              ? new Mark("**", coloured(AttributedStyle.YELLOW), "** star")
              : new Mark("##", coloured(AttributedStyle.BLUE), "## planet"));
    }
    markUnits();
    if (seat != null && scene.state().getMustering()) {
      markFleet(seat);
    }
  }

  static boolean isOnMap(ShipState ship) {
    return ship.getPresence() == ShipState.Presence.SEEN
        || ship.getPresence() == ShipState.Presence.LAST_SEEN;
  }

  void print(Screen screen, boolean whole) {
    int room = screen.width() - LABEL_WIDTH - 3;
    Span rows = span(Hex::row, chart.getHeight(), whole);
    Span needed = span(Hex::column, chart.getWidth(), whole);
    Span columns = narrowed(needed, Math.max(1, room / 2));
    int pitch = 3 * (columns.last - columns.first + 1) <= room ? 3 : 2;
    Set<String> legend = new TreeSet<>();
    screen.drawing(
        line("", columns, pitch, 0, column -> new Mark(Integer.toString(column), FAINT, "")));
    for (int row = rows.first; row <= rows.last; row++) {
      int thisRow = row;
      for (int odd = 0; odd < 2; odd++) {
        screen.drawing(
            line(
                odd == 0 ? Integer.toString(row) : "",
                columns,
                pitch,
                odd,
                column -> {
                  Mark mark = marks.getOrDefault(new Hex(column, thisRow), SPACE);
                  legend.add(mark.meaning);
                  return mark;
                }));
      }
    }
    legend.remove("");
    if (!legend.isEmpty()) {
      screen.detail(String.join("   ", legend));
    }
    if (scene.isFogged()) {
      screen.detail(Scene.FOGGED);
    }
    if (!columns.equals(needed)) {
      screen.detail("Cut to fit. It is centred on the ship in the prompt.");
    }
  }

  private static AttributedString line(
      String label, Span columns, int pitch, int odd, IntFunction<Mark> marks) {
    AttributedStringBuilder line =
        new AttributedStringBuilder()
            .append(" ".repeat(Math.max(0, LABEL_WIDTH - 2 - label.length())) + label, FAINT);
    for (int column = columns.first; column <= columns.last; column++) {
      if (column % 2 == odd) {
        Mark mark = marks.apply(column);
        int start = LABEL_WIDTH + (column - columns.first) * pitch - (mark.text.length() - 1) / 2;
        if (!mark.text.isEmpty()) {
          line.append(" ".repeat(Math.max(0, start - line.length()))).append(mark.text, mark.style);
        }
      }
    }
    return line.toAttributedString();
  }

  private Span span(Function<Hex, Integer> axis, int size, boolean whole) {
    if (whole || wanted.isEmpty()) {
      return new Span(0, size - 1);
    }
    IntSummaryStatistics taken = wanted.stream().mapToInt(axis::apply).summaryStatistics();
    return new Span(
        Math.max(0, taken.getMin() - MARGIN), Math.min(size - 1, taken.getMax() + MARGIN));
  }

  /** On a narrow screen, the columns round the ship in focus. */
  private Span narrowed(Span columns, int most) {
    if (columns.last - columns.first < most) {
      return columns;
    }
    int centre =
        scene
            .focused()
            .filter(HexMap::isOnMap)
            .map(ShipState::getQ)
            .orElse((columns.first + columns.last) / 2);
    int first = Math.max(columns.first, Math.min(centre - most / 2, columns.last - most + 1));
    return new Span(first, first + most - 1);
  }

  private void markSurroundings(MapBody body) {
    Position centre = body.getSurface().getCentre();
    markDisc(
        centre,
        body.getGravityRadius(),
        new Mark(",", coloured(AttributedStyle.BLUE), ", gravity"));
    markDisc(
        centre,
        body.getCoronaRadius(),
        new Mark("~", coloured(AttributedStyle.YELLOW), "~ corona"));
  }

  private void markDisc(Position centre, int radius, Mark mark) {
    for (int q = -radius; q <= radius; q++) {
      for (int r = Math.max(-radius, -q - radius); r <= Math.min(radius, -q + radius); r++) {
        marks.put(Hex.at(centre.getQ() + q, centre.getR() + r), mark);
      }
    }
  }

  private void markWanted(Region region, Mark mark) {
    hexes(region).forEach(hex -> marks.put(hex, mark));
    wanted.addAll(hexes(region));
  }

  private void markUnits() {
    for (Location found : scene.state().getLocated().getLocationsList()) {
      Hex hex = Hex.at(found.getHex());
      marks.put(hex, new Mark("??", coloured(AttributedStyle.RED), "?? unseen ship found"));
      wanted.add(hex);
    }
    for (OrdnanceState piece : scene.state().getOrdnanceList()) {
      if (!piece.getAboard()) {
        markUnit(
            Hex.at(piece.getQ(), piece.getR()),
            Text.slug(Scene.tag(piece.getSide(), piece.getId())),
            arrow(piece.getHeading()),
            ofSide(piece.getSide()),
            "lower case: ordnance");
      }
    }
    for (ShipState ship : scene.state().getShipsList()) {
      if (ship.getPresence() == ShipState.Presence.LAST_SEEN) {
        markUnit(
            Hex.at(ship.getQ(), ship.getR()),
            Scene.tag(ship),
            "?",
            ofSide(ship.getSide()),
            "? last seen");
      }
    }
    for (ShipState ship : scene.state().getShipsList()) {
      if (ship.getPresence() == ShipState.Presence.SEEN) {
        markUnit(
            Hex.at(ship.getQ(), ship.getR()),
            Scene.tag(ship),
            arrow(ship.getHeading()),
            ofSide(ship.getSide()).bold(),
            "");
      }
    }
  }

  private void markFleet(Seated seat) {
    List<ShipChoice> fleet = seat.getFleet().getShipsList();
    for (int index = 0; index < fleet.size(); index++) {
      markUnit(
          Hex.at(fleet.get(index).getHex()),
          Integer.toString(index + 1),
          arrow(fleet.get(index).getHeading()),
          ofSide(seat.getSide()).bold(),
          "");
    }
  }

  private void markUnit(Hex hex, String tag, String sign, AttributedStyle style, String meaning) {
    boolean shared = !occupied.add(hex);
    marks.put(
        hex,
        shared ? new Mark(tag + "&", style, "& and others") : new Mark(tag + sign, style, meaning));
    wanted.add(hex);
  }

  private static List<Hex> hexes(Region region) {
    return IntStream.range(0, region.getCoordinatesCount() / 2)
        .mapToObj(
            index -> Hex.at(region.getCoordinates(2 * index), region.getCoordinates(2 * index + 1)))
        .toList();
  }

  private static String arrow(int heading) {
    return String.valueOf(ARROWS.charAt(Math.floorMod((heading + 1) / 3, ARROWS.length())));
  }

  private static AttributedStyle ofSide(int side) {
    return coloured(SIDE_COLOURS[Math.floorMod(side, SIDE_COLOURS.length)]);
  }

  private static AttributedStyle coloured(int colour) {
    return AttributedStyle.DEFAULT.foreground(colour);
  }
}
