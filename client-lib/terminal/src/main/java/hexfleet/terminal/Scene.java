package hexfleet.terminal;

import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Catalogue;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.SystemCard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The battle at one moment, and the words for the things in it. It never changes, so completion may
 * read it from the keyboard's thread.
 *
 * @param seat absent for a spectator
 * @param own the ships in play that the seat commands
 * @param focus the id of the ship that commands are about
 */
record Scene(
    BattleState state, Catalogue catalogue, @Nullable Seated seat, List<ShipState> own, int focus) {
  static final String FOGGED =
      "Fog of war: spectators see a ship only while every side can see it (§4.7).";

  /** One of a ship's systems that takes orders. Its number counts only those. */
  record Weapon(int number, int system, SystemCard card) {
    List<String> names() {
      return List.of(Text.slug(card.getName()), Integer.toString(number));
    }
  }

  /** The side's letter and the id, as on the map. */
  static String tag(int side, int id) {
    return letter(side) + id;
  }

  static String tag(ShipState ship) {
    return tag(ship.getSide(), ship.getId());
  }

  static String letter(int side) {
    return Character.toString('A' + Math.floorMod(side, 26));
  }

  static List<Weapon> weapons(ShipState ship) {
    List<Weapon> weapons = new ArrayList<>();
    List<SystemCard> systems = ship.getCard().getSystemsList();
    for (int system = 0; system < systems.size(); system++) {
      if (systems.get(system).getControl() != SystemCard.Control.NONE) {
        weapons.add(new Weapon(weapons.size() + 1, system, systems.get(system)));
      }
    }
    return weapons;
  }

  /** Whether fog hides every ship from a spectator. A delayed view has no fog. */
  boolean isFogged() {
    return seat == null
        && state.getSetup().getFog()
        && !state.getMustering()
        && !state.hasResult()
        && !state.getTable().getSettings().getDelayedView()
        && state.getShipsList().stream()
            .noneMatch(ship -> ship.getPresence() == ShipState.Presence.SEEN);
  }

  OptionalInt side() {
    return seat == null ? OptionalInt.empty() : OptionalInt.of(seat.getSide());
  }

  Optional<ShipState> ship(int id) {
    return state.getShipsList().stream().filter(ship -> ship.getId() == id).findFirst();
  }

  Optional<ShipState> focused() {
    return ship(focus).or(() -> own.stream().findFirst());
  }

  List<Integer> ships() {
    return state.getShipsList().stream().map(ShipState::getId).toList();
  }

  /** Ships and ordnance. */
  List<Integer> units() {
    return Stream.concat(
            ships().stream(), state.getOrdnanceList().stream().map(OrdnanceState::getId))
        .toList();
  }

  /** What a unit may be typed as. A name that is like a tag is left out, lest it hide another. */
  List<String> names(int unit) {
    String name = ship(unit).map(ship -> Text.slug(ship.getName())).orElse("");
    return Stream.of(
            name.matches("[a-z]?\\d+") ? "" : name, Text.slug(tag(unit)), Integer.toString(unit))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  String wordFor(int unit) {
    return Words.distinctName(unit, units(), this::names);
  }

  List<String> wordsFor(List<Integer> units) {
    return units.stream().map(this::wordFor).toList();
  }

  List<String> weaponWords() {
    return Words.distinctNames(focused().map(Scene::weapons).orElse(List.of()), Weapon::names);
  }

  /** Such as "B5 Malice" or "B9 salvo". */
  String title(int unit) {
    return Text.joined(
        " ",
        tag(unit),
        ship(unit)
            .map(ShipState::getName)
            .or(() -> ordnance(unit).map(OrdnanceState::getKind))
            .orElse(""));
  }

  String sideName(int side) {
    return letter(side) + " " + state.getSetup().getSides(side).getName();
  }

  List<SeatState> seats() {
    return state.getSeats().getSeatsList();
  }

  /** The names of the seats whose bits are set. */
  String seatNames(int bits) {
    return IntStream.range(0, seats().size())
        .filter(index -> (bits & 1 << index) != 0)
        .mapToObj(
            index ->
                seats().get(index).getName().isEmpty()
                    ? "open seat " + (index + 1)
                    : seats().get(index).getName())
        .collect(Collectors.joining(", "));
  }

  private String tag(int unit) {
    return ship(unit)
        .map(Scene::tag)
        .or(() -> ordnance(unit).map(piece -> tag(piece.getSide(), unit)))
        .orElse(Integer.toString(unit));
  }

  private Optional<OrdnanceState> ordnance(int id) {
    return state.getOrdnanceList().stream().filter(piece -> piece.getId() == id).findFirst();
  }
}
