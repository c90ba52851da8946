package hexfleet.rules.design;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.resolve.Weapon;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Crew;
import hexfleet.rules.ship.Defences;
import hexfleet.rules.ship.Faction;
import hexfleet.rules.ship.Fitting;
import hexfleet.rules.ship.House;
import hexfleet.rules.ship.Mount;
import hexfleet.rules.ship.ShipClass;
import hexfleet.rules.weapon.CardWeapon;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a ship file, and checks that the ship is legal (§14). */
public final class Shipwright {
  public static final int MAX_NAME = 40;
  private static final int MAX_SYSTEMS = 60;
  private static final int FREE_ARMOUR = 2;
  private static final int MAX_ARMOUR = 6;
  private static final List<String> ONE_A_SHIP =
      List.of("targeting", "ballistic-fire-control", "hyperdrive");

  private final Fields fields;
  private final House house;
  private final String name;
  private final Faction faction;
  private final ShipClass shipClass;
  private final int armour;
  private final int shields;
  private final int screens;
  private final int skill;
  private final Hull hull;
  private final List<Optional<Entry>> listed;
  private final List<Entry> entries;
  private int mounted;

  private Shipwright(Fields fields, House house) {
    this.fields = fields;
    this.house = house;
    name = fields.text("name", MAX_NAME);
    faction = fields.choice("faction", Faction.LEAGUE);
    shipClass = fields.choice("hull", ShipClass.class);
    armour = fields.integer("armour", 0, Hull.MAX_CARD_ARMOUR, FREE_ARMOUR);
    shields = fields.integer("shields", 0, 5, 0);
    screens = fields.integer("screens", 0, 2, 0);
    skill = fields.integer("skill", house.crewSkill(), house.crewSkill() + 1, house.crewSkill());
    hull =
        fields
            .section("card", card -> Hull.card(card, shipClass, armour, house))
            .orElseGet(() -> Hull.standard(shipClass, armour, house));
    listed = fields.list("systems", MAX_SYSTEMS, system -> Entry.read(system, house));
    entries = listed.stream().flatMap(Optional::stream).toList();
  }

  /** If the fields hold errors afterwards, the design is only a stand-in. */
  public static Design read(Fields fields, String id, House house) {
    return new Shipwright(fields, house).design(id);
  }

  /** The same for an editor, which must find its way back to the file's entries. */
  public static Sketch sketch(Fields fields, String id, House house) {
    Shipwright wright = new Shipwright(fields, house);
    return new Sketch(
        wright.design(id),
        wright.listed.stream().map(entry -> entry.map(Entry::part)).toList(),
        wright.mounted);
  }

  private Design design(String id) {
    List<Design.Item> systems =
        entries.stream()
            .map(entry -> item(entry.type(), entry.name(), entry.part().mass()))
            .toList();
    List<Design.Item> fittings = fittings();
    int points =
        Stream.concat(systems.stream(), fittings.stream()).mapToInt(Design.Item::points).sum();
    Crew crew =
        entries.stream()
            .map(entry -> entry.part().adds())
            .reduce(new Crew(skill, 0, 0, 1), Crew::plus);
    List<Entry> celled = entries.stream().filter(entry -> entry.part().system() != null).toList();
    Card card =
        new Card(
            id,
            name,
            faction,
            shipClass,
            hull.hp() * Card.BOXES,
            points,
            hull.screwPower(),
            hull.handling(),
            new Defences(hull.armour(), shields, screens, hull.holofield()),
            crew,
            mounts(celled),
            Feeds.lockers(celled, entries.size() == listed.size()));
    Design design = new Design(card, hull.armourUpTo(), hull.capacity(), systems, fittings);
    checkEntries();
    if (!hull.isCard()) {
      checkHull(design.mass());
    }
    return design;
  }

  private List<Design.Item> fittings() {
    int armourMass =
        Math.max(0, Math.min(armour, MAX_ARMOUR) - FREE_ARMOUR)
            * house.hull(shipClass).get("armour-mass");
    Stream<Design.Item> bought =
        Stream.of(
            item("armour", "Armour " + armour, armourMass),
            item("shields", "Shields " + shields, shields * house.part("shields").get("mass")),
            item("screens", "Screens " + screens, screens * house.part("screens").get("mass")),
            item(
                "skill",
                "Crew skill " + skill,
                (skill - house.crewSkill()) * house.part("skill").get("mass")));
    Design.Item bare =
        new Design.Item(
            "hull", Words.capitalised(Fields.word(shipClass)) + " hull", 0, hull.points());
    return Stream.concat(Stream.of(bare), bought.filter(item -> item.mass() > 0)).toList();
  }

