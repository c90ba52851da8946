package hexfleet.host.people;

import hexfleet.host.people.RatingHistory.Outcome;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.SeatState;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** Ratings as they are stored. Each rated battle is a rating period of its own. */
public final class Ratings {
  /** How long without a battle makes a rating as much less certain as a period does. */
  private static final double IDLE_PERIOD_MILLIS = Duration.ofDays(5).toMillis();

  /** Further aborts within a day count as losses. */
  private static final int FREE_ABORTS = 2;

  private Ratings() {}

  /** Rates a battle of two seats. Gives the changes by account, and none if either is gone. */
  public static Map<String, Integer> settle(
      Handle db, List<SeatState> seats, BattleResult result, long now) {
    List<Account> players =
        seats.stream().flatMap(seat -> Accounts.find(db, seat.getPlayer()).stream()).toList();
    if (players.size() < 2) {
      return Map.of();
    }
    // With two seats, each is its side.
    int first = result.hasWinner() ? result.getWinner() : seats.get(0).getConceded() ? 1 : 0;
    Account winner = players.get(first);
    Account loser = players.get(1 - first);
    return switch (result.getReason()) {
      case ABANDONED, CLOSED_BY_HOST -> Map.of();
      case ABORTED -> seats.get(1 - first).getConceded() ? abort(db, loser, winner, now) : Map.of();
      default ->
          result.hasWinner()
              ? rateBoth(db, winner, Outcome.WIN, loser, Outcome.LOSS, now)
              : rateBoth(db, winner, Outcome.DRAW, loser, Outcome.DRAW, now);
    };
  }

  public static List<Player> leaders(Handle db, long now) {
    return db.select(
            "SELECT * FROM accounts WHERE last_rated > 0 AND banned_until <= ? ORDER BY deviation > "
                + Rating.SETTLED
                + ", rating DESC LIMIT 100",
            now)
        .map(Account::of)
        .map(Account::player)
        .list();
  }

  /** The opponent gains nothing, or an abort would again be a way to hand over points. */
  private static Map<String, Integer> abort(
      Handle db, Account quitter, Account opponent, long now) {
    if (RatingHistory.aborts(db, quitter, now) < FREE_ABORTS) {
      RatingHistory.add(db, quitter, opponent, Outcome.ABORT, now);
      return Map.of();
    }
    return Map.of(quitter.id(), rate(db, quitter, opponent, Outcome.ABORT, 1, now));
  }

  /** Each repeat halves the weight, so a run of results counts for less than two. */
  private static Map<String, Integer> rateBoth(
      Handle db, Account one, Outcome forOne, Account other, Outcome forOther, long now) {
    int repeats =
        Math.max(
            RatingHistory.repeats(db, one, other, forOne, now),
            RatingHistory.repeats(db, other, one, forOther, now));
    double weight = Math.pow(0.5, repeats);
    return Map.of(
        one.id(), rate(db, one, other, forOne, weight, now),
        other.id(), rate(db, other, one, forOther, weight, now));
  }

  private static int rate(
      Handle db, Account account, Account opponent, Outcome outcome, double weight, long now) {
    RatingHistory.add(db, account, opponent, outcome, now);
    double score = outcome.score;
    Rating before = current(account, now);
    Rating next =
        before.towards(
            before.after(List.of(new Rating.Game(current(opponent, now), score))), weight);
    db.execute(
        "UPDATE accounts SET rating = ?, deviation = ?, volatility = ?, last_rated = ?, wins = wins + ?, draws = draws + ?, losses = losses + ? WHERE id = ?",
        next.value(),
        next.deviation(),
        next.volatility(),
        Math.max(1, now),
        score > 0.5 ? 1 : 0,
        score == 0.5 ? 1 : 0,
        score < 0.5 ? 1 : 0,
        account.id());
    return (int) (Math.round(next.value()) - Math.round(account.rating().value()));
  }

  private static Rating current(Account account, long now) {
    return account.rating().idleFor(Math.max(0, now - account.lastRated()) / IDLE_PERIOD_MILLIS);
  }
}
