package hexfleet.host.lobby;

import hexfleet.host.lobby.Seekers.Seeker;
import hexfleet.protocol.messages.Player;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Chooses who plays whom, among those who want the same match. */
final class Pairing {
  private static final int UNRATED = 1500;

  /** A seeker, with the ids of those whom they have blocked. */
  record Candidate(Seeker seeker, Player player, Set<String> blocked) {
    boolean mayMeet(Candidate other) {
      return !blocked.contains(other.player.getId()) && !other.blocked.contains(player.getId());
    }

    int rating() {
      return player.getRating() == 0 ? UNRATED : player.getRating();
    }
  }

  private Pairing() {}

  /**
   * Pairs each with the nearest in rating that they may meet. Of an odd number, the last to come is
   * the last choice.
   */
  static List<List<Candidate>> of(List<Candidate> queue) {
    List<Candidate> free = new ArrayList<>(queue);
    free.subList(0, free.size() / 2 * 2).sort(Comparator.comparingInt(Candidate::rating));
    List<List<Candidate>> pairs = new ArrayList<>();
    while (!free.isEmpty()) {
      Candidate first = free.remove(0);
      free.stream()
          .filter(first::mayMeet)
          .findFirst()
          .ifPresent(
              second -> {
                free.remove(second);
                pairs.add(List.of(first, second));
              });
    }
    return pairs;
  }
}
