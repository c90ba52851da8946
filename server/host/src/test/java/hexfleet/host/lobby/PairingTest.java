package hexfleet.host.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.lobby.Pairing.Candidate;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.Seek;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairingTest {
  @Test
  void nobodyIsPairedTwiceOrAcrossABlockAndNoTwoWhoMayMeetAreLeft() {
    var random = new Random(1);
    for (int run = 0; run < 500; run++) {
      var queue =
          IntStream.range(0, random.nextInt(9))
              .mapToObj(number -> candidate(number, random))
              .toList();

      var pairs = Pairing.of(queue);

      var paired = pairs.stream().flatMap(List::stream).toList();
      assertThat(paired).doesNotHaveDuplicates();
      assertThat(pairs).noneMatch(two -> areApart(two.get(0), two.get(1)));
      var left = queue.stream().filter(candidate -> !paired.contains(candidate)).toList();
      assertThat(left)
          .allMatch(
              one -> left.stream().allMatch(other -> one.equals(other) || areApart(one, other)));
    }
  }

  private static boolean areApart(Candidate one, Candidate other) {
    return one.blocked().contains(other.player().getId())
        || other.blocked().contains(one.player().getId());
  }

  private static Candidate candidate(int number, Random random) {
    var player = Player.newBuilder().setId("p" + number).setRating(random.nextInt(2000)).build();
    return new Candidate(
        new Seekers.Seeker(number, player, Seek.getDefaultInstance()),
        player,
        random
            .ints(random.nextInt(5), 0, 8)
            .mapToObj(other -> "p" + other)
            .collect(Collectors.toSet()));
  }
}
