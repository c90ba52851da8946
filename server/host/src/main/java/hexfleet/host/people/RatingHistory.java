package hexfleet.host.people;

import com.google.protobuf.ByteString;
import hexfleet.host.wire.Sha256;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Each player's recent rated results, which decide how much the next counts for. */
public final class RatingHistory {
  private static final Duration KEPT = Duration.ofDays(7);
  private static final Duration ABORTS_COUNTED = Duration.ofDays(1);

  /** For one player. An abort is noted only for the player who gave the battle up. */
  enum Outcome {
    WIN(1),
    DRAW(0.5),
    LOSS(0),
    ABORT(0);

    final double score;

    Outcome(double score) {
      this.score = score;
    }
  }

  private RatingHistory() {}

  public static int sweep(Handle db, long now) {
    return db.execute("DELETE FROM recent_results WHERE ended <= ?", now - KEPT.toMillis());
  }

  static void add(Handle db, Account player, Account opponent, Outcome outcome, long now) {
    db.execute(
        "INSERT INTO recent_results (account, outcome, opponent, opponent_place, ended) VALUES (?, ?, ?, ?, ?)",
        player.id(),
        outcome.name(),
        opponent.id(),
        placeOf(opponent, player),
        now);
  }

  static int aborts(Handle db, Account player, long now) {
    return db.select(
            "SELECT COUNT(*) FROM recent_results WHERE account = ? AND ended > ? AND outcome = 'ABORT'",
            player.id(),
            now - ABORTS_COUNTED.toMillis())
        .mapTo(Integer.class)
        .one();
  }

  /**
   * For a win, how many more wins than losses the player has had against this opponent. For a draw,
   * how many draws. Accounts at one address are one opponent, since accounts cost nothing.
   */
  static int repeats(Handle db, Account player, Account opponent, Outcome outcome, long now) {
    List<Outcome> earlier =
        db.select(
                "SELECT outcome FROM recent_results WHERE account = ? AND ended > ? AND (opponent = ? OR opponent_place = ?)",
                player.id(),
                now - KEPT.toMillis(),
                opponent.id(),
                placeOf(opponent, player))
            .mapTo(Outcome.class)
            .list();
    return switch (outcome) {
      case WIN ->
          Math.max(
              0,
              Collections.frequency(earlier, Outcome.WIN)
                  - Collections.frequency(earlier, Outcome.LOSS));
      case DRAW -> Collections.frequency(earlier, Outcome.DRAW);
      case LOSS, ABORT -> 0;
    };
  }

  private static byte[] placeOf(Account opponent, Account player) {
    return Sha256.of(ByteString.copyFromUtf8(player.id() + " " + opponent.address())).toByteArray();
  }
}
