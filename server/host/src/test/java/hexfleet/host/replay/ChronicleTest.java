package hexfleet.host.replay;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Simulation;
import hexfleet.host.RandomContent;
import hexfleet.host.RandomSheets;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.rules.map.Moment;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ChronicleTest {
  private static final BattleState NO_TABLE = BattleState.getDefaultInstance();

  @Test
  void aChronicleResumedAtAnyPhaseHasTheSameStatesAndIds() {
    play(
        60,
        (live, battle, records) -> {
          var resumed = new Chronicle(battle.setup());
          records.forEach(resumed::recall);
          resumed.resume(battle);
          for (var audience : battle.setup().audiences()) {
            assertThat(resumed.feed(audience).snapshot().getState())
                .isEqualTo(live.feed(audience).snapshot().getState());
          }
        });
  }

  @Test
  void theDelayedViewKnowsOrdnanceByTheIdsThatItsEventsUse() {
    var truths = new HashMap<Moment, List<OrdnanceState>>();
    var compared = new AtomicInteger();
    var late = new LateFeed[1];
    play(
        150,
        (live, battle, records) -> {
          if (records.size() == 1) {
            late[0] = new LateFeed(battle.setup());
            truths.clear();
          }
          late[0].hold(records.get(records.size() - 1));
          truths.put(
              battle.now(), live.feed(Audience.ALL_SEEING).snapshot().getState().getOrdnanceList());
          if (!battle.isOver() && !late[0].follow(battle, NO_TABLE).isEmpty()) {
            var feed = late[0].feed();
            var shown = feed.snapshot().getState().getOrdnanceList();
            assertThat(shown.stream().map(unit -> List.of(unit.getId(), unit.getQ(), unit.getR())))
                .isEqualTo(
                    truths.get(feed.view().now()).stream()
                        .filter(unit -> !unit.getAboard())
                        .map(unit -> List.of(unit.getId(), unit.getQ(), unit.getR()))
                        .toList());
            compared.addAndGet(shown.size());
          }
        });
    assertThat(compared.get()).isGreaterThan(500);
  }

  private interface AfterPhase {
    void check(Chronicle live, Battle battle, List<PhaseResolved> records);
  }

  private static void play(int battles, AfterPhase after) {
    for (int seed = 0; seed < battles; seed++) {
      var random = new Random(seed);
      var scenario = RandomContent.scenario(random);
      var dice = Recorder.diceOf(CommittedDice.seededSecret(seed, 0), scenario.setup().seats());
      var start = scenario.begin(List.of(), dice);
      var live = new Chronicle(start.setup());
      var records = new ArrayList<PhaseResolved>();
      Simulation.Witness witness =
          (sheets, phase) -> {
            var views = live.views(phase.battle());
            records.add(live.record(phase, views, dice, NO_TABLE, (audience, diff) -> {}).build());
            after.check(live, phase.battle(), records);
          };
      witness.saw(List.of(), new Rules.Resolution(start, List.of()));
      Simulation.play(start, List.of(new RandomSheets(random)), dice, witness);
    }
  }
}
