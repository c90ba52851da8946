package hexfleet.host.room;

import hexfleet.protocol.messages.Offer;
import hexfleet.protocol.messages.TableState;
import java.util.EnumMap;
import java.util.Map;

/** What the seats have offered each other. None of it is stored until all agree. */
final class Offers {
  private final Map<Offer.Kind, Integer> masks = new EnumMap<>(Offer.Kind.class);

  /** The battle that a rematch became, or empty. */
  String rematch = "";

  int mask(Offer.Kind kind) {
    return masks.getOrDefault(kind, 0);
  }

  /** To withdraw an offer that the seat never made is to turn the others down. */
  void take(Seat seat, Offer offer) {
    int mask = mask(offer.getKind());
    boolean declines = offer.getWithdrawn() && (mask & seat.bit()) == 0;
    masks.put(
        offer.getKind(),
        declines ? 0 : offer.getWithdrawn() ? mask & ~seat.bit() : mask | seat.bit());
  }

  boolean isAgreed(Offer.Kind kind, int needed) {
    return needed != 0 && (mask(kind) & needed) == needed;
  }

  boolean concernRematch() {
    return mask(Offer.Kind.REMATCH) != 0 || !rematch.isEmpty();
  }

  void lapse(Offer.Kind kind) {
    masks.remove(kind);
  }

  void lapseAll() {
    masks.clear();
  }

  void tell(TableState.Builder state) {
    state
        .setPauseOffers(mask(Offer.Kind.PAUSE))
        .setDrawOffers(mask(Offer.Kind.DRAW))
        .setRematchOffers(mask(Offer.Kind.REMATCH))
        .setRematch(rematch);
  }
}
