package hexfleet.terminal;

import hexfleet.client.Narrator;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ClockState;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.Signal;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.TableState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Tells what the server sends as it comes: readouts, reports, and what happens at the table. */
final class News {
  private static final int CATCH_UP = 12;

  private final Desk desk;
  private final Screen screen;
  private final List<BattleEvent> log = new ArrayList<>();
  private BattleState known;

  /** Begins with the snapshot that the client joined by. */
  News(Desk desk, Snapshot first) {
    this.desk = desk;
    this.screen = desk.screen;
    known = first.getState();
    log.addAll(Events.of(first));
  }

  void catchUp() {
    retell(CATCH_UP);
  }

  void hear(ServerMessage message) {
    switch (message.getKindCase()) {
      case SNAPSHOT -> {
        List<BattleEvent> latest = Events.of(message.getSnapshot());
        tell(
            latest.subList(
                log.isEmpty() ? 0 : latest.lastIndexOf(log.get(log.size() - 1)) + 1,
                latest.size()));
      }
      case DIFF -> tell(Events.of(message.getDiff()));
      case PAUSED -> screen.notice(message.getPaused().getReason());
      case SIGNAL -> {
        Signal signal = message.getSignal();
        if (signal.hasPing()) {
          screen.notice(
              desk.scene().seatNames(1 << signal.getSeat())
                  + " points at "
                  + Text.place(signal.getPing().getQ(), signal.getPing().getR())
                  + ".");
        }
      }
      case OUTAGE -> {
        String why = message.getOutage().getMessage();
        screen.problem(why.isEmpty() ? "Play has resumed." : why);
      }
      default -> {}
    }
  }

  void retell(int count) {
    narrate(log.subList(Math.max(0, log.size() - count), log.size()));
  }

  /** Such as "27 s on the clock", or empty without one. The time is asked of the server. */
  String clock() throws IOException {
    ClockState clock = desk.client.state().getClock();
    if (clock.hasPausedWith()) {
      return "clock paused";
    }
    if (clock.getDeadline() == 0) {
      return "";
    }
    ClientMessage ping = ClientMessage.newBuilder().setPing(Nothing.getDefaultInstance()).build();
    long now = desk.client.request(ping).getPlayTime();
    return Math.max(0, clock.getDeadline() - now) / 1000 + " s on the clock";
  }

  private void tell(List<BattleEvent> events) {
    log.addAll(events);
    narrate(events);
    Scene scene = desk.scene();
    BattleState now = scene.state();
    for (int seat = 0;
        seat < Math.min(scene.seats().size(), known.getSeats().getSeatsCount());
        seat++) {
      seatNews(known.getSeats().getSeats(seat), scene.seats().get(seat), seat);
    }
    if (now.getMustering() && (known.getAwaited() & ~now.getAwaited()) != 0) {
      screen.notice("Ready: " + scene.seatNames(known.getAwaited() & ~now.getAwaited()) + ".");
    }
    offerNews(scene, "pause", TableState::getPauseOffers);
    offerNews(scene, "draw", TableState::getDrawOffers);
    offerNews(scene, "rematch", TableState::getRematchOffers);
    declineNews(scene, "pause", TableState::getPauseDeclined);
    declineNews(scene, "draw", TableState::getDrawDeclined);
    declineNews(scene, "rematch", TableState::getRematchDeclined);
    if (now.getClock().getResuming() && !known.getClock().getResuming()) {
      screen.notice("The clock stays paused for a while, until everyone is back.");
    }
    int unready = now.getAwaited() & ~known.getAwaited();
    if (now.getMustering() && unready != 0 && known.getSeats().equals(now.getSeats())) {
      screen.notice("No longer ready: " + scene.seatNames(unready) + ".");
    }
    if (known.getClock().hasPausedWith() != now.getClock().hasPausedWith() && !now.hasResult()) {
      screen.notice(
          now.getClock().hasPausedWith()
              ? "The clock is paused. Any player may resume it."
              : "The clock runs again.");
    }
    known = now;
  }

  private void narrate(List<BattleEvent> events) {
    Narrator narrator = new Narrator(desk.client.state(), desk.scene().side(), Text::plain);
    for (BattleEvent event : events) {
      screen.readout(narrator.readout(event));
      narrator.report(event).ifPresent(report -> screen.print(Screen.Kind.REPORT, report));
    }
  }

  private void seatNews(SeatState was, SeatState is, int index) {
    String name = is.getName();
    if (!was.getName().equals(name)) {
      screen.notice(
          "Seat " + (index + 1) + (name.isEmpty() ? " is open." : " is taken by " + name + "."));
    } else if (is.getConceded() && !was.getConceded()) {
      screen.notice(name + " has conceded.");
    } else if (is.getStandIn() != was.getStandIn()) {
      screen.notice(
          is.getStandIn() ? "A bot stands in for " + name + "." : name + " is in command again.");
    } else if (is.getMissed() > was.getMissed()) {
      screen.problem(name + " ran out of time, so standing orders were kept.");
    } else if (is.getConnected() != was.getConnected()) {
      screen.notice(name + (is.getConnected() ? " is here." : " is away."));
    }
  }

  private void declineNews(Scene scene, String kind, Function<TableState, Integer> declined) {
    int seats = declined.apply(scene.state().getTable()) & ~declined.apply(known.getTable());
    if (seats != 0) {
      screen.notice("The " + kind + " is declined by " + scene.seatNames(seats) + ".");
    }
  }

  private void offerNews(Scene scene, String kind, Function<TableState, Integer> offers) {
    int made = offers.apply(scene.state().getTable()) & ~offers.apply(known.getTable());
    Seated own = scene.seat();
    if (made != 0) {
      boolean mayAccept =
          own != null && (offers.apply(scene.state().getTable()) & 1 << own.getSeat()) == 0;
      screen.notice(
          "A "
              + kind
              + " is offered by "
              + scene.seatNames(made)
              + "."
              + (mayAccept ? " To accept, type: " + kind : ""));
    }
  }
}
