package hexfleet.host.wire;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Simulation;
import hexfleet.host.RandomContent;
import hexfleet.host.RandomSheets;
import hexfleet.host.Stock;
import hexfleet.host.content.BadContent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.FireOrder;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipState;
import hexfleet.rules.dice.Chance;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.preview.Outlook;
import hexfleet.rules.resolve.Plot;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.resolve.Unguided;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.Helm;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Stores;
import hexfleet.rules.ship.Turn;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Occurrence;
import hexfleet.rules.state.Ordnance;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Sight;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Two battles that differ only in what side 0 cannot see must look the same to it and to the
 * public.
 */
class FogTest {
  private static final Audience SIDE = Audience.side(0);
  private static final BattleState NO_TABLE = BattleState.getDefaultInstance();

  @Test
  void anUnseenShipLeavesNoTraceWhereverItGoesAndWhateverItDoes() {
    int compared = 0;
    int whileSpotting = 0;
    for (int seed = 0; seed < 1_200; seed++) {
      var ghosts = new Random(-seed);
      var one = RandomContent.withGhost(seed, ghosts);
      var other = RandomContent.withGhost(seed, ghosts);
      if (one.isEmpty() || other.isEmpty()) {
        continue;
      }
      var a = new World(one.get(), seed);
      var b = new World(other.get(), seed);
      var random = new Random(seed);
      while (a.ghostIsHidden() && b.ghostIsHidden() && !hasMadeItselfFelt(a, b)) {
        assertThat(b.heard).as("seed %d at %s", seed, a.battle.now()).isEqualTo(a.heard);
        compared++;
        whileSpotting += a.seenByGhostsSide().equals(b.seenByGhostsSide()) ? 0 : 1;
        var sheets = sharedSheets(a.battle, b.battle, random);
        a.resolve(sheets, ghosts);
        b.resolve(sheets, ghosts);
      }
    }
    assertThat(compared).isGreaterThan(2_000);
    assertThat(whileSpotting).as("phases in which only one ghost saw something").isGreaterThan(100);
  }

  @Test
  void theOrdersPowerAndAmmunitionOfShipsInSightLeaveNoTrace() {
    for (int seed = 0; seed < 60; seed++) {
      var random = new Random(seed);
      var chance = KeyedChance.seeded(seed, 0);
      Simulation.play(
          RandomContent.scenario(random).begin(List.of(), chance),
          List.of(new RandomSheets(random)),
          chance,
          (sheets, phase) -> {
            var battle = phase.battle();
            if (!battle.isOver()) {
              var twin = withOtherSecrets(battle, random);
              assertThat(twin).isNotEqualTo(battle);
              for (var audience : List.of(SIDE, Audience.PUBLIC)) {
                assertThat(answers(new Feed(Views.of(twin, audience), NO_TABLE)))
                    .isEqualTo(answers(new Feed(Views.of(battle, audience), NO_TABLE)));
              }
            }
          });
    }
  }

  @Test
  void anIdThatWasSeenAndAMadeUpOneGetTheSameRefusal() throws BadContent {
    var chance = KeyedChance.seeded(1, 0);
    var start =
        Stock.LIBRARY
            .readScenario(
                Stock.file(
                    """
        name: Behind the planet
        terrain: [{type: planet, at: [18, 14], radius: 2}]
        sides:
          - {name: A, ships: [{ship: hades-heavy-cruiser, name: Seeker, at: [12, 14], speed: 2}]}
          - {name: B, ships: [{ship: chaos-escort, name: Hidden, at: [24, 14], speed: 0}]}
        """))
            .begin(List.of(), chance);
    var feed =
        new Feed(
            Views.of(
                Rules.resolve(start, List.of(Sheet.EMPTY, Sheet.EMPTY), chance).battle(), SIDE),
            NO_TABLE);
    var listed = feed.snapshot().getState().getShips(1);

    assertThat(listed.getPresence()).isEqualTo(ShipState.Presence.LISTED);
    assertThat(List.of(listed.getQ(), listed.getR())).containsOnly(0);
    assertThat(verdict(feed, 1, 2, listed.getId()))
        .isEqualTo(verdict(feed, 1, 2, 999))
        .asString()
        .contains("no-such-target");
  }

