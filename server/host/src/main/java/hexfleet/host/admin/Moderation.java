package hexfleet.host.admin;

import hexfleet.host.people.Account;
import hexfleet.host.people.Accounts;
import hexfleet.host.people.Caller;
import hexfleet.host.people.LobbyChat;
import hexfleet.host.people.Mutes;
import hexfleet.host.people.Name;
import hexfleet.host.store.Rows;
import hexfleet.host.store.Secrets;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.AuditEntry;
import hexfleet.protocol.messages.DeviceLink;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.Sanction;
import hexfleet.protocol.messages.SeatState;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** What the host does to keep order, in the database. */
public final class Moderation {
  static final int LIST_LENGTH = 100;

  private Moderation() {}

  /**
   * From the command line, since there must be a way to make the first. Gives the account's name.
   */
  public static String setAdmin(Handle db, String name, boolean admin, long now) throws Rejected {
    Account account = Accounts.named(db, name).orElseThrow(Accounts::noSuchPlayer);
    if (admin && !account.player().getRegistered()) {
      throw new Rejected("needs-registration", "That is a guest. Register with a password first.");
    }
    AuditEntry.Builder entry =
        about(account.player()).setTime(now).setAction(admin ? "make-admin" : "revoke-admin");
    db.useTransaction(
        same -> {
          same.execute("UPDATE accounts SET admin = ? WHERE id = ?", admin, account.id());
          audit(same, entry);
        });
    return account.player().getName();
  }

  /** The database decides, not the connection, since the command line may have changed it. */
  static Account admin(Handle db, Caller caller) throws Rejected {
    return Accounts.find(db, caller.signedIn().id())
        .filter(account -> account.player().getAdmin())
        .orElseThrow(() -> new Rejected("not-admin", "Only the host can do that."));
  }

  /** One admin cannot take over or shut out another. That needs the command line. */
  static Account subject(Handle db, String id) throws Rejected {
    Account account = Accounts.get(db, id);
    if (account.player().getAdmin()) {
      throw new Rejected(
          "is-admin", "That player is an admin. Use \"hexfleet admin --revoke\" first.");
    }
    return account;
  }

  static void mute(Handle db, Account account, Sanction sanction, String reason, long now) {
    Mutes.impose(db, account.id(), end(sanction, now), reason);
    if (sanction.getAddress()) {
      Mutes.traceAddress(db, account.id(), account.address(), end(sanction, now));
    }
    removeLobbyLines(db, account);
  }

  static void ban(Handle db, Account account, Sanction sanction, String reason, long now) {
    db.execute(
        "UPDATE accounts SET banned_until = ?, sanction_reason = ? WHERE id = ?",
        end(sanction, now),
        reason,
        account.id());
    db.execute("DELETE FROM address_bans WHERE account = ?", account.id());
    if (sanction.getAddress()) {
      db.execute(
          "INSERT INTO address_bans (account, address, expires) VALUES (?, ?, ?)",
          account.id(),
          account.address(),
          end(sanction, now));
    }
    removeLobbyLines(db, account);
  }

  /** Gives the accounts that it has changed. */
  static List<String> pardon(Handle db, Account account) {
    db.execute(
        "UPDATE accounts SET banned_until = 0, sanction_reason = '' WHERE id = ?", account.id());
    db.execute("DELETE FROM address_bans WHERE account = ?", account.id());
    return Mutes.lift(db, account.id());
  }

  static DeviceLink resetPassword(Handle db, Account account, long now) {
    db.execute("UPDATE accounts SET password = '' WHERE id = ?", account.id());
    Accounts.signOutEverywhere(db, account.id());
    return Accounts.link(db, account.id(), now + Duration.ofDays(2).toMillis());
  }

  /** A table by its scenario and its players, for the audit log. */
  static AuditEntry.Builder aboutTable(Handle db, String battle) {
    String subject =
        db.select("SELECT listing FROM battles WHERE id = ? AND listing IS NOT NULL", battle)
            .map(Rows.of(Listing.parser()))
            .findOne()
            .map(
                listing ->
                    listing.getSeats().getSeatsList().stream()
                        .map(SeatState::getName)
                        .filter(name -> !name.isEmpty())
                        .collect(Collectors.joining(", ", listing.getName() + ": ", "")))
            .orElse(battle);
    return AuditEntry.newBuilder().setSubject(subject).setBattle(battle);
  }

  static AuditEntry.Builder about(Player player) {
    return AuditEntry.newBuilder().setSubject(player.getName()).setPlayer(player.getId());
  }

  static int audit(Handle db, AuditEntry.Builder entry) {
    return db.execute(
        "INSERT INTO audit_log (id, entry) VALUES (?, ?)",
        Secrets.idAt(entry.getTime()),
        entry.build().toByteArray());
  }

  static List<AuditEntry> auditLog(Handle db) {
    return db.select("SELECT entry FROM audit_log ORDER BY id DESC LIMIT ?", LIST_LENGTH)
        .map(Rows.of(AuditEntry.parser()))
        .list();
  }

  /** By the start of a name or, given none, those who are muted or banned. */
  static List<Account> accounts(Handle db, String start, long now) {
    String key = Name.like(start).key();
    return (key.isEmpty()
            ? db.select(
                "SELECT * FROM accounts WHERE (muted_until > 0 OR banned_until > 0) AND (muted_until > ? OR banned_until > ?) ORDER BY last_seen DESC LIMIT ?",
                now,
                now,
                LIST_LENGTH)
            : db.select(
                "SELECT * FROM accounts WHERE name_key >= ? AND name_key < ? ORDER BY name_key LIMIT ?",
                key,
                key + Character.toString(Character.MAX_CODE_POINT),
                LIST_LENGTH))
        .map(Account::of)
        .list();
  }

  private static long end(Sanction sanction, long now) {
    long hours = Integer.toUnsignedLong(sanction.getHours());
    return hours == 0
        ? Account.FOR_GOOD
        : Math.min(Account.FOR_GOOD, now + Duration.ofHours(hours).toMillis());
  }

  private static void removeLobbyLines(Handle db, Account account) {
    db.execute("DELETE FROM chat WHERE author = ? AND place = ?", account.id(), LobbyChat.PLACE);
  }
}
