package hexfleet.host.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.wire.Rejected;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryBudgetTest {
  private static final long TOTAL = 4_000;

  private final MemoryBudget budget = new MemoryBudget(10_000, 1);
  private final List<Battle> battles = new ArrayList<>();

  private final class Battle {
    final MemoryBudget.Reservation memory = budget.reservation(this::evict);
    Payer payer;
    long bytes;
    boolean idle;

    void evict() {
      assertThat(idle).as("only an idle battle makes room").isTrue();
      battles.remove(this);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void noRunOfRequestsPassesALimitOrLosesCount(int seed) {
    var random = new Random(seed);
    var refusals = new HashSet<String>();
    for (int step = 0; step < 3_000; step++) {
      var some = battles.isEmpty() ? null : battles.get(random.nextInt(battles.size()));
      int choice = some == null ? 0 : random.nextInt(10);
      if (choice < 7) {
        var battle = choice < 6 ? new Battle() : some;
        var payer = new Payer("a" + random.nextInt(1 + random.nextInt(9)), "v" + random.nextInt(3));
        long bytes = 1L + random.nextInt(300);
        long before = budget.used();
        try {
          battle.memory.admit(
              payer, bytes, List.of(MemoryBudget.Need.values()).get(random.nextInt(3)));
          battle.payer = payer;
          battle.bytes = bytes;
          battle.idle = false;
          battles.remove(battle);
          battles.add(battle);
        } catch (Rejected full) {
          refusals.add(full.getMessage().substring(0, 4));
          assertThat(budget.used()).as("a refusal changes nothing").isEqualTo(before);
        }
      } else if (choice < 9) {
        some.idle = random.nextInt(3) == 0;
        some.memory.update(some.bytes, some.idle);
      } else {
        some.memory.release();
        battles.remove(some);
      }

      assertThat(budget.used()).isEqualTo(most(payer -> 0)).isLessThanOrEqualTo(TOTAL);
      assertThat(most(Payer::address)).isLessThanOrEqualTo(TOTAL / 4);
      assertThat(most(payer -> payer)).isLessThanOrEqualTo(TOTAL / 8);
    }
    assertThat(refusals).containsExactlyInAnyOrder("You ", "Your", "This");
  }

  @Test
  void aHostsScenarioThatIsLargerThanAShareCanStillBePlayed() throws Exception {
    var payer = new Payer("a", "v");
    new Battle().memory.admit(payer, TOTAL / 2, MemoryBudget.Need.OPEN);

    assertThatThrownBy(() -> new Battle().memory.admit(payer, 1, MemoryBudget.Need.OPEN))
        .hasMessageStartingWith("You have as many battles");
  }

  private long most(Function<Payer, Object> group) {
    var sums = new HashMap<Object, Long>();
    battles.forEach(battle -> sums.merge(group.apply(battle.payer), battle.bytes, Long::sum));
    return sums.values().stream().max(Long::compare).orElse(0L);
  }
}
