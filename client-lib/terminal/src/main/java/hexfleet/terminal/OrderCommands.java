package hexfleet.terminal;

import static hexfleet.terminal.Command.Topic.ORDERS;
import static hexfleet.terminal.Command.first;

import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.FireChoice;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.SpecialOrder;
import hexfleet.protocol.messages.StandingOrders;
import hexfleet.protocol.messages.TurnOrder;
import hexfleet.protocol.messages.Until;
import hexfleet.protocol.messages.WeaponMode;
import hexfleet.protocol.messages.WeaponPreview;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writing and committing a sheet. Each order is for the ship in focus. */
final class OrderCommands {
  private static final List<WeaponMode> MODES =
      List.of(
          WeaponMode.WEAPON_MODE_HOLD,
          WeaponMode.WEAPON_MODE_AT_WILL,
          WeaponMode.WEAPON_MODE_GUARD);
  private static final List<SpecialOrder> SPECIALS =
      Stream.of(SpecialOrder.values())
          .filter(special -> special != SpecialOrder.UNRECOGNIZED)
          .toList();
  private static final List<String> UNTILS = List.of("phase", "contact", "round");

  private final Desk desk;

  OrderCommands(Desk desk) {
    this.desk = desk;
  }

  List<Command> all() {
    return List.of(
        new Command(
            ORDERS,
            "fire WEAPON [AT]",
            "Orders a shot in this phase: the best, or at a target. A launcher also takes a heading, a torpedo bay \"spread N\" and \"armed\", and a hyperdrive plot, question or research. aim lists them all.",
            this::fire,
            Shots::complete),
        new Command(
            ORDERS,
            "cancel WEAPON",
            "Takes back its shots.",
            this::cancel,
            first(Scene::weaponWords)),
        new Command(
            ORDERS,
            "mode WEAPON|all MODE",
            "hold, at-will or guard, until changed.",
            this::mode,
            (scene, before) ->
                before.isEmpty()
                    ? Stream.concat(Stream.of("all"), scene.weaponWords().stream()).toList()
                    : MODES.stream().map(Text::word).toList()),
        new Command(
            ORDERS,
            "target SHIP|none",
            "The enemy that weapons at will prefer.",
            this::target,
            first(scene -> scene.wordsFor(scene.ships()))),
        new Command(
            ORDERS,
            "speed HEXES",
            "For the next round.",
            words -> stand(words, standing().setSpeed(words.number("speed")))),
        new Command(
            ORDERS,
            "turn SIDE DEGREES [after HEXES]",
            "Plots a turn to port or starboard, after any already plotted.",
            this::turn,
            (scene, before) ->
                before.isEmpty()
                    ? List.of("port", "starboard")
                    : before.size() == 1
                        ? List.of("15", "30", "45", "60", "75", "90")
                        : List.of("after")),
        new Command(
            ORDERS,
            "straight [TURN]",
            "Drops the plotted turns, or the one with this number.",
            this::straight),
        new Command(
            ORDERS,
            "special ORDER",
            "full-ahead, lock-on, come-about or none, for the next round.",
            words -> stand(words, standing().setSpecial(words.constant("special order", SPECIALS))),
            first(scene -> SPECIALS.stream().map(Text::word).toList())),
        new Command(
            ORDERS,
            "jump [no]",
            "Jumps out as soon as that is legal.",
            words -> stand(words, standing().setJump(!words.take("no"))),
            first("no")),
        Command.plain(
            ORDERS,
            "undo",
            "Takes back the last order.",
            () -> {
              sayIfWithdrawn(desk.draft.undo());
              new Status(desk).orders();
            }),
        new Command(
            ORDERS,
            "commit [phase|contact|round]",
            "Sends the sheet. You are asked again in the next phase, on contact (the default) or in the next round.",
            this::commit,
            first(scene -> UNTILS)),
        Command.plain(
            ORDERS,
            "withdraw",
            "Takes back a committed sheet.",
            () -> {
              desk.draft.withdraw();
              sayIfWithdrawn(true);
            }));
  }

