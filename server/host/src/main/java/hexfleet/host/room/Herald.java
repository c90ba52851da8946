package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import hexfleet.host.replay.Chronicle;
import hexfleet.host.replay.CommittedDice;
import hexfleet.host.replay.LateFeed;
import hexfleet.host.wire.Diff;
import hexfleet.host.wire.Feed;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Setup;
import hexfleet.rules.view.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells each audience of a battle, and the lobby, what has changed. For the room's thread only. */
final class Herald {
  final Chronicle chronicle;
  private final Table table;
  private final List<Audience> audiences;
  private final @Nullable LateFeed late;
  private final Outbox outbox;
  private final Clerk clerk;

  Herald(Table table, Setup setup, Outbox outbox, Clerk clerk) {
    this.table = table;
    this.chronicle = new Chronicle(setup);
    this.audiences = setup.audiences();
    this.late = table.settings().getDelayedView() ? new LateFeed(setup) : null;
    this.outbox = outbox;
    this.clerk = clerk;
  }

  /** Where the table has chosen the delayed view, the public gets that in place of its own. */
  Feed feed(Audience audience) {
    return late != null && audience.equals(Audience.PUBLIC)
        ? late.feed()
        : chronicle.feed(audience);
  }

  /** Each stored phase in turn, and then {@link #resume}. */
  void recall(PhaseResolved phase) {
    chronicle.recall(phase);
    if (late != null) {
      late.hold(phase);
    }
  }

  void resume(Battle battle) {
    chronicle.resume(battle);
    if (late != null) {
      var unused = late.follow(battle, BattleState.getDefaultInstance());
    }
  }

  /** Completes a phase's record, stores it and publishes its diffs. */
  void record(
      PhaseResolved.Builder begun,
      Rules.Resolution phase,
      Map<Audience, View> views,
      CommittedDice dice,
      BattleState shared) {
    Map<Audience, List<Diff>> diffs = new HashMap<>();
    PhaseResolved record =
        chronicle
            .record(
                phase, views, dice, shared, (audience, diff) -> diffs.put(audience, List.of(diff)))
            .mergeFrom(begun.build())
            .build();
    outbox.store(BattleRecord.newBuilder().setPhase(record).build());
    if (late != null) {
      late.hold(record);
      diffs.put(Audience.PUBLIC, late.follow(phase.battle(), shared));
    }
    for (Audience audience : audiences) {
      requireNonNull(diffs.get(audience)).forEach(diff -> outbox.publish(audience, diff));
    }
  }

  /** Of anything new in the state that all audiences share. */
  void tell(BattleState shared, long deadline) {
    for (Audience audience : audiences) {
      feed(audience).retable(shared).ifPresent(diff -> outbox.publish(audience, diff));
    }
    BattleState seen = feed(Audience.PUBLIC).outline(table.settings().getListed());
    Listing.Stage stage =
        table.isClosed()
            ? Listing.Stage.CLOSED
            : seen.getMustering()
                ? Listing.Stage.MUSTERING
                : seen.hasResult() ? Listing.Stage.OVER : Listing.Stage.IN_PLAY;
    clerk.note(new Summary(table.opened.getBattle(), stage, seen), deadline);
  }
}
