package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.StoredVote;
import java.util.Map;
import java.util.TreeMap;

/** The seats' offers of one kind, and the limits on repeating them. Masks have a bit a seat. */
final class Vote {
  private static final int MAX_PROPOSALS = 5;

  /** Each change is stored, so even accepting and withdrawing must have an end. */
  private static final int MAX_ACCEPTANCES = 50;

  private final Map<Integer, Integer> made = new TreeMap<>();
  private int offered;
  private int declinedBy;
  private int turnedDown;

  int offered() {
    return offered;
  }

  int declinedBy() {
    return declinedBy;
  }

  void offer(Seat seat) throws Rejected {
    if ((offered & seat.bit()) != 0) {
      return;
    }
    if (offered == 0 && (turnedDown & seat.bit()) != 0) {
      throw new Rejected("offer-declined", "Your offer was declined. You cannot repeat it yet.");
    }
    if (made.getOrDefault(seat.index, 0) >= (offered == 0 ? MAX_PROPOSALS : MAX_ACCEPTANCES)) {
      throw new Rejected("too-many-offers", "You have made that offer too often in this battle.");
    }
    made.merge(seat.index, 1, Integer::sum);
    offered |= seat.bit();
    declinedBy = 0;
  }

  /** To withdraw an offer that the seat never made is to decline the others'. */
  void withdraw(Seat seat) {
    if ((offered & seat.bit()) != 0) {
      offered &= ~seat.bit();
    } else if (offered != 0) {
      turnedDown |= offered;
      declinedBy = seat.bit();
      offered = 0;
    }
  }

  /** The offers of all other seats lapse. */
  void keepOnly(int seats) {
    offered &= seats;
  }

  boolean isAgreedBy(int voters) {
    return offered != 0 && (offered & voters) == voters;
  }

  /** At the start of a round. */
  void lapse() {
    offered = 0;
    declinedBy = 0;
    turnedDown = 0;
  }

  /** Once the offer has taken effect. */
  void reset() {
    lapse();
    made.clear();
  }

  boolean isUnused() {
    return made.isEmpty();
  }

  StoredVote stored() {
    return StoredVote.newBuilder()
        .setOffered(offered)
        .setDeclinedBy(declinedBy)
        .setTurnedDown(turnedDown)
        .putAllMade(made)
        .build();
  }

  void restore(StoredVote stored) {
    offered = stored.getOffered();
    declinedBy = stored.getDeclinedBy();
    turnedDown = stored.getTurnedDown();
    made.putAll(stored.getMadeMap());
  }
}
