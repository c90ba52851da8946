package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import hexfleet.rules.state.Result;
import java.util.List;

/** Time-outs, absence and resigning (§12.4). For the room's thread only. */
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
    concede(seat, Result.Reason.RESIGNATION);
  }

  /** For a player who can never come back. */
  void forfeit(Seat seat) {
    if (isContender(seat)) {
      concede(seat, Result.Reason.FORFEIT);
    }
  }

  private void concede(Seat seat, Result.Reason reason) {
    seat.conceded = true;
    seat.standIn = true;
    if (!hasMate(seat)) {
      concedeSide(seat);
    }
    afterConcessions(reason);
  }

  /** A rated battle that is given up or drawn before any shot or score is aborted instead. */
  void end(List<Integer> winners, Result.Reason reason) {
    if (table().settings().getRated()
        && !match.isContested()
        && reason != Result.Reason.ABANDONED) {
      match.end(List.of(), Result.Reason.ABORTED);
    } else {
      match.end(winners, reason);
    }
  }

  /** The seats of players who still have ships, whether there or not. */
  int contenders() {
    return table().mask(this::isContender);
  }

  /** Those of them who are giving their own orders. */
  int playing() {
    return table().mask(seat -> isContender(seat) && !seat.standIn);
  }

  /** Whether anyone on the seat's side is giving their own orders. */
  boolean hasMate(Seat seat) {
    return (playing() & seatsOf(seat.audience.index())) != 0;
  }

  boolean hasSideOfBots() {
    return sidesLeft().stream().anyMatch(side -> (contenders() & seatsOf(side)) == 0);
  }

  void refuseUnlessPlaying(Seat seat) throws Rejected {
    match.refuseUnlessInPlay();
    if (!isContender(seat)) {
      throw Match.notPlaying();
    }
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
    List<Integer> left = sidesLeft();
    if (left.size() < 2) {
      end(left, left.isEmpty() ? Result.Reason.ABANDONED : reason);
    } else {
      match.askBots();
    }
  }

  private List<Integer> sidesLeft() {
    return table().seats().stream()
        .filter(match::commands)
        .map(seat -> seat.audience.index())
        .distinct()
        .toList();
  }

  private boolean isContender(Seat seat) {
    return seat.player != null && !seat.conceded && match.commands(seat);
  }

  private int seatsOf(int side) {
    return table().mask(seat -> seat.audience.index() == side);
  }

  private Table table() {
    return match.table;
  }
}
