package hexfleet.host.replay;

import hexfleet.host.wire.BattleCodec;
import hexfleet.host.wire.Diff;
import hexfleet.host.wire.Feed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.StoredBattle;
import hexfleet.rules.map.Moment;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Setup;
import hexfleet.rules.view.View;
import hexfleet.rules.view.Views;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** What spectators are sent at a table that shows them everything two rounds late (§4.7). */
public final class LateFeed {
  private static final int ROUNDS = 2;

  private final Feed feed;
  private final Deque<PhaseResolved> held = new ArrayDeque<>();

  public LateFeed(Setup setup) {
    feed = Chronicle.emptyFeed(setup, Audience.LATE);
  }

  public Feed feed() {
    return feed;
  }

  /**
   * Takes the phases that led to this battle, and gives the diffs of those that are now old enough.
   */
  public List<Diff> follow(List<PhaseResolved> phases, Battle battle, BattleState table) {
    held.addAll(phases);
    List<Diff> diffs = new ArrayList<>();
    while (!held.isEmpty()
        && (battle.isOver() || isOld(held.element().getBattle(), battle.now()))) {
      PhaseResolved phase = held.remove();
      try {
        View view = Views.of(BattleCodec.read(phase.getBattle(), battle), Audience.LATE);
        diffs.add(
            feed.follow(
                view, Chronicle.recordsOf(Audience.ALL_SEEING, List.of(phase)).get(0), table));
      } catch (Rejected e) {
        throw new IllegalStateException("A stored phase cannot be read back", e);
      }
    }
    return diffs;
  }

  private static boolean isOld(StoredBattle then, Moment now) {
    int age = now.round() - then.getRound();
    return age > ROUNDS || (age == ROUNDS && then.getPhase() <= now.phase());
  }
}
