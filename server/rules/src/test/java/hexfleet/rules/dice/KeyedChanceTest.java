package hexfleet.rules.dice;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.rules.map.Moment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyedChanceTest {
  private static final Chance.Address ADDRESS = new Chance.Address(new Moment(2, 3), 7, "fire 0");

  @Test
  @DisplayName("A fixed key gives known dice")
  void aFixedKeyGivesKnownDice() {
    // From HMAC-SHA256 worked out apart from Java. The d100s run into a second block.
    assertThat(rolls(KeyedChance.seeded(42, 1).at(ADDRESS), 6, 12))
        .containsExactly(3, 4, 3, 2, 4, 1, 6, 5, 2, 3, 6, 3);
    assertThat(rolls(KeyedChance.seeded(42, 1).at(ADDRESS), 100, 36))
        .endsWith(49, 35, 23, 46, 13, 41, 44, 49);
  }

  @ParameterizedTest
  @CsvSource({"3, 18.4", "6, 25.7", "100, 160.1"})
  @DisplayName("Every face is equally likely")
  void everyFaceIsEquallyLikely(int sides, double limit) {
    // The limits are chi-squared at one chance in 10,000.
    int draws = 60_000;
    int[] firstOfARun = new int[sides];
    int[] withinARun = new int[sides];
    Chance chance = KeyedChance.seeded(1, 0);
    Dice run = chance.at(ADDRESS);
    for (int actor = 0; actor < draws; actor++) {
      firstOfARun[chance.at(new Chance.Address(Moment.DEPLOYMENT, actor, "")).roll(sides) - 1]++;
      withinARun[run.roll(sides) - 1]++;
    }
    double expected = (double) draws / sides;
    for (int[] counts : List.of(firstOfARun, withinARun)) {
      assertThat(
              Arrays.stream(counts)
                  .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                  .sum())
          .isLessThan(limit);
    }
  }

  @Test
  @DisplayName("Each part of the key and of the address changes the run")
  void eachPartOfTheKeyAndOfTheAddressChangesTheRun() {
    Chance chance = KeyedChance.seeded(42, 1);
    Stream<Dice> runs =
        Stream.of(
            chance.at(ADDRESS),
            KeyedChance.seeded(43, 1).at(ADDRESS),
            KeyedChance.seeded(42, 2).at(ADDRESS),
            chance.at(new Chance.Address(new Moment(3, 3), 7, "fire 0")),
            chance.at(new Chance.Address(new Moment(2, 4), 7, "fire 0")),
            chance.at(new Chance.Address(new Moment(2, 3), 8, "fire 0")),
            chance.at(new Chance.Address(new Moment(2, 3), 7, "fire 1")));
    assertThat(runs.map(run -> run.d6(20))).doesNotHaveDuplicates();
  }

  @Test
  @DisplayName("One run does not shift another")
  void oneRunDoesNotShiftAnother() {
    Chance busy = KeyedChance.seeded(42, 1);
    Dice run = busy.at(ADDRESS);
    List<Integer> faces = new ArrayList<>(run.d6(20));
    busy.at(new Chance.Address(Moment.DEPLOYMENT, 1, "other")).d6(50);
    faces.addAll(run.d6(60));
    assertThat(faces).isEqualTo(KeyedChance.seeded(42, 1).at(ADDRESS).d6(80));
  }

  private static List<Integer> rolls(Dice dice, int sides, int count) {
    return IntStream.range(0, count).mapToObj(i -> dice.roll(sides)).toList();
  }
}
