package hexfleet.host.replay;

import static java.util.Objects.requireNonNull;

import hexfleet.host.wire.BattleCodec;
import hexfleet.host.wire.Diff;
import hexfleet.host.wire.Feed;
import hexfleet.protocol.messages.AudienceRecord;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import hexfleet.rules.view.Views;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Every audience's feed of one battle, and the record of each phase that they are told of. */
public final class Chronicle {
  private final Map<Audience, Feed> feeds = new LinkedHashMap<>();

  /** Before there are any ships. */
  public Chronicle(Setup setup) {

    Stream.concat(setup.audiences().stream(), Stream.of(Audience.ALL_SEEING))
        .forEach(audience -> feeds.put(audience, emptyFeed(setup, audience)));
  }

  static Feed emptyFeed(Setup setup, Audience audience) {
    Battle empty = Rules.begin(setup, Moment.DEPLOYMENT, List.of());
    return new Feed(Views.of(empty, audience), BattleState.getDefaultInstance());
  }

  public Feed feed(Audience audience) {
    return requireNonNull(feeds.get(audience));
  }

  /** Each audience's view, to be looked at and then given to {@link #record}. */
  public Map<Audience, View> views(Battle battle) {
    Map<Audience, View> views = new LinkedHashMap<>();
    feeds.keySet().forEach(audience -> views.put(audience, Views.of(battle, audience)));
    return views;
  }

  /** Moves every feed on, and hands over each diff as it is to be sent. */
  public PhaseResolved.Builder record(
      Rules.Resolution phase,
      Map<Audience, View> views,
      CommittedDice dice,
      BattleState table,
      BiConsumer<Audience, Diff> send) {
    PhaseResolved.Builder record =
        PhaseResolved.newBuilder()
            .addAllDice(dice.takeRuns())
            .setBattle(BattleCodec.write(phase.battle()));
    views.forEach(
        (audience, view) -> {
          Feed feed = feed(audience);
          Diff diff = feed.advance(view, Views.of(phase.occurrences(), audience), table);
          send.accept(audience, diff);
          boolean first = view.now().isDeployment() && view.result() == null;
          record.addAudiences(feed.record(first ? feed.whole() : diff));
        });
    return record;
  }

  /** A seat's sheet for the phase now due, in its side's ids. */
  public OrderSheet.Builder write(Audience side, Sheet sheet) {
    Moment now = feed(side).view().now();
    return OrderSheet.newBuilder()
        .setRound(now.round())
        .setPhase(now.phase())
        .addAllShips(feed(side).write(sheet));
  }

  /** Each stored phase in turn, and then {@link #resume}. */
  public void recall(PhaseResolved phase) {
    feeds.forEach((audience, feed) -> recordOf(audience, phase).ifPresent(feed::recall));
  }

  public void resume(Battle battle) {
    feeds.forEach((audience, feed) -> feed.resume(Views.of(battle, audience)));
  }

  static Optional<AudienceRecord> recordOf(Audience audience, PhaseResolved phase) {
    return phase.getAudiencesList().stream()
        .filter(record -> record.getAudience() == audience.index())
        .findFirst();
  }
}
