package hexfleet.terminal;

import hexfleet.protocol.messages.FireOrder;
import hexfleet.protocol.messages.Location;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.ShipCard;
import hexfleet.protocol.messages.ShipPlan;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.SpecialOrder;
import hexfleet.protocol.messages.StandingOrders;
import hexfleet.protocol.messages.SystemCard;
import hexfleet.protocol.messages.SystemStates;
import hexfleet.protocol.messages.TurnOrder;
import hexfleet.protocol.messages.WeaponPreview;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Prints the ships and their orders. */
final class Status {
  private final Desk desk;
  private final Screen screen;

  Status(Desk desk) {
    this.desk = desk;
    this.screen = desk.screen;
  }

  void ships() {
    Scene scene = desk.scene();
    if (scene.isFogged()) {
      screen.detail(Scene.FOGGED);
    }
    if (scene.state().getShipsCount() == 0) {
      screen.detail("No ship is in sight yet.");
      return;
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("SHIP", "HP", "SHIELDS", "AT", "HEADING", "SPEED", "CLASS"));
    scene.state().getShipsList().stream()
        .sorted(Comparator.comparing(ShipState::getSide))
        .forEach(ship -> rows.add(row(scene, ship)));
    for (OrdnanceState piece : scene.state().getOrdnanceList()) {
      rows.add(
          List.of(
              scene.title(piece.getId()),
              "",
              "",
              piece.getAboard() ? "aboard" : Text.place(piece.getQ(), piece.getR()),
              piece.getAboard() ? "" : Text.compass(piece.getHeading()),
              "",
              Text.joined(
                  ", ",
                  "strength " + piece.getStrength(),
                  piece.getTarget() == 0 ? "" : "for " + scene.title(piece.getTarget()))));
    }
    for (Location found : scene.state().getLocated().getLocationsList()) {
      String place = Text.place(found.getHex().getQ(), found.getHex().getR());
      String when = "found R" + found.getRound() + " P" + found.getPhase();
      rows.add(List.of("Unseen ship", "", "", place, "", "", when));
    }
    screen.table(rows);
  }

