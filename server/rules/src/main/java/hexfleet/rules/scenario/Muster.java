package hexfleet.rules.scenario;

import hexfleet.rules.design.Design;
import hexfleet.rules.design.Shipwright;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Heading;
import hexfleet.rules.map.Hex;
import hexfleet.rules.ship.Faction;
import hexfleet.rules.state.Goal;
import hexfleet.rules.state.Setup;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A scenario as a table plays it: dealt out to seats, with fleets bought or placed (§2.7). */
public final class Muster {
  public static final int MAX_POINTS = 5_000;
  public static final int MAX_SHIPS_A_SEAT = 30;

  private static final List<String> NAMES =
      List.of(
          ("Ardent Bright Clarion Dagger Ember Fable Gale Harrow Inkling Javelin Kestrel Lantern"
                  + " Marrow Nettle Onyx Pike Quarrel Rook Sable Talon Umber Vesper Warden Yarrow"
                  + " Zenith Anvil Bramble Cinder Dirge Errant Flint Garnet Halberd Ire Juniper Keel")
              .split(" "));

  private final Scenario scenario;
  private final int points;
  private final boolean freeDeployment;

  /**
   * @param sideSeats how many seats each side has, or empty for the scenario's own
   * @param points what each side may spend, or 0 for the scenario's fleets
   */
  public Muster(Scenario written, List<Integer> sideSeats, int points, boolean freeDeployment)
      throws IllegalMuster {
    if (points < 0 || points > MAX_POINTS) {
      throw new IllegalMuster("A points limit is at most " + MAX_POINTS + ".");
    }
    if (points > 0 && !isBuyable(written)) {
      throw new IllegalMuster("This scenario's goal names a ship, so its fleets cannot be bought.");
    }
    this.points = points;
    this.freeDeployment = freeDeployment;
    this.scenario = sideSeats.isEmpty() ? written : dealt(written, sideSeats, points > 0);
  }

  public static boolean isBuyable(Scenario scenario) {
    return scenario.setup().sides().stream()
        .allMatch(side -> side.goal() == null || side.goal() instanceof Goal.Hold);
  }

  /** With the scenario's fleets, each seat needs a ship. */
  public static int mostSeats(Scenario scenario, int side) {
    return Math.min(shipsOf(scenario, side).size(), ScenarioReader.MAX_SEATS - 1);
  }

  public Setup setup() {
    return scenario.setup();
  }

  /** The seat's share of its side's points, or 0 with the scenario's fleets. */
  public int limit(int seat) {
    return points / Collections.frequency(setup().seatSides(), sideOf(seat));
  }

  /** Where a seat may place its ships. Empty without free deployment. */
  public List<Hex> zone(int seat) {
    return freeDeployment ? anchorage(seat).zone() : List.of();
  }

  /** What a seat has until it chooses: the scenario's ships, or none if they are to be bought. */
  public List<Scenario.Placement> issued(int seat) {
    return scenario.placements().stream()
        .filter(ship -> points == 0 && ship.seat() == seat)
        .toList();
  }

  /** Judges a seat's fleet, and fills in what it leaves open. */
  public List<Scenario.Placement> fleet(int seat, List<Pick> picks) throws IllegalMuster {
    int cost = picks.stream().mapToInt(pick -> pick.design().card().points()).sum();
    if (points > 0 && cost > limit(seat)) {
      throw new IllegalMuster(
          "This fleet costs " + cost + " points, and the limit is " + limit(seat) + ".");
    }
    List<Scenario.Placement> fleet = placed(seat, picks);
    Optional<String> excess = FleetSize.of(fleet).excess(setup().seats());
    if (points > 0 && excess.isPresent()) {
      throw new IllegalMuster("This fleet " + excess.get() + " for a seat at this table.");
    }
    return fleet;
  }

  /** The same at any price, for a fleet that was judged once and must outlast changes to points. */
  public List<Scenario.Placement> placed(int seat, List<Pick> picks) throws IllegalMuster {
    Anchorage anchorage = anchorage(seat);
    List<Scenario.Placement> defaults =
        points == 0 ? own(seat, picks) : bought(seat, picks, anchorage);
    List<Scenario.Placement> fleet = new ArrayList<>();
    for (int index = 0; index < picks.size(); index++) {
      Scenario.Placement usual = defaults.get(index);
      Hex hex = Objects.requireNonNullElse(picks.get(index).hex(), usual.hex());
      Heading heading = Objects.requireNonNullElse(picks.get(index).heading(), usual.heading());
      boolean moved = !hex.equals(usual.hex());
      if (!freeDeployment && (moved || !heading.equals(usual.heading()))) {
        throw new IllegalMuster(index, "Ships cannot be placed at this table.");
      }
      if (!anchorage.zone().contains(hex)) {
        throw new IllegalMuster(index, usual.name() + " is outside your side's zone.");
      }
      fleet.add(
          new Scenario.Placement(
              usual.side(),
              seat,
              usual.name(),
              usual.design(),
              hex,
              moved ? 0 : usual.scatter(),
              heading,
              usual.speed()));
    }
    return List.copyOf(fleet);
  }

  /**
   * An armed fleet within a seat's limit, from its side's faction if it can. Empty if no ship fits.
   */
  public List<Pick> suggest(int seat, Collection<Design> onSale) {
    Faction faction = setup().sides().get(sideOf(seat)).faction();
    List<Design> affordable =
        onSale.stream()
            .filter(design -> design.card().points() <= limit(seat))
            .filter(Design::isArmed)
            .sorted(Comparator.comparingInt(design -> -design.card().points()))
            .toList();
    List<Design> kin =
        affordable.stream().filter(design -> design.card().faction() == faction).toList();
    List<Pick> picks = new ArrayList<>();
    int left = limit(seat);
    for (List<Design> shelf : List.of(kin, affordable)) {
      int before = -1;
      while (picks.size() > before) {
        before = picks.size();
        for (Design design : shelf) {
          if (design.card().points() <= left && picks.size() < MAX_SHIPS_A_SEAT) {
            picks.add(Pick.of(design));
            left -= design.card().points();
          }
        }
      }
    }
    return picks;
  }

