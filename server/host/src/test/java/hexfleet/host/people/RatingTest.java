package hexfleet.host.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RatingTest {
  @Test
  void theWorkedExampleInGlickmansPaper() {
    var after =
        new Rating(1500, 200, 0.06)
            .after(List.of(game(1400, 30, 1), game(1550, 100, 0), game(1700, 300, 0)));

    assertThat(after.value()).isCloseTo(1464.06, within(0.01));
    assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
    assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
  }

  @Test
  void aWinGainsALossCostsAndADrawPullsTowardsTheOpponent() {
    var random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      var player = new Rating(random.nextDouble(500, 2500), random.nextDouble(30, 350), 0.06);
      double opponent = random.nextDouble(500, 2500);
      double deviation = random.nextDouble(30, 350);
      var after =
          Stream.of(0.0, 0.5, 1.0)
              .map(score -> player.after(List.of(game(opponent, deviation, score))).value())
              .toList();

      assertThat(after).isSorted();
      assertThat(player.value()).isStrictlyBetween(after.get(0), after.get(2));
      assertThat(after.get(1) > player.value()).isEqualTo(opponent > player.value());
    }
  }

  @Test
  void aPlayerWhoScoresThreeInFourSettlesAbout191AboveTheOpponents() {
    var player = new Rating(1500, 350, 0.06);
    var random = new Random(2);
    double sum = 0;
    for (int i = 0; i < 5_000; i++) {
      player = player.after(List.of(game(1500, 30, random.nextInt(4) == 0 ? 0 : 1)));
      sum += player.value();
    }

    assertThat(sum / 5_000).isCloseTo(1500 + 400 * Math.log10(3), within(20.0));
    assertThat(player.deviation()).isLessThan(Rating.SETTLED);
  }

  @Test
  void idlenessMakesARatingLessCertainButNeverMoreThanANewOne() {
    var player = new Rating(1700, 60, 0.06);

    assertThat(player.idleFor(0)).isEqualTo(player);
    assertThat(player.idleFor(1).deviation()).isCloseTo(60.899, within(0.001));
    assertThat(player.idleFor(1e6)).isEqualTo(new Rating(1700, 350, 0.06));
  }

  private static Rating.Game game(double rating, double deviation, double score) {
    return new Rating.Game(new Rating(rating, deviation, 0.06), score);
  }
}
