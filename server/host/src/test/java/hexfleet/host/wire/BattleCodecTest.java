package hexfleet.host.wire;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Simulation;
import hexfleet.host.RandomContent;
import hexfleet.host.RandomSheets;
import hexfleet.protocol.messages.StoredBattle;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.state.Battle;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BattleCodecTest {
  @Test
  void aStoredBattleIsTheSameBattleAtEveryPhase() {
    var kinds = new HashSet<String>();
    for (int seed = 0; seed < 150; seed++) {
      var random = new Random(seed);
      var scenario = RandomContent.scenario(random);
      var chance = KeyedChance.seeded(seed, 0);
      var fresh = scenario.begin(List.of(), KeyedChance.seeded(seed, 1));
      Simulation.play(
          scenario.begin(List.of(), chance),
          List.of(new RandomSheets(random)),
          chance,
          (sheets, phase) -> {
            var battle = phase.battle();
            var restored = restored(battle, fresh);
            assertThat(
                    List.of(
                        restored.now(),
                        restored.ships(),
                        restored.ordnance(),
                        restored.contacts(),
                        restored.tallies()))
                .isEqualTo(
                    List.of(
                        battle.now(),
                        battle.ships(),
                        battle.ordnance(),
                        battle.contacts(),
                        battle.tallies()));
            assertThat(BattleCodec.write(restored)).isEqualTo(BattleCodec.write(battle));
            battle
                .ordnance()
                .forEach(
                    ordnance -> kinds.add(ordnance.name() + (ordnance.aboard() ? " aboard" : "")));
          });
    }
    assertThat(kinds)
        .containsExactlyInAnyOrder("salvo", "torpedo", "missile", "fighters", "fighters aboard");
  }

  private static Battle restored(Battle battle, Battle fresh) {
    try {
      return BattleCodec.read(
          StoredBattle.parseFrom(BattleCodec.write(battle).toByteArray()), fresh);
    } catch (IOException | Rejected e) {
      throw new AssertionError(e);
    }
  }
}
