package hexfleet.host.wire;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Simulation;
import hexfleet.client.Mirror;
import hexfleet.client.Narrator;
import hexfleet.host.RandomContent;
import hexfleet.host.RandomSheets;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.view.Views;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DiffsTest {
  private static final BattleState NO_TABLE = BattleState.getDefaultInstance();

  @Test
  void aSnapshotPlusItsDiffsEqualsAFreshSnapshotForEveryAudience() {
    var narrated = EnumSet.noneOf(BattleEvent.Kind.class);
    for (int seed = 0; seed < 200; seed++) {
      var random = new Random(seed);
      var chance = KeyedChance.seeded(seed, 0);
      var start = RandomContent.scenario(random).begin(List.of(), chance);
      var followers =
          start.setup().audiences().stream()
              .map(audience -> new Follower(start, audience, narrated))
              .toList();
      Simulation.play(
          start,
          List.of(new RandomSheets(random)),
          chance,
          (sheets, phase) -> followers.forEach(follower -> follower.follow(phase)));
      assertThat(followers)
          .allMatch(
              follower ->
                  follower.state.hasResult()
                      && follower.state.getShipsCount() == start.ships().size());
    }
    assertThat(narrated).hasSizeGreaterThan(33);
  }

  @Test
  void aDiffHoldsOnlyWhatChangedAndCanSetAFieldToZero() {
    var ship = ShipState.newBuilder().setId(1).setName("Resolute").setHull(6).setQ(3);
    var still = ShipState.newBuilder().setId(2).setHull(6);
    var before =
        BattleState.newBuilder()
            .setRound(1)
            .setPhase(1)
            .addShips(ship)
            .addShips(still)
            .addOrdnance(OrdnanceState.newBuilder().setId(3))
            .build();
    var after =
        BattleState.newBuilder()
            .setRound(1)
            .setPhase(2)
            .addShips(ship.setHull(0))
            .addShips(still)
            .build();

    assertThat(Diffs.between(before, after).build())
        .isEqualTo(
            StateDiff.newBuilder()
                .setChanges(
                    BattleState.newBuilder()
                        .setPhase(2)
                        .addShips(ShipState.newBuilder().setId(1).setHull(0)))
                .addRemovedOrdnance(3)
                .build());
  }

  /** A client that has only the first snapshot and the bytes of each diff. */
  private static final class Follower {
    private final Audience audience;
    private final Feed feed;
    private final Set<BattleEvent.Kind> narrated;
    private BattleState state;
    private int number;

    Follower(Battle start, Audience audience, Set<BattleEvent.Kind> narrated) {
      this.audience = audience;
      this.narrated = narrated;
      feed = new Feed(Views.of(start, audience), NO_TABLE);
      state = feed.snapshot().getState();
    }

    void follow(Rules.Resolution phase) {
      var diff =
          parse(
              feed.advance(
                      Views.of(phase.battle(), audience),
                      Views.of(phase.occurrences(), audience),
                      NO_TABLE)
                  .toByteArray());
      state = Mirror.apply(state, diff);
      assertThat(diff.getNumber()).isEqualTo(++number);
      assertThat(state).isEqualTo(feed.snapshot().getState());
      var narrator =
          new Narrator(
              state,
              audience.equals(Audience.PUBLIC)
                  ? OptionalInt.empty()
                  : OptionalInt.of(audience.index()));
      for (var event : diff.getEventsList()) {
        assertThat(narrator.readout(event) + narrator.report(event).orElse(""))
            .containsPattern("^\\[R\\d+ P\\d] \\[[A-Z]")
            .doesNotContain("{");
        narrated.add(event.getKind());
      }
    }

    private static StateDiff parse(byte[] bytes) {
      try {
        return StateDiff.parseFrom(bytes);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
