package hexfleet.host.people;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.Player;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * One row of the accounts. Dates are milliseconds since 1970.
 *
 * @param password its hash, or empty
 */
public record Account(
    Player player,
    String password,
    long joined,
    long lastSeen,
    String address,
    long mutedUntil,
    long bannedUntil,
    String muteReason,
    String banReason,
    Rating rating,
    long lastRated,
    int wins,
    int draws,
    int losses) {
  public static final long FOR_GOOD = Instant.parse("9999-01-01T00:00:00Z").toEpochMilli();

  static final String MUTED_NAME = "Muted player";

  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("d MMMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  public static Account of(ResultSet row, StatementContext context) throws SQLException {
    Rating rating =
        new Rating(
            row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"));
    long lastRated = row.getLong("last_rated");
    Player player =
        Player.newBuilder()
            .setId(row.getString("id"))
            .setName(row.getString("name"))
            .setRegistered(row.getBoolean("registered"))
            .setBot(row.getBoolean("bot"))
            .setAdmin(row.getBoolean("admin"))
            .setRating(lastRated == 0 ? 0 : (int) Math.max(1, Math.round(rating.value())))
            .setProvisional(lastRated != 0 && rating.deviation() > Rating.SETTLED)
            .build();
    return new Account(
        player,
        row.getString("password"),
        row.getLong("joined"),
        row.getLong("last_seen"),
        row.getString("address"),
        row.getLong("muted_until"),
        row.getLong("banned_until"),
        row.getString("mute_reason"),
        row.getString("sanction_reason"),
        rating,
        lastRated,
        row.getInt("wins"),
        row.getInt("draws"),
        row.getInt("losses"));
  }

  /** As much as a room needs of someone who is connected elsewhere. */
  public static Account visiting(Player player, long mutedUntil, String muteReason) {
    return new Account(
        player, "", 0, 0, "", mutedUntil, 0, muteReason, "", new Rating(0, 0, 0), 0, 0, 0, 0);
  }

  public String id() {
    return player.getId();
  }

  void refuseIfBanned(long now) throws Rejected {
    if (bannedUntil > now) {
      throw new Rejected("banned", sentence("banned", bannedUntil, banReason));
    }
  }

  public boolean isMuted(long now) {
    return mutedUntil > now;
  }

  /** As seats show it. A muted player's name is hidden there, since a name can carry words too. */
  public Player seated(long now) {
    return isMuted(now) ? player.toBuilder().setName(MUTED_NAME).build() : player;
  }

  Account with(Player shown) {
    return new Account(
        shown,
        password,
        joined,
        lastSeen,
        address,
        mutedUntil,
        bannedUntil,
        muteReason,
        banReason,
        rating,
        lastRated,
        wins,
        draws,
        losses);
  }

  void refuseIfMuted(long now) throws Rejected {
    if (isMuted(now)) {
      throw new Rejected("muted", sentence("muted", mutedUntil, muteReason));
    }
  }

  private static String sentence(String sanction, long until, String reason) {
    return "The host has "
        + sanction
        + " you"
        + (until == FOR_GOOD ? "." : " until " + DATE.format(Instant.ofEpochMilli(until)) + ".")
        + (reason.isEmpty() ? "" : " Reason: " + reason);
  }
}