  /** The snapshot, a preview with each id in focus, and what comes of firing at each id. */
  private static List<Object> answers(Feed feed) {
    var answers = new ArrayList<Object>(List.of(feed.snapshot()));
    int seat = feed.view().audience().equals(SIDE) ? 0 : Outlook.NO_SEAT;
    int ids = feed.snapshot().getState().getShipsCount() + 2;
    int focus = 1 + feed.view().now().phase() % ids;
    answers.add(
        feed.previewer()
            .preview(seat, PreviewRequest.newBuilder().setFocus(focus).setFog(focus == 1).build()));
    for (int target = 1; target <= ids && seat == 0; target++) {
      answers.add(verdict(feed, 1, 0, target));
    }
    return answers;
  }

  private static Object verdict(Feed feed, int ship, int system, int target) {
    try {
      return feed.write(
          feed.accept(
              0,
              List.of(
                  ShipOrders.newBuilder()
                      .setShip(ship)
                      .addFire(FireOrder.newBuilder().setSystem(system).setTarget(target))
                      .build())));
    } catch (Rejected rejected) {
      return rejected.answer(0);
    }
  }

  private static Battle withOtherSecrets(Battle battle, Random random) {
    var ships = new ArrayList<Ship>();
    for (var ship : battle.ships()) {
      var helm = ship.helm();
      var stores =
          new Stores(
              100 + random.nextInt(9),
              ship.stores().ammunition().stream().map(left -> random.nextInt(9)).toList(),
              List.of(1),
              random.nextInt(3),
              0);
      ships.add(
          SIDE.owns(ship)
              ? ship
              : ship.with(stores)
                  .with(
                      new Helm(
                          helm.speed(),
                          RandomContent.pick(random, List.of(Special.values())),
                          random.nextInt(2),
                          random.nextInt(4),
                          helm.held()))
                  .with(
                      ship.standing()
                          .withTurns(List.of(new Turn(1, 0)))
                          .withTarget(1)
                          .withNextRound(1, Special.FULL_AHEAD)
                          .withJump(true)));
    }
    var ordnance =
        battle.ordnance().stream()
            .map(unit -> SIDE.owns(unit) ? unit : unit.withTarget(1))
            .toList();
    return new Battle(
        battle.setup(), battle.now(), ships, ordnance, battle.contacts(), battle.tallies(), null);
  }

  /**
   * Legal in both worlds, and the same in both: other sides hold their fire but for plain orders.
   */
  private static List<Sheet> sharedSheets(Battle a, Battle b, Random random) {
    var sheets = new ArrayList<Sheet>();
    for (int seat = 0; seat < a.setup().seats(); seat++) {
      var audience = a.setup().audienceOf(seat);
      var kept = new ArrayList<Sheet.Orders>();
      for (var orders : new RandomSheets(random).orders(Views.of(a, audience), seat).ships()) {
        var standing = audience.equals(SIDE) ? orders.standing() : holding(orders.standing());
        boolean legal =
            new Outlook(
                        Views.of(b, audience),
                        seat,
                        new Sheet(
                            List.of(new Sheet.Orders(orders.ship(), standing, orders.fire()))))
                    .refused()
                == null;
        if (orders.ship() != a.ships().size()) {
          kept.add(
              new Sheet.Orders(
                  orders.ship(),
                  standing,
                  legal || audience.equals(SIDE) ? orders.fire() : List.of()));
        }
      }
      sheets.add(new Sheet(kept));
    }
    return sheets;
  }

  private static Standing holding(Standing standing) {
    return standing
        .withTarget(Unit.NONE)
        .withModes(
            standing.modes().stream().map(mode -> mode == Mode.GUARD ? mode : Mode.HOLD).toList());
  }

  /**
   * The ways in which the rules let an unseen ship be noticed: it stops or steers ordnance, or is
   * grabbed; its research makes criticals worse; open lists show its HP; or it is the last of its
   * side.
   */
  private static boolean hasMadeItselfFelt(World a, World b) {
    return a.touched
        || b.touched
        || !a.guided().equals(b.guided())
        || (a.battle.setup().openLists()
            && (a.ghostHp() != b.ghostHp() || a.ghostLostHp || b.ghostLostHp))
        || a.sideSurvives() != b.sideSurvives();
  }

