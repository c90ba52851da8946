package hexfleet.host.room;

import hexfleet.protocol.messages.Conduct;
import hexfleet.protocol.messages.TableState;

/** What the seats have offered each other. {@link Agreements} says when an offer takes effect. */
final class Offers {
  final Vote pause = new Vote();
  final Vote draw = new Vote();

  /** It is not stored, since it lapses when its players leave. */
  final Vote rematch = new Vote();

  /** The battle that a rematch became, or empty. */
  String nextBattle = "";

  void lapseWithRound() {
    pause.lapse();
    draw.lapse();
  }

  void tell(TableState.Builder state) {
    state
        .setPauseOffers(pause.offered())
        .setPauseDeclined(pause.declinedBy())
        .setDrawOffers(draw.offered())
        .setDrawDeclined(draw.declinedBy())
        .setRematchOffers(rematch.offered())
        .setRematchDeclined(rematch.declinedBy())
        .setRematch(nextBattle);
  }

  void store(Conduct.Builder conduct) {
    if (!pause.isUnused()) {
      conduct.setPause(pause.stored());
    }
    if (!draw.isUnused()) {
      conduct.setDraw(draw.stored());
    }
  }

  void restore(Conduct conduct) {
    pause.restore(conduct.getPause());
    draw.restore(conduct.getDraw());
  }
}
