package hexfleet.app.bench;

import hexfleet.host.people.Name;
import hexfleet.host.store.Chains;
import hexfleet.host.store.Rows;
import hexfleet.host.store.Sealed;
import hexfleet.host.store.Secrets;
import hexfleet.host.store.Store;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.Listing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/**
 * Fills a stopped server's folder faster than playing could. It copies a battle that was really
 * played, under new ids and with new players, and seals the copy's chain anew. A server cannot tell
 * such a copy from a battle of its own.
 */
final class Stockpile implements AutoCloseable {
  private static final int WRITES_AT_ONCE = 200;

  record Person(String id, String name, String token) {}

  record Original(List<BattleRecord> records, Listing listing) {}

  private final Store store;
  private final long now = System.currentTimeMillis();
  private int writes;

  Stockpile(Site site) throws IOException {
    store = new Store(site.data());
  }

  Original original(String battle) {
    return store
        .query(
            db ->
                new Original(
                    Sealed.open(Chains.of(db, battle)),
                    Rows.parse(
                        Listing.parser(),
                        db.select("SELECT listing FROM battles WHERE id = ?", battle)
                            .mapTo(byte[].class)
                            .one())))
        .join();
  }

  /** Registered and rated, with one device signed in. */
  Person person() {
    var name = Name.like("Captain-" + writes);
    var person = new Person(Secrets.id(), name.text(), Secrets.token());
    int rating = 1_000 + writes % 997;
    write(
        "",
        List.of(),
        db -> {
          db.execute(
              "INSERT INTO accounts (id, name, name_key, name_shape, registered, bot, joined, last_seen, address, rating, deviation, last_rated) VALUES (?, ?, ?, ?, TRUE, FALSE, ?, ?, '', ?, 60, ?)",
              person.id,
              name.text(),
              name.key(),
              name.shape(),
              now,
              now,
              rating,
              now);
          db.execute(
              "INSERT INTO sessions (token_hash, account, created) VALUES (?, ?, ?)",
              Secrets.hash(person.token).toByteArray(),
              person.id,
              now);
        });
    return person;
  }

  /** Gives the copy's id. */
  String copy(Original original, List<Person> players) {
    var id = Secrets.id();
    var chain = new ArrayList<Sealed>();
    var last = Sealed.START;
    for (var record : original.records) {
      last = last.followedBy(renamed(record, id, players));
      chain.add(last);
    }
    write(id, chain, entry(original.listing, id, players));
    return id;
  }

  /** A copy in the ledger alone. It is in its players' history, but cannot be opened. */
  void list(Original original, List<Person> players) {
    var id = Secrets.id();
    write(id, List.of(), entry(original.listing, id, players));
  }

  @Override
  public void close() throws IOException {
    store.change(db -> true).join();
    store.close();
  }

  private static BattleRecord renamed(BattleRecord record, String id, List<Person> players) {
    var copy = record.toBuilder();
    if (record.hasOpened()) {
      copy.getOpenedBuilder().setBattle(id);
    } else if (record.hasSeatTaken()) {
      var player = players.get(record.getSeatTaken().getSeat());
      copy.getSeatTakenBuilder().getPlayerBuilder().setId(player.id).setName(player.name);
    } else {
      return record;
    }
    return copy.build();
  }

  private Consumer<Handle> entry(Listing original, String id, List<Person> players) {
    var listing = original.toBuilder().setBattle(id);
    for (int seat = 0; seat < players.size(); seat++) {
      var player = players.get(seat);
      listing.getSeatsBuilder().getSeatsBuilder(seat).setPlayer(player.id).setName(player.name);
    }
    long changed = now - writes;
    return db -> {
      db.execute(
          "INSERT INTO battles (id, stage, owner, changed, wake_at, listing) SELECT ?, stage, ?, ?, wake_at, ? FROM battles WHERE id = ?",
          id,
          players.get(0).id,
          changed,
          listing.build().toByteArray(),
          original.getBattle());
      for (int seat = 0; seat < players.size(); seat++) {
        db.execute(
            "INSERT INTO seats (battle, seat, account, finished, listed, rated, changed) VALUES (?, ?, ?, ?, ?, FALSE, ?)",
            id,
            seat,
            players.get(seat).id,
            original.hasResult(),
            original.getSettings().getListed(),
            changed);
      }
    };
  }

  private void write(String battle, List<Sealed> records, Consumer<Handle> change) {
    var durable = new CompletableFuture<Void>();
    store.append(battle, records, List.of(change), () -> durable.complete(null));
    if (++writes % WRITES_AT_ONCE == 0) {
      durable.join();
    }
  }
}
