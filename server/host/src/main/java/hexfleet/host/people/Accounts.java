package hexfleet.host.people;

import hexfleet.host.store.Rows;
import hexfleet.host.store.Secrets;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.DeviceLink;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jdbi.v3.core.Handle;

/**
 * Accounts, their sessions and their links, in the database. Tokens and codes are kept as hashes.
 */
public final class Accounts {
  private static final int MAX_SESSIONS = 50;

  private Accounts() {}

  public static Optional<Account> find(Handle db, String id) {
    return db.select("SELECT * FROM accounts WHERE id = ?", id).map(Account::of).findOne();
  }

  public static Optional<Account> named(Handle db, String name) {
    return db.select("SELECT * FROM accounts WHERE name_key = ?", Name.like(name).key())
        .map(Account::of)
        .findOne();
  }

  public static Account get(Handle db, String id) throws Rejected {
    return find(db, id).orElseThrow(Accounts::noSuchPlayer);
  }

  public static Rejected noSuchPlayer() {
    return new Rejected("no-such-player", "There is no such player.");
  }

  /** In place of any earlier one. */
  public static DeviceLink link(Handle db, String id, long expires) {
    String code = Secrets.token();
    dropLink(db, id);
    db.execute(
        "INSERT INTO device_links (account, code_hash, expires) VALUES (?, ?, ?)",
        id,
        hash(code),
        expires);
    return DeviceLink.newBuilder().setCode(code).setExpires(expires).build();
  }

  /** Ends every token and link. */
  public static void signOutEverywhere(Handle db, String id) {
    db.execute("DELETE FROM sessions WHERE account = ?", id);
    dropLink(db, id);
  }

  static void dropLink(Handle db, String id) {
    db.execute("DELETE FROM device_links WHERE account = ?", id);
  }

  /** As it is now, unless its password was changed while the old one was being checked. */
  static Account unchanged(Handle db, Account checked) throws Rejected {
    return find(db, checked.id())
        .filter(account -> account.password().equals(checked.password()))
        .orElseThrow(Passwords::wrong);
  }

  static Optional<Account> withToken(Handle db, String token) {
    return db.select(
            "SELECT accounts.* FROM sessions JOIN accounts ON id = account WHERE token_hash = ?",
            hash(token))
        .map(Account::of)
        .findOne();
  }

  /** A guest with a free name such as "Guest 4821". Gives its id. */
  static String create(Handle db, boolean bot, String address, long now) {
    String id = Secrets.id();
    Name name = null;
    for (long bound = 10_000; name == null; bound *= 10) {
      Name spare = Name.like("Guest " + ThreadLocalRandom.current().nextLong(bound / 10, bound));
      name = isTaken(db, spare, id) ? null : spare;
    }
    db.execute(
        "INSERT INTO accounts (id, name, name_key, name_shape, bot, joined, last_seen, address) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        id,
        name.text(),
        name.key(),
        name.shape(),
        bot,
        now,
        now,
        address);
    return id;
  }

  static int rename(Handle db, String id, Name name, long now) throws Rejected {
    Account account = get(db, id);
    if (account.player().getRegistered()) {
      throw new Rejected("registered", "A registered player keeps the same name.");
    }
    account.refuseIfMuted(now);
    if (isTaken(db, name, id)) {
      throw Name.taken();
    }
    return db.execute(
        "UPDATE accounts SET name = ?, name_key = ?, name_shape = ? WHERE id = ?",
        name.text(),
        name.key(),
        name.shape(),
        id);
  }

  /** Gives its token. The oldest session makes room for it. */
  static String openSession(Handle db, String id, long now) {
    String token = Secrets.token();
    db.execute(
        "DELETE FROM sessions WHERE account = ? AND token_hash NOT IN (SELECT token_hash FROM sessions WHERE account = ? ORDER BY created DESC LIMIT ?)",
        id,
        id,
        MAX_SESSIONS - 1);
    db.execute(
        "INSERT INTO sessions (token_hash, account, created) VALUES (?, ?, ?)",
        hash(token),
        id,
        now);
    return token;
  }

  static int closeSession(Handle db, String token) {
    return db.execute("DELETE FROM sessions WHERE token_hash = ?", hash(token));
  }

  static String linkedBy(Handle db, String code, long now) throws Rejected {
    return db.select(
            "SELECT account FROM device_links WHERE code_hash = ? AND expires > ?", hash(code), now)
        .mapTo(String.class)
        .findOne()
        .orElseThrow(
            () ->
                new Rejected(
                    "bad-link", "That link has been used, or has expired. Make a new one."));
  }

  /** Its sessions, chat and list of games go with it. */
  static int delete(Handle db, String id) throws Rejected {
    if (Rows.exist(
        db, "SELECT 1 FROM seats WHERE account = ? AND finished = FALSE AND rated LIMIT 1", id)) {
      throw new Rejected("in-rated-battle", "Finish, resign or leave your rated battles first.");
    }
    return db.execute("DELETE FROM accounts WHERE id = ?", id);
  }

  /** Registered players pass, so that a ban cannot shut out everyone who shares an address. */
  static void refuseGuestsAt(Handle db, String address, long now) throws Rejected {
    if (Rows.exist(
        db, "SELECT 1 FROM address_bans WHERE address = ? AND expires > ? LIMIT 1", address, now)) {
      throw new Rejected("banned", "The host has banned guests from your address.");
    }
  }

  private static boolean isTaken(Handle db, Name name, String byOtherThan) {
    return Rows.exist(
        db,
        "SELECT 1 FROM accounts WHERE (name_key = ? OR name_shape = ?) AND id <> ? LIMIT 1",
        name.key(),
        name.shape(),
        byOtherThan);
  }

  private static byte[] hash(String secret) {
    return Secrets.hash(secret).toByteArray();
  }
}
