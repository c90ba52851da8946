package hexfleet.host.people;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.Player;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** The lists of other players that an account keeps, in the database. */
public enum PlayerList {
  MUTED("mutes", "mute", "too-many-muted"),
  BLOCKED("blocks", "block", "too-many-blocked");

  private static final int MOST = 200;

  private final String table;
  private final String verb;
  private final String fullCode;

  PlayerList(String table, String verb, String fullCode) {
    this.table = table;
    this.verb = verb;
    this.fullCode = fullCode;
  }

  public List<Player> of(Handle db, String account) {
    return db.select(
            "SELECT accounts.* FROM "
                + table
                + " JOIN accounts ON id = player WHERE account = ? ORDER BY name_key",
            account)
        .map(Account::of)
        .map(Account::player)
        .list();
  }

  public Set<String> idsOf(Handle db, String account) {
    return db.select("SELECT player FROM " + table + " WHERE account = ?", account)
        .mapTo(String.class)
        .set();
  }

  /** However long the list is. Nobody is put on their own. */
  public int add(Handle db, String account, String player) throws Rejected {
    return account.equals(player)
        ? 0
        : db.execute(
            "INSERT INTO " + table + " (account, player) VALUES (?, ?) ON CONFLICT DO NOTHING",
            Accounts.get(db, account).id(),
            Accounts.get(db, player).id());
  }

  int set(Handle db, String account, String player, boolean listed) throws Rejected {
    if (!listed) {
      return db.execute(
          "DELETE FROM " + table + " WHERE account = ? AND player = ?", account, player);
    }
    if (of(db, account).size() >= MOST) {
      throw new Rejected(fullCode, "You can " + verb + " at most " + MOST + " players.");
    }
    return add(db, account, player);
  }
}
