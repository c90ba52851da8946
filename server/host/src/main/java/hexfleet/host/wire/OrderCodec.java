package hexfleet.host.wire;

import hexfleet.protocol.messages.FireOrder;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.SpecialOrder;
import hexfleet.protocol.messages.StandingOrders;
import hexfleet.protocol.messages.WeaponMode;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.ship.Mode;
import hexfleet.rules.ship.Special;
import hexfleet.rules.ship.Standing;
import hexfleet.rules.ship.Turn;
import hexfleet.rules.state.Action;
import hexfleet.rules.state.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Orders to and from messages, in one audience's ids. */
record OrderCodec(IntUnaryOperator numberOf, IntUnaryOperator idOf) {
  private static final int MAX_TASK_LENGTH = 16;

  static final Twins<Mode, WeaponMode> MODES =
      new Twins<>(Mode.class, WeaponMode.class, "WEAPON_MODE_");
  static final Twins<Special, SpecialOrder> SPECIALS =
      new Twins<>(Special.class, SpecialOrder.class, "SPECIAL_ORDER_");

  OrderCodec(Numbering numbering) {
    this(numbering::numberOf, numbering::idOf);
  }

  Sheet read(List<ShipOrders> ships) throws Rejected {
    List<Sheet.Orders> orders = new ArrayList<>();
    for (ShipOrders ship : ships) {
      // Weapons that take no task ignore it, and it would be stored with the sheet.
      if (ship.getFireList().stream()
          .anyMatch(order -> order.getTask().length() > MAX_TASK_LENGTH)) {
        throw Rejected.unknownValue("task");
      }
      orders.add(
          new Sheet.Orders(
              idOf.applyAsInt(ship.getShip()),
              ship.hasStanding() ? read(ship.getStanding()) : null,
              ship.getFireList().stream().map(this::read).toList()));
    }
    return new Sheet(orders);
  }

  List<ShipOrders> write(Sheet sheet) {
    List<ShipOrders> ships = new ArrayList<>();
    for (Sheet.Orders orders : sheet.ships()) {
      ShipOrders.Builder ship = ShipOrders.newBuilder().setShip(numberOf.applyAsInt(orders.ship()));
      Optional.ofNullable(orders.standing()).map(this::write).ifPresent(ship::setStanding);
      orders.fire().forEach(action -> ship.addFire(write(action)));
      ships.add(ship.build());
    }
    return ships;
  }

  StandingOrders write(Standing standing) {
    StandingOrders.Builder message =
        StandingOrders.newBuilder()
            .setTarget(numberOf.applyAsInt(standing.target()))
            .setSpeed(standing.speed())
            .setSpecial(SPECIALS.write(standing.special()))
            .setJump(standing.jump());
    standing.modes().forEach(mode -> message.addModes(MODES.write(mode)));
    standing
        .turns()
        .forEach(
            turn ->
                message.addTurnsBuilder().setSteps(turn.steps()).setAfterHexes(turn.afterHexes()));
    return message.build();
  }

  FireOrder write(Action action) {
    return FireOrder.newBuilder()
        .setSystem(action.system())
        .setTarget(numberOf.applyAsInt(action.target()))
        .setHeading(action.heading())
        .setSpread(action.spread())
        .setArmed(action.armed())
        .setTask(action.task())
        .build();
  }

  /** Names the ship at fault by the number that the sheet gave it, which may be a made-up one. */
  Refusal write(Refused refused, List<ShipOrders> ships) {
    Refusal.Builder refusal =
        Refusal.newBuilder()
            .setCode(refused.code())
            .setRule(refused.rule())
            .setMessage(refused.getMessage());
    ships.stream()
        .map(ShipOrders::getShip)
        .filter(number -> idOf.applyAsInt(number) == refused.ship())
        .findFirst()
        .ifPresent(refusal::setShip);
    refused.action().ifPresent(refusal::setFire);
    return refusal.build();
  }

  Standing read(StandingOrders standing) throws Rejected {
    List<Mode> modes = new ArrayList<>();
    for (WeaponMode mode : standing.getModesList()) {
      modes.add(MODES.read(mode));
    }
    return new Standing(
        idOf.applyAsInt(standing.getTarget()),
        List.copyOf(modes),
        standing.getTurnsList().stream()
            .map(turn -> new Turn(turn.getSteps(), turn.getAfterHexes()))
            .toList(),
        standing.getSpeed(),
        SPECIALS.read(standing.getSpecial()),
        standing.getJump());
  }

  private Action read(FireOrder order) {
    return new Action(
        order.getSystem(),
        idOf.applyAsInt(order.getTarget()),
        order.getHeading(),
        order.getSpread(),
        order.getArmed(),
        order.getTask());
  }
}
