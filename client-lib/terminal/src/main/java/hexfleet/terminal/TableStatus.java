package hexfleet.terminal;

import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.BattleSetup;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.TableSettings;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints the scenario, the seats and the result. */
final class TableStatus {
  private final Desk desk;
  private final Screen screen;

  TableStatus(Desk desk) {
    this.desk = desk;
    this.screen = desk.screen;
  }

  void briefing() {
    Scene scene = desk.scene();
    BattleSetup setup = scene.state().getSetup();
    TableSettings terms = scene.state().getTable().getSettings();
    screen.heading(setup.getName());
    if (!setup.getDescription().isEmpty()) {
      screen.detail(setup.getDescription());
    }
    for (int side = 0; side < setup.getSidesCount(); side++) {
      if (!setup.getSides(side).getGoal().isEmpty()) {
        screen.detail(scene.sideName(side) + ": " + setup.getSides(side).getGoal());
      }
    }
    screen.detail(
        Text.joined(
                ", ",
                setup.getRoundLimit() + " rounds",
                setup.getFog() ? "fog of war" : "",
                String.join(", ", setup.getOptionsList()),
                terms.getClock() == TableSettings.Clock.NONE
                    ? "no clock"
                    : Text.word(terms.getClock()) + " clock",
                terms.getPoints() == 0 ? "" : terms.getPoints() + " points a side",
                terms.getFreeDeployment() ? "free deployment" : "",
                terms.getOwnDesigns() ? "own designs allowed" : "",
                terms.getRated() ? "rated" : "",
                terms.getDelayedView() ? "spectators see everything two rounds late" : "",
                terms.getStandIns() ? "bots stand in for the absent" : "")
            + ".");
  }

  void seats() {
    Scene scene = desk.scene();
    screen.table(
        IntStream.range(0, scene.seats().size()).mapToObj(seat -> row(scene, seat)).toList());
    if (scene.state().getSpectators() > 0) {
      screen.detail(scene.state().getSpectators() + " watching.");
    }
  }

  void invite() {
    if (desk.client.seat().hasInvite() && desk.client.state().getMustering()) {
      screen.notice("To take a seat:");
      screen.link(desk.link(desk.client.seat().getInvite().getCode(), false));
    }
    screen.notice("To watch:");
    screen.link(desk.link("", true));
  }

  void result() {
    Scene scene = desk.scene();
    BattleResult result = scene.state().getResult();
    String outcome =
        !result.hasWinner()
            ? "Nobody wins"
            : (scene.side().isEmpty()
                    ? ""
                    : scene.side().getAsInt() == result.getWinner() ? "Victory. " : "Defeat. ")
                + "The winner is "
                + scene.sideName(result.getWinner());
    screen.heading(outcome + " (" + Text.word(result.getReason()).replace('-', ' ') + ").");
    if (result.getReason() == BattleResult.Reason.ABORTED) {
      screen.detail("It ended before any shot or score, so it has no result.");
    } else if (result.getReason() == BattleResult.Reason.ROUND_LIMIT) {
      for (int side = 0; side < result.getCentreBonusesCount(); side++) {
        screen.detail(scene.sideName(side) + score(result, side));
      }
    }
    new Status(desk).ships();
    if (desk.client.diceCheckOut()) {
      screen.notice("The dice are those that the server promised.");
    } else if (scene.state().getDice().getValuesCount() > 0) {
      screen.problem("The dice do not match what the server promised.");
    }
  }

  private static String score(BattleResult result, int side) {
    float share = result.getLossShares(side);
    float bonus = result.getCentreBonuses(side);
    return String.format(
        Locale.ROOT,
        ": %.1f%% of its points lost, less %.0f for holding the centre: score %.1f.",
        share + bonus,
        bonus,
        share);
  }

  private static List<String> row(Scene scene, int index) {
    SeatState seat = scene.seats().get(index);
    BattleState state = scene.state();
    boolean open = seat.getName().isEmpty();
    boolean awaited = (state.getAwaited() & 1 << index) != 0;
    Seated own = scene.seat();
    return List.of(
        Integer.toString(index + 1),
        scene.sideName(seat.getSide()),
        open ? "-" : seat.getName(),
        open
            ? "open"
            : Text.joined(
                ", ",
                own != null && own.getSeat() == index ? "you" : "",
                seat.getBot() ? "bot" : "",
                seat.getRating() == 0
                    ? ""
                    : "rated " + seat.getRating() + (seat.getProvisional() ? "?" : ""),
                state.getMustering() ? (awaited ? "not ready" : "ready") : awaited ? "awaited" : "",
                seat.getConnected() || seat.getPlayer().isEmpty() ? "" : "away",
                seat.getConceded() ? "conceded" : "",
                seat.getStandIn() ? "a bot stands in" : "",
                seat.getTrouble()));
  }
}