  void ship(ShipState ship) throws IOException {
    Preview preview = desk.preview();
    ShipCard card = ship.getCard();
    screen.heading(
        desk.scene().title(ship.getId())
            + ", "
            + Text.joined(", ", card.getName(), condition(ship)));
    screen.detail(
        Text.joined(
            ", ",
            "HP " + ship.getHp() + "/" + card.getHp(),
            "hull " + ship.getHull() + "/" + card.getHull(),
            "shields " + ship.getShieldLevel() + "/" + card.getShieldLevels(),
            "armour "
                + card.getArmourList().stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining("/")),
            card.getScreens() == 0 ? "" : "screens " + card.getScreens(),
            card.getHolofield() == ShipCard.Holofield.NONE
                ? ""
                : Text.word(card.getHolofield()) + " holofield",
            ship.hasBridge() ? "power " + ship.getBridge().getPower() : "",
            ship.getBridge().getSpecial() == SpecialOrder.SPECIAL_ORDER_NONE
                ? ""
                : "under " + Text.word(ship.getBridge().getSpecial()),
            "top speed " + card.getTopSpeed(),
            "turns " + card.getTurnSteps() * Text.DEGREES_PER_STEP + "°"));
    screen.table(
        Scene.weapons(ship).stream().map(weapon -> weaponRow(ship, weapon, preview)).toList());
    for (int system = 0; system < ship.getSystems().getStatesCount(); system++) {
      if (card.getSystems(system).getControl() == SystemCard.Control.NONE
          && ship.getSystems().getStates(system) == SystemStates.State.BROKEN) {
        screen.problem(card.getSystems(system).getName() + " is broken.");
      }
    }
    plan(ship, preview)
        .map(ShipPlan::getHelm)
        .ifPresent(
            helm -> {
              screen.detail(
                  Text.joined(
                          ". ",
                          "Speed may be " + helm.getMinSpeed() + " to " + helm.getMaxSpeed(),
                          helm.getNote(),
                          helm.hasJumpMarksNeeded()
                              ? "Jump marks "
                                  + ship.getBridge().getJumpMarks()
                                  + "/"
                                  + helm.getJumpMarksNeeded()
                              : "")
                      + ".");
              helm(ship, preview);
              shots(ship, preview);
            });
  }

  void orders() throws IOException {
    Preview preview = desk.preview();
    for (ShipState ship : desk.client.ownShips()) {
      helm(ship, preview);
      shots(ship, preview);
    }
    if (desk.client.ownShips().isEmpty()) {
      screen.detail("You have no ship in play.");
    }
  }

  /** A ship's standing orders but for its weapons' modes, and any danger that they lead into. */
  void helm(ShipState ship, Preview preview) {
    Scene scene = desk.scene();
    StandingOrders standing = desk.draft.of(ship).getStanding();
    screen.detail(
        scene.title(ship.getId())
            + ": "
            + Text.joined(
                ", ",
                "speed " + nextSpeed(standing, plan(ship, preview)),
                standing.getTurnsCount() == 0
                    ? "straight on"
                    : standing.getTurnsList().stream()
                        .map(Status::turn)
                        .collect(Collectors.joining(", then ")),
                standing.getSpecial() == SpecialOrder.SPECIAL_ORDER_NONE
                    ? ""
                    : Text.word(standing.getSpecial()),
                standing.getTarget() == 0 ? "" : "target " + scene.title(standing.getTarget()),
                standing.getJump() ? "jump" : ""));
    hazard(ship, preview);
  }

  /** What a player should know before committing: dangers ahead, and held weapons with a shot. */
  void decisions() throws IOException {
    Preview preview = desk.preview();
    for (ShipState ship : desk.client.ownShips()) {
      hazard(ship, preview);
      for (int system : plan(ship, preview).map(ShipPlan::getDecisionsList).orElse(List.of())) {
        screen.notice(
            desk.scene().title(ship.getId())
                + ": "
                + ship.getCard().getSystems(system).getName()
                + " is held, and has a shot.");
      }
    }
  }

  private void hazard(ShipState ship, Preview preview) {
    plan(ship, preview).map(ShipPlan::getLaunchesList).orElse(List.of()).stream()
        .filter(launch -> !launch.getWarning().isEmpty())
        .forEach(
            launch ->
                screen.problem(
                    desk.scene().title(ship.getId())
                        + ": "
                        + launch.getLabel()
                        + ": "
                        + launch.getWarning()
                        + "."));
    plan(ship, preview)
        .map(ShipPlan::getHazard)
        .filter(hazard -> !hazard.isEmpty())
        .ifPresent(hazard -> screen.problem(desk.scene().title(ship.getId()) + ": " + hazard));
  }

  private void shots(ShipState ship, Preview preview) {
    desk.draft.of(ship).getFireList().forEach(order -> shot(ship, order, "ordered"));
    plan(ship, preview)
        .ifPresent(plan -> plan.getAtWillList().forEach(order -> shot(ship, order, "at will")));
  }

  private void shot(ShipState ship, FireOrder order, String why) {
    SystemCard weapon = ship.getCard().getSystems(order.getSystem());
    screen.detail(
        "  "
            + weapon.getName()
            + " > "
            + Shots.words(desk.scene(), weapon, order)
            + " ("
            + why
            + ")");
  }

  private List<String> weaponRow(ShipState ship, Scene.Weapon weapon, Preview preview) {
    int system = weapon.system();
    StandingOrders standing = desk.draft.of(ship).getStanding();
    String stores =
        preview.getWeaponsList().stream()
            .filter(each -> each.getSystem() == system)
            .map(Status::stores)
            .findFirst()
            .orElse("");
    return List.of(
        Integer.toString(weapon.number()),
        weapon.card().getName(),
        system < ship.getSystems().getStatesCount()
            ? Text.word(ship.getSystems().getStates(system))
            : "",
        system < standing.getModesCount() ? Text.word(standing.getModes(system)) : "",
        Text.joined(" · ", weapon.card().getSummary(), stores));
  }

  private static String stores(WeaponPreview weapon) {
    return weapon.getStatus().isEmpty() && weapon.hasAmmunition()
        ? weapon.getAmmunition() + " left"
        : weapon.getStatus();
  }

  private static int nextSpeed(StandingOrders standing, Optional<ShipPlan> plan) {
    return plan.filter(any -> standing.getSpecial() == SpecialOrder.SPECIAL_ORDER_FULL_AHEAD)
        .map(ahead -> ahead.getHelm().getFullAheadSpeed())
        .orElse(standing.getSpeed());
  }

  private static List<String> row(Scene scene, ShipState ship) {
    boolean placed = HexMap.isOnMap(ship);
    return List.of(
        scene.title(ship.getId()),
        ship.getHp() + "/" + ship.getCard().getHp(),
        ship.getShieldLevel() + "/" + ship.getCard().getShieldLevels(),
        placed ? Text.place(ship.getQ(), ship.getR()) : "",
        placed ? Text.compass(ship.getHeading()) : "",
        placed ? Integer.toString(ship.getSpeed()) : "",
        Text.joined(", ", ship.getCard().getName(), condition(ship)));
  }

  private static String condition(ShipState ship) {
    return switch (ship.getPresence()) {
      case SEEN -> ship.getHeld() > 0 ? "held by a claw" : "";
      case LISTED -> "unseen";
      case LAST_SEEN -> "last seen R" + ship.getSeenRound() + " P" + ship.getSeenPhase();
      default -> Text.word(ship.getPresence());
    };
  }

  private static String turn(TurnOrder turn) {
    return Math.abs(turn.getSteps()) * Text.DEGREES_PER_STEP
        + "° to "
        + (turn.getSteps() < 0 ? "port" : "starboard")
        + (turn.getAfterHexes() == 0 ? "" : " after " + turn.getAfterHexes());
  }

  private static Optional<ShipPlan> plan(ShipState ship, Preview preview) {
    return preview.getPlansList().stream()
        .filter(plan -> plan.getShip() == ship.getId())
        .findFirst();
  }
}
