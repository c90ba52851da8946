package hexfleet.host.wire;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Simulation;
import hexfleet.client.Mirror;
import hexfleet.client.Narrator;
import hexfleet.host.RandomContent;
import hexfleet.host.RandomSheets;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.dice.Roll;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.ship.Card;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Fleet;
import hexfleet.rules.view.Views;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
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
          Stream.concat(start.setup().audiences().stream(), Stream.of(Audience.ALL_SEEING))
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
  void whatHasNotChangedIsNotTold() {
    var battle = RandomContent.scenario(new Random(1)).begin(List.of(), KeyedChance.seeded(1, 0));
    var view = Views.of(battle, Audience.side(0));

    assertThat(new Feed(view, NO_TABLE).advance(view, List.of(), NO_TABLE).message())
        .isEqualTo(StateDiff.newBuilder().setNumber(1).setChanges(NO_TABLE).build());
  }

  /** All but the ids, which are the audience's own. */
  private static List<Object> facts(Event event) {
    var damage = Objects.requireNonNullElse(event.damage(), new Event.Damage(0, 0, 0, 0));
    return Arrays.asList(
        event.kind().name(),
        event.when(),
        Stream.of(event.actor(), event.target())
            .map(party -> party == null ? "" : party.side() + party.ordnance() + party.hex())
            .toList(),
        event.system(),
        event.rolls(),
        event.amount(),
        event.detail(),
        damage.hullBefore(),
        damage.hull(),
        damage.shieldBefore() - damage.shield(),
        Stream.of(damage.hullBefore(), damage.hull(), damage.shieldBefore(), damage.shield())
            .map(Card::sixths)
            .toList(),
        event.side(),
        event.place(),
        event.fleets(),
        (float) event.expectedHits());
  }

  private static List<Object> facts(BattleEvent event) {
    var damage = event.getDamage();
    return Arrays.asList(
        event.getKind().name(),
        new Moment(event.getRound(), event.getPhase()),
        Stream.of(event.getActor(), event.getTarget())
            .map(
                party ->
                    party.getId() == 0
                        ? ""
                        : party.getSide()
                            + party.getOrdnance()
                            + new Hex(party.getQ(), party.getR()))
            .toList(),
        event.hasSystem() ? event.getSystem() : Event.NONE,
        event.getRollsList().stream()
            .map(
                roll ->
                    new Roll(
                        Roll.Purpose.valueOf(roll.getPurpose().name()),
                        roll.getFacesList(),
                        roll.getMarked(),
                        roll.getNeeds()))
            .toList(),
        event.getAmount(),
        event.getDetail(),
        damage.getHull() + damage.getHullLost(),
        damage.getHull(),
        damage.getShieldPointsLost(),
        List.of(
            damage.getHpBefore(),
            damage.getHp(),
            damage.getShieldLevelBefore(),
            damage.getShieldLevel()),
        event.hasSide() ? event.getSide() : Event.NONE,
        event.hasPlace() ? ShipCodec.hex(event.getPlace()) : null,
        event.getFleets().getSidesList().stream()
            .map(
                side ->
                    new Fleet(side.getHp(), side.getFullHp(), side.getOut(), side.getZoneRounds()))
            .toList(),
        event.getExpectedHits());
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
      var events = Views.of(phase.occurrences(), audience);
      var diff = feed.advance(Views.of(phase.battle(), audience), events, NO_TABLE).message();
      assertThat(Events.of(diff).stream().map(DiffsTest::facts).toList())
          .isEqualTo(events.stream().map(DiffsTest::facts).toList());
      state = Mirror.apply(state, diff);
      assertThat(diff.getNumber()).isEqualTo(++number);
      assertThat(state).isEqualTo(feed.snapshot().getState());
      var narrator =
          new Narrator(
              state,
              audience.index() >= Audience.MAX_SIDES
                  ? OptionalInt.empty()
                  : OptionalInt.of(audience.index()));
      for (var event : Events.of(diff)) {
        assertThat(narrator.readout(event) + narrator.report(event).orElse(""))
            .containsPattern("^\\[R\\d+ P\\d] \\[[A-Z]")
            .doesNotContain("{");
        narrated.add(event.getKind());
      }
    }
  }
}