  /** The battle to be fought, given each seat's {@link #fleet} or what it was {@link #issued}. */
  public Scenario with(List<List<Scenario.Placement>> fleets) {
    List<Iterator<Scenario.Placement>> next = fleets.stream().map(List::iterator).toList();
    // A goal knows its ship by its place in the scenario's order.
    List<Scenario.Placement> ships =
        points == 0
            ? scenario.placements().stream().map(ship -> next.get(ship.seat()).next()).toList()
            : distinctlyNamed(fleets.stream().flatMap(List::stream).toList());
    return new Scenario(setup(), ships, scenario.pool());
  }

  private List<Scenario.Placement> own(int seat, List<Pick> picks) throws IllegalMuster {
    List<Scenario.Placement> issued = issued(seat);
    if (!picks.stream()
        .map(pick -> pick.design().card().id())
        .toList()
        .equals(issued.stream().map(ship -> ship.design().card().id()).toList())) {
      throw new IllegalMuster("This table plays the scenario's own ships, in their order.");
    }
    return issued;
  }

  private List<Scenario.Placement> bought(int seat, List<Pick> picks, Anchorage anchorage)
      throws IllegalMuster {
    if (picks.isEmpty() || picks.size() > MAX_SHIPS_A_SEAT) {
      throw new IllegalMuster("A fleet has 1 to " + MAX_SHIPS_A_SEAT + " ships.");
    }

    int side = sideOf(seat);
    int mates = Collections.frequency(setup().seatSides(), side);
    int rank = seat - setup().seatSides().indexOf(side);
    Heading heading = shipsOf(scenario, side).get(0).heading();
    List<Scenario.Placement> fleet = new ArrayList<>();
    for (Pick pick : picks) {
      int index = fleet.size();
      String name = Words.tidy(pick.name());
      if (name.codePointCount(0, name.length()) > Shipwright.MAX_NAME || !Words.isPrintable(name)) {
        throw new IllegalMuster(
            index,
            "A ship's name is printable text of at most " + Shipwright.MAX_NAME + " characters.");
      }
      fleet.add(
          new Scenario.Placement(
              side,
              seat,
              name.isEmpty() ? NAMES.get((index * setup().seats() + seat) % NAMES.size()) : name,
              pick.design(),
              anchorage.berth(index * mates + rank),
              0,
              heading,
              pick.design().card().handling().topSpeed()));
    }
    return fleet;
  }

  // Fleets are secret until now, so a clash cannot be refused.
  private static List<Scenario.Placement> distinctlyNamed(List<Scenario.Placement> ships) {
    Set<String> taken = new HashSet<>();
    List<Scenario.Placement> named = new ArrayList<>();
    for (Scenario.Placement ship : ships) {
      String name = ship.name();
      for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
        name = ship.name() + " " + number;
      }
      named.add(ship.given(ship.seat(), name));
    }
    return List.copyOf(named);
  }

  /** Each ship, the largest first, goes to the seat of its side that has the least hull. */
  private static Scenario dealt(Scenario written, List<Integer> sideSeats, boolean bought)
      throws IllegalMuster {
    Setup setup = written.setup();
    if (sideSeats.size() != setup.sides().size()
        || sideSeats.stream().anyMatch(seats -> seats < 1)
        || sideSeats.stream().mapToLong(seats -> seats).sum() > ScenarioReader.MAX_SEATS) {
      throw new IllegalMuster(
          "Each of this scenario's "
              + setup.sides().size()
              + " sides needs a seat, and a battle has at most "
              + ScenarioReader.MAX_SEATS
              + ".");
    }
    List<Integer> seatSides = new ArrayList<>();
    List<Scenario.Placement> ships = new ArrayList<>(written.placements());
    for (int side = 0; side < sideSeats.size(); side++) {
      int seats = sideSeats.get(side);
      if (!bought && seats > mostSeats(written, side)) {
        throw new IllegalMuster(
            setup.sides().get(side).name()
                + " has ships for only "
                + Words.count(mostSeats(written, side), "seat.", "seats."));
      }
      int[] shares = new int[seats];
      for (Scenario.Placement ship :
          shipsOf(written, side).stream()
              .sorted(Comparator.comparingInt(own -> -own.design().card().hull()))
              .toList()) {
        int poorest =
            Collections.min(
                IntStream.range(0, seats).boxed().toList(),
                Comparator.comparingInt(i -> shares[i]));
        shares[poorest] += ship.design().card().hull();
        ships.set(
            written.placements().indexOf(ship),
            ship.given(seatSides.size() + poorest, ship.name()));
      }
      seatSides.addAll(Collections.nCopies(seats, side));
    }
    return seatSides.equals(setup.seatSides())
        ? written
        : new Scenario(setup.seating(seatSides), List.copyOf(ships), written.pool());
  }

  private Anchorage anchorage(int seat) {
    return new Anchorage(setup().chart(), shipsOf(scenario, sideOf(seat)));
  }

  private int sideOf(int seat) {
    return setup().seatSides().get(seat);
  }

  private static List<Scenario.Placement> shipsOf(Scenario scenario, int side) {
    return scenario.placements().stream().filter(ship -> ship.side() == side).toList();
  }
}
