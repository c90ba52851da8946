package hexfleet.host.replay;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.host.wire.BattleCodec;
import hexfleet.host.wire.Diff;
import hexfleet.host.wire.Feed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.AudienceRecord;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.StoredBattle;
import hexfleet.rules.map.Moment;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Setup;
import hexfleet.rules.view.Views;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** What spectators are sent at a table that shows them everything two rounds late (§4.7). */
public final class LateFeed {
  private static final int ROUNDS = 2;

  /** After a restart, the phases before these are left out of the spectators' log. */
  private static final int MOST_HELD = 2 * ROUNDS * Moment.PHASES;

  /** As little of a phase as the view needs. Its battle stays encoded, at a tenth of the size. */
  private record Held(Moment when, ByteString battle, AudienceRecord told) {}

  private final Feed feed;
  private final Deque<Held> held = new ArrayDeque<>();

  public LateFeed(Setup setup) {
    feed = Chronicle.emptyFeed(setup, Audience.LATE);
  }

  public Feed feed() {
    return feed;
  }

  /** Each phase in turn, whether new or stored. */
  public void hold(PhaseResolved phase) {
    StoredBattle battle = phase.getBattle();
    held.add(
        new Held(
            new Moment(battle.getRound(), battle.getPhase()),
            battle.toByteString(),
            Chronicle.recordOf(Audience.ALL_SEEING, phase).orElseThrow()));
    if (held.size() > MOST_HELD) {
      held.remove();
    }
  }

  /** Gives the diffs of the phases that are old enough, now that the battle has come so far. */
  public List<Diff> follow(Battle battle, BattleState table) {
    List<Diff> diffs = new ArrayList<>();
    while (!held.isEmpty() && (battle.isOver() || isOld(held.element().when, battle.now()))) {
      Held phase = held.remove();
      try {
        Battle then = BattleCodec.read(StoredBattle.parseFrom(phase.battle), battle);
        diffs.add(feed.follow(Views.of(then, Audience.LATE), phase.told, table));
      } catch (Rejected | InvalidProtocolBufferException e) {
        throw new IllegalStateException("A stored phase cannot be read back", e);
      }
    }
    return diffs;
  }

  private static boolean isOld(Moment then, Moment now) {
    int age = now.round() - then.round();
    return age > ROUNDS || (age == ROUNDS && then.phase() <= now.phase());
  }
}