  private void fire(Words words) throws IOException, Mistake {
    ShipState ship = desk.commanded();
    Scene.Weapon weapon = desk.weapon(words);
    WeaponPreview preview = Shots.of(desk.preview(), weapon);
    FireChoice choice = Shots.choose(desk.scene(), weapon, preview, words);
    ShipOrders.Builder orders = desk.draft.of(ship).toBuilder();
    int[] given =
        IntStream.range(0, orders.getFireCount())
            .filter(index -> orders.getFire(index).getSystem() == weapon.system())
            .toArray();
    if (given.length < Math.max(1, preview.getShots())) {
      orders.addFire(choice.getOrder());
    } else {
      orders.setFire(given[given.length - 1], choice.getOrder());
    }
    change(orders);
    desk.screen.detail(
        Text.joined(
            ": ", weapon.card().getName(), choice.getLabel(), Shots.outlook(desk.scene(), choice)));
  }

  private void cancel(Words words) throws IOException, Mistake {
    ShipOrders orders = desk.draft.of(desk.commanded());
    Scene.Weapon weapon = desk.weapon(words);
    words.end();
    change(
        orders.toBuilder()
            .clearFire()
            .addAllFire(
                orders.getFireList().stream()
                    .filter(fire -> fire.getSystem() != weapon.system())
                    .toList()));
    desk.screen.detail(weapon.card().getName() + " has no order.");
  }

  private void mode(Words words) throws IOException, Mistake {
    StandingOrders.Builder standing = standing();
    boolean all = words.take("all");
    List<Scene.Weapon> named = all ? Scene.weapons(desk.commanded()) : List.of(desk.weapon(words));
    WeaponMode mode = words.constant("mode", MODES);
    words.end();
    List<Scene.Weapon> weapons =
        named.stream()
            .filter(weapon -> !all || weapon.card().getModesList().contains(mode))
            .toList();
    if (weapons.isEmpty()) {
      throw new Mistake("None of this ship's weapons has that mode.");
    }
    weapons.forEach(weapon -> standing.setModes(weapon.system(), mode));
    change(desk.draft.of(desk.commanded()).toBuilder().setStanding(standing));
    desk.screen.detail(
        weapons.stream().map(weapon -> weapon.card().getName()).collect(Collectors.joining(", "))
            + ": "
            + Text.word(mode));
  }

  private void target(Words words) throws IOException, Mistake {
    Scene scene = desk.scene();
    stand(
        words,
        standing()
            .setTarget(words.take("none") ? 0 : words.next("ship", scene.ships(), scene::names)));
  }

  private void turn(Words words) throws IOException, Mistake {
    StandingOrders.Builder standing = standing();
    int sign =
        words.next(
            "side",
            List.of(-1, 1),
            each -> each < 0 ? List.of("port", "left") : List.of("starboard", "right"));
    TurnOrder.Builder turn = TurnOrder.newBuilder().setSteps(sign * words.steps("angle"));
    stand(
        words,
        standing.addTurns(
            turn.setAfterHexes(words.take("after") ? words.number("number of hexes") : 0)));
  }

  private void straight(Words words) throws IOException, Mistake {
    StandingOrders.Builder standing = standing();
    stand(
        words,
        words.isEmpty()
            ? standing.clearTurns()
            : standing.removeTurns(words.index("turn", standing.getTurnsCount())));
  }

  private void commit(Words words) throws IOException, Mistake {
    Until until =
        switch (words.isEmpty() ? "contact" : words.oneOf("time", UNTILS)) {
          case "phase" -> Until.UNTIL_NEXT_PHASE;
          case "round" -> Until.UNTIL_ROUND_END;
          default -> Until.UNTIL_CONTACT;
        };
    words.end();
    desk.draft.commit(until);
    BattleState state = desk.client.state();
    if (!desk.client.isSheetDue() && !state.hasResult()) {
      desk.screen.notice(
          "Committed. Waiting for " + desk.scene().seatNames(state.getAwaited()) + ".");
    }
  }

  private StandingOrders.Builder standing() throws Mistake {
    return desk.draft.of(desk.commanded()).getStanding().toBuilder();
  }

  private void stand(Words words, StandingOrders.Builder standing) throws IOException, Mistake {
    words.end();
    ShipState ship = desk.commanded();
    change(desk.draft.of(ship).toBuilder().setStanding(standing));
    new Status(desk).helm(ship, desk.preview());
  }

  private void change(ShipOrders.Builder orders) throws IOException, Mistake {
    sayIfWithdrawn(desk.draft.change(orders.build()));
  }

  private void sayIfWithdrawn(boolean withdrawn) {
    if (withdrawn) {
      desk.screen.notice("Your sheet is withdrawn. Type commit to send it again.");
    }
  }
}
