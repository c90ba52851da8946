package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.Offer;
import hexfleet.protocol.messages.Player;
import hexfleet.rules.state.Result;
import java.util.List;

/**
 * Pauses, draws and rematches: who has a say in each, and when it takes effect (§12.4). For the
 * room's thread only.
 */
record Agreements(Match match, Referee referee, Rematch rematch) {
  /** The player is as they are now. Nothing takes effect before {@link #settle}. */
  void take(Seat seat, Player player, Offer offer) throws Rejected {
    Vote vote =
        switch (offer.getKind()) {
          case PAUSE -> match.offers.pause;
          case DRAW -> match.offers.draw;
          case REMATCH -> match.offers.rematch;
          case UNRECOGNIZED -> throw Rejected.unknownValue("offer");
        };
    if (offer.getKind() != Offer.Kind.REMATCH) {
      referee.refuseUnlessPlaying(seat);
    } else if (!match.isOver()) {
      throw new Rejected("not-over", "The battle is not over.");
    }
    if (offer.getWithdrawn()) {
      vote.withdraw(seat);
    } else {
      refuseIfImpossible(offer.getKind());
      vote.offer(seat);
      if (match.isOver()) {
        rematch.enter(seat, player);
      }
    }
  }

  void resume(Seat seat) throws Rejected {
    referee.refuseUnlessPlaying(seat);
    match.timekeeper.askToResume();
  }

  /** Works every offer and wait out again from who is there. It follows each change to a match. */
  void settle() {
    if (match.isOver()) {
      settleRematch();
    } else if (match.hasBegun()) {
      settlePause();
      settleDraw();
    }
  }

  private void refuseIfImpossible(Offer.Kind kind) throws Rejected {
    if (kind == Offer.Kind.PAUSE) {
      match.timekeeper.refuseUnlessPausable();
    } else if (kind == Offer.Kind.DRAW && referee.hasSideOfBots()) {
      throw new Rejected("bots-fight-on", "A bot never agrees to a draw.");
    } else if (kind == Offer.Kind.REMATCH && !rematch.isAgreed() && !hasOpponentsForRematch()) {
      throw new Rejected("players-left", "The other players have left.");
    }
  }

  private void settlePause() {
    Vote vote = match.offers.pause;
    if (vote.offered() != 0) {
      vote.keepOnly(referee.contenders());
      if (vote.isAgreedBy(referee.playing() & connected())) {
        vote.reset();
        match.timekeeper.pause();
      }
    }
    if (match.timekeeper.isResuming() && (referee.playing() & ~connected()) == 0) {
      match.timekeeper.resume();
    }
  }

  private void settleDraw() {
    Vote vote = match.offers.draw;
    if (vote.offered() != 0) {
      vote.keepOnly(referee.hasSideOfBots() ? 0 : referee.contenders());
      // Team-mates speak for an absent player, but nobody agrees a draw for a side that is absent.
      int voters =
          referee.playing()
              | (referee.contenders() & match.table.mask(seat -> !referee.hasMate(seat)));
      if (vote.isAgreedBy(voters)) {
        referee.end(List.of(), Result.Reason.AGREEMENT);
      }
    }
  }

  private void settleRematch() {
    Vote vote = match.offers.rematch;
    vote.keepOnly(hasOpponentsForRematch() ? connected() : 0);
    if (vote.isAgreedBy(connected())) {
      rematch.open();
    }
  }

  private boolean hasOpponentsForRematch() {
    int players = Integer.bitCount(match.table.mask(seat -> seat.player != null));
    return Integer.bitCount(connected()) >= Math.min(players, 2);
  }

  private int connected() {
    return match.table.mask(seat -> seat.client().isPresent());
  }
}
