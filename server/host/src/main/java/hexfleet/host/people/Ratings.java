package hexfleet.host.people;

import hexfleet.protocol.messages.Player;
import java.time.Duration;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Ratings as they are stored. Each rated battle is a rating period of its own. */
public final class Ratings {
  /** How long without a battle makes a rating as much less certain as a period does. */
  private static final double IDLE_PERIOD_MILLIS = Duration.ofDays(5).toMillis();

  private Ratings() {}

  /** Gives each of the two players' changes, or none if either account is gone. */
  public static List<Integer> settle(Handle db, List<String> players, double firstScore, long now) {
    List<Account> accounts =
        players.stream().flatMap(id -> Accounts.find(db, id).stream()).toList();
    return accounts.size() < 2
        ? List.of()
        : List.of(
            rate(db, accounts.get(0), accounts.get(1), firstScore, now),
            rate(db, accounts.get(1), accounts.get(0), 1 - firstScore, now));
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

  private static int rate(Handle db, Account account, Account opponent, double score, long now) {
    Rating next =
        current(account, now).after(List.of(new Rating.Game(current(opponent, now), score)));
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