  private static final class World {
    private final Chance chance;
    private final List<Feed> feeds;
    private Battle battle;
    private List<Object> heard = new ArrayList<>();
    private boolean touched;
    private boolean ghostLostHp;

    World(Scenario scenario, int seed) {
      chance = KeyedChance.seeded(seed, 0);
      battle = scenario.begin(List.of(), chance);
      feeds =
          Stream.of(SIDE, Audience.PUBLIC)
              .map(audience -> new Feed(Views.of(battle, audience), NO_TABLE))
              .toList();
      feeds.forEach(feed -> heard.addAll(answers(feed)));
    }

    Ship ghost() {
      return battle.ship(battle.ships().size());
    }

    int ghostHp() {
      return ghost().isInPlay() ? ghost().hp() : 0;
    }

    boolean sideSurvives() {
      return battle.ships().stream()
          .anyMatch(ship -> ship.side() == ghost().side() && ship.isInPlay());
    }

    boolean ghostIsHidden() {
      var contact = battle.contacts().get(ghost().id() - 1);
      var sight = new Sight(battle.setup(), battle.now(), battle.ships());
      return !battle.isOver()
          && battle.ships().stream().anyMatch(ship -> SIDE.owns(ship) && ship.isInPlay())
          && !SIDE.isIn(contact.seenBy())
          && !contact.lastSeen().containsKey(SIDE.index())
          && battle.ordnance().stream()
              .noneMatch(
                  unit -> unit.source().ship() == ghost().id() && SIDE.isIn(sight.seenBy(unit)));
    }

    List<Boolean> seenByGhostsSide() {
      return battle.contacts().stream()
          .map(contact -> Audience.side(ghost().side()).isIn(contact.seenBy()))
          .toList();
    }

    List<Ordnance> guided() {
      return battle.ordnance().stream()
          .filter(unit -> !SIDE.owns(unit) && !(unit.munition() instanceof Unguided))
          .toList();
    }

    /** With the ghost under orders of its own, which differ between the worlds. */
    void resolve(List<Sheet> shared, Random random) {
      var sheets = new ArrayList<>(shared);
      var ghost = ghost();
      if (ghost.isInPlay()) {
        var view = Views.of(battle, Audience.side(ghost.side()));
        var player = new RandomSheets(random);
        var fire =
            random.nextInt(6) == 0
                ? player.fire(new Plot(view, Sheet.EMPTY), ghost)
                : List.<Action>of();
        var orders = new ArrayList<>(shared.get(ghost.seat()).ships());
        orders.add(new Sheet.Orders(ghost.id(), holding(player.standing(view, ghost)), fire));
        sheets.set(ghost.seat(), new Sheet(orders));
      }
      int hpBefore = ghostHp();
      var resolution = Rules.resolve(battle, sheets, chance);
      battle = resolution.battle();
      ghostLostHp = ghostHp() != hpBefore;
      touched =
          resolution.occurrences().stream()
              .map(Occurrence::event)
              .anyMatch(event -> touches(event, ghost.id()));
      heard = new ArrayList<>();
      for (var feed : feeds) {
        var audience = feed.view().audience();
        heard.add(
            feed.advance(
                Views.of(battle, audience),
                Views.of(resolution.occurrences(), audience),
                NO_TABLE));
        heard.addAll(answers(feed));
      }
    }

    private static boolean touches(Event event, int ghost) {
      boolean itsOrdnance =
          Stream.of(event.actor(), event.target())
              .anyMatch(party -> party != null && party.id() / 1_000_000 == ghost);
      boolean struck =
          event.target() != null
              && event.target().id() == ghost
              && (event.kind() == Event.Kind.GRABBED || !event.actor().ordnance().isEmpty());
      boolean searchedFor =
          event.kind() == Event.Kind.LOCATED || event.kind() == Event.Kind.NOTHING_FOUND;
      boolean researched = event.kind() == Event.Kind.RESEARCHED && event.actor().id() == ghost;
      return itsOrdnance
          || struck
          || researched
          || (searchedFor && event.actor().side() == SIDE.index());
    }
  }
}
