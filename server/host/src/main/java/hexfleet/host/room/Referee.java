package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.Offer;
import hexfleet.rules.state.Result;
import java.util.List;

/** Time-outs, absence, resigning, pauses and draws (§12.4). For the room's thread only. */
record Referee(Match match) {
  private static final int MISSES_TO_BE_ABSENT = 3;

  void timeOut() {
    if (match.timekeeper.isPaused()) {
      match.timekeeper.resume();
      return;
    }
    List<Seat> late =
        table().seats().stream()
            .filter(seat -> match.awaits(seat) && !seat.isPlayedByBot())
            .toList();
    late.forEach(seat -> seat.missed = seat.commitment.hasDraft() ? 0 : seat.missed + 1);
    int allowed = match.timekeeper.hasClock() ? MISSES_TO_BE_ABSENT : 1;
    List<Seat> absent = late.stream().filter(seat -> seat.missed >= allowed).toList();
    late.stream().filter(seat -> !absent.contains(seat)).forEach(match::playDraft);
    absent.forEach(seat -> seat.standIn = true);
    if (!absent.isEmpty() && playing() == 0) {
      // Those who left earlier go too, or being the first to leave would win.
      table().seats().stream().filter(this::isContender).toList().forEach(this::concedeSide);
    } else if (!table().settings().getStandIns()) {
      absent.stream().filter(seat -> !hasMate(seat)).forEach(this::concedeSide);
    }
    afterConcessions(Result.Reason.FORFEIT);
  }

  void resign(Seat seat) throws Rejected {
    refuseUnlessPlaying(seat);
    seat.conceded = true;
    seat.standIn = true;
    if (!hasMate(seat)) {
      concedeSide(seat);
    }
    afterConcessions(Result.Reason.RESIGNATION);
  }

  /** Of a pause or a draw. */
  void offer(Seat seat, Offer offer) throws Rejected {
    refuseUnlessPlaying(seat);
    boolean pause = offer.getKind() == Offer.Kind.PAUSE;
    if (pause && !match.timekeeper.hasClock()) {
      throw new Rejected("no-clock", "This battle has no clock to pause.");
    }
    if (pause && !offer.getWithdrawn()) {
      match.timekeeper.refuseIfOutOfPauses();
    }
    int needed = pause ? playing() | seat.bit() : table().mask(this::isContender);
    if (!pause
        && !offer.getWithdrawn()
        && contenders().stream().anyMatch(side -> (needed & seatsOf(side)) == 0)) {
      throw new Rejected("bots-fight-on", "A bot never agrees to a draw.");
    }
    match.offers.take(seat, offer);
    if (match.offers.isAgreed(offer.getKind(), needed)) {
      match.offers.lapse(offer.getKind());
      if (!pause) {
        match.end(List.of(), Result.Reason.AGREEMENT);
      } else if (!match.timekeeper.isPaused()) {
        match.timekeeper.pause();
      }
    }
  }

  void resume(Seat seat) throws Rejected {
    refuseUnlessPlaying(seat);
    match.timekeeper.resume();
  }

  private void concedeSide(Seat loser) {
    for (Seat seat : table().seats()) {
      if (seat.audience.equals(loser.audience)) {
        seat.conceded = true;
        seat.standIn = false;
      }
    }
  }

  private void afterConcessions(Result.Reason reason) {
    List<Integer> left = contenders();
    if (left.size() < 2) {
      match.end(left, left.isEmpty() ? Result.Reason.ABANDONED : reason);
    } else {
      match.askBots();
    }
  }

  private List<Integer> contenders() {
    return table().seats().stream()
        .filter(match::commands)
        .map(seat -> seat.audience.index())
        .distinct()
        .toList();
  }

  /** A player who still has ships, whether there or not. */
  private boolean isContender(Seat seat) {
    return seat.player != null && !seat.conceded && match.commands(seat);
  }

  /** Those of them who are giving their own orders. */
  private int playing() {
    return table().mask(seat -> isContender(seat) && !seat.standIn);
  }

  private boolean hasMate(Seat seat) {
    return (playing() & seatsOf(seat.audience.index())) != 0;
  }

  private int seatsOf(int side) {
    return table().mask(seat -> seat.audience.index() == side);
  }

  private void refuseUnlessPlaying(Seat seat) throws Rejected {
    match.refuseUnlessInPlay();
    if (!isContender(seat)) {
      throw Match.notPlaying();
    }
  }

  private Table table() {
    return match.table;
  }
}