  private Design.Item item(String type, String itemName, int mass) {
    int counted = hull.isCard() ? 0 : mass;
    return new Design.Item(type, itemName, counted, counted * house.pointsPerMass(type));
  }

  private List<Mount> mounts(List<Entry> celled) {
    List<Deck.Berth> berths = new ArrayList<>();
    for (Entry entry : celled) {
      berths.add(
          new Deck.Berth(
              entry.name(),
              requireNonNull(entry.part().system()),
              entry.cell(),
              entry.fields(),
              "cell"));
    }
    Map<Fitting, Deck.Berth> placed = fields.section("deck", Shipwright::deck).orElse(Map.of());
    boolean aims =
        celled.stream()
            .anyMatch(
                entry ->
                    entry.part().system() instanceof Weapon weapon && weapon.needsFireControl());
    Stream.of(
            Fitting.HELM,
            Fitting.AETHER_SCREW,
            Fitting.SHIELD_GENERATOR,
            Fitting.FIRE_CONTROL,
            Fitting.SCREENS)
        .filter(fitting -> fitting != Fitting.SHIELD_GENERATOR || shields > 0)
        .filter(fitting -> fitting != Fitting.FIRE_CONTROL || aims || !hull.isCard())
        .filter(fitting -> fitting != Fitting.SCREENS || screens > 0)
        .forEach(
            fitting ->
                berths.add(
                    placed.getOrDefault(
                        fitting,
                        new Deck.Berth(fitting.title(), fitting, List.of(), fields, "deck"))));
    int cells = shipClass.width() * shipClass.length();
    if (!fields.isSound("hull")) {
      return List.of();
    }
    mounted = celled.size() - Math.max(0, berths.size() - cells);
    if (berths.size() > cells) {
      fields.error(
          "systems",
          "the systems take "
              + berths.size()
              + " cells, counting the helm and the other fittings, and this hull has "
              + cells);
      berths.subList(mounted, celled.size()).clear();
    }
    return Deck.layOut(shipClass, berths);
  }

  private static Map<Fitting, Deck.Berth> deck(Fields deck) {
    Map<Fitting, Deck.Berth> berths = new EnumMap<>(Fitting.class);
    for (Fitting fitting : Fitting.values()) {
      berths.put(
          fitting,
          new Deck.Berth(
              fitting.title(), fitting, Deck.cell(deck, fitting.type()), deck, fitting.type()));
    }
    return berths;
  }

  private void checkEntries() {
    Set<String> ids = new HashSet<>();
    Set<String> types = new HashSet<>();
    for (Entry entry : entries) {
      if (!entry.id().isEmpty() && !ids.add(entry.id())) {
        entry.fields().error("id", "another system already has the id \"" + entry.id() + "\"");
      }
      if (ONE_A_SHIP.contains(entry.type()) && !types.add(entry.type())) {
        entry.fields().error("type", "a ship takes only one " + entry.type());
      }
      if (!hull.isCard() && entry.part().system() instanceof CardWeapon) {
        entry
            .fields()
            .error("type", entry.type() + " is a card weapon, for a ship with a card section only");
      }
      if (entry.part().system() == null && !entry.cell().isEmpty()) {
        entry.fields().error("cell", entry.type() + " takes no cell");
      }
    }
  }

  private void checkHull(int mass) {
    if (armour < FREE_ARMOUR || armour > MAX_ARMOUR) {
      fields.error(
          "armour",
          "armour is " + armour + ", but a design takes " + FREE_ARMOUR + " to " + MAX_ARMOUR);
    }
    if (mass > hull.capacity()) {
      fields.error(
          "hull",
          "the ship is "
              + (mass - hull.capacity())
              + " too heavy: its mass is "
              + mass
              + ", and this hull carries "
              + hull.capacity());
    }
  }
}
