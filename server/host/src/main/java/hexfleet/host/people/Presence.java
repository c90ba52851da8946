package hexfleet.host.people;

import hexfleet.host.store.Store;
import hexfleet.host.wire.Outlet;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.Welcome;
import hexfleet.protocol.messages.cluster.Kick;
import hexfleet.protocol.messages.cluster.Notice;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;

/**
 * Who each connection is. Accounts are read into it only on the store's one query thread, so a
 * connection that arrives just as its account is banned is either refused or found.
 */
public final class Presence {
  private static final long SEEN_PRECISION_MILLIS = Duration.ofHours(1).toMillis();

  private record Session(String token, String address, Account account) {}

  /** Who is connected elsewhere: how many are not here as well, and the test for an account. */
  public record Elsewhere(int others, Predicate<String> includes) {}

  private final Store store;
  private final Outlet outlet;
  private final Relay relay;
  private final ProxyAddresses proxies;
  private final InstantSource clock;
  private final Map<Long, Session> sessions = new ConcurrentHashMap<>();
  private final Map<String, Set<Long>> clients = new HashMap<>();
  private Elsewhere elsewhere = new Elsewhere(0, id -> false);

  public Presence(
      Store store, Outlet outlet, Relay relay, ProxyAddresses proxies, InstantSource clock) {
    this.proxies = proxies;
    this.relay = relay;
    this.store = store;
    this.outlet = outlet;
    this.clock = clock;
  }

  public Caller caller(long client, String address, int request) {
    Session session = sessions.get(client);
    if (session == null) {
      return new Caller(client, address, request, null);
    }
    Account account = session.account;
    long now = clock.millis();
    return new Caller(
        client,
        address,
        request,
        account.isMuted(now) ? account.with(account.seated(now)) : account);
  }

  public synchronized void leave(long client) {
    Session session = sessions.remove(client);
    if (session != null) {
      clients.computeIfPresent(
          session.account.id(), (id, all) -> all.remove(client) && all.isEmpty() ? null : all);
    }
  }

  public synchronized int online() {
    return clients.size();
  }

  public synchronized int onlineAnywhere() {
    return clients.size() + elsewhere.others;
  }

  public synchronized boolean isOnline(String id) {
    return clients.containsKey(id) || elsewhere.includes.test(id);
  }

  /** The ids of the accounts that are connected here. */
  public synchronized List<String> accounts() {
    return List.copyOf(clients.keySet());
  }

  public synchronized void show(Elsewhere latest) {
    elsewhere = latest;
  }

  /** After a change to an account: tells its connections, and ends those that may not stay. */
  public CompletableFuture<Integer> refresh(String id) {
    return refresh(id, -1);
  }

  /** The same for the guests at an address. */
  public CompletableFuture<Integer> refreshGuestsAt(String address) {
    return spread(Notice.newBuilder().setGuestsBannedAt(address), -1);
  }

  public CompletableFuture<Integer> kick(String id, Rejected why) {
    return spread(
        Notice.newBuilder()
            .setKick(Kick.newBuilder().setAccount(id).setWhy(why.answer(0).getRefusal())),
        -1);
  }

  /** For this server's own connections. */
  public CompletableFuture<Integer> hear(Notice notice) {
    return hear(notice, -1);
  }

  /** Like a refresh that tells nobody who has no news, for when a notice may have been lost. */
  public CompletableFuture<Integer> check(String id) {
    return reviewAll(id, -1, false);
  }

  /** But for one client, which is being answered. */
  CompletableFuture<Integer> refresh(String id, long except) {
    return spread(Notice.newBuilder().setAccountChanged(id), except);
  }

  private CompletableFuture<Integer> spread(Notice.Builder notice, long except) {
    return hear(notice.build(), except).thenCombine(relay.pass(notice), (here, there) -> here);
  }

  private CompletableFuture<Integer> hear(Notice notice, long except) {
    if (notice.hasAccountChanged()) {
      return reviewAll(notice.getAccountChanged(), except, true);
    } else if (notice.hasGuestsBannedAt()) {
      return reviewGuestsAt(notice.getGuestsBannedAt());
    } else if (notice.hasKick()) {
      Rejected why = new Rejected(notice.getKick().getWhy());
      clientsOf(notice.getKick().getAccount()).forEach(client -> dismiss(client, why));
    }
    return CompletableFuture.completedFuture(0);
  }

  private CompletableFuture<Integer> reviewGuestsAt(String address) {
    return store.query(
        db -> {
          sessions.forEach(
              (client, session) -> {
                if (session.address.equals(address) && !session.account.player().getRegistered()) {
                  try {
                    refuseGuestsAt(db, address);
                  } catch (Rejected banned) {
                    dismiss(client, banned);
                  }
                }
              });
          return 0;
        });
  }

  private CompletableFuture<Integer> reviewAll(String id, long except, boolean hasChanged) {
    return store.query(
        db -> {
          for (long client : clientsOf(id)) {
            Session session = sessions.get(client);
            if (session != null && client != except) {
              review(db, client, session, hasChanged);
            }
          }
          return 0;
        });
  }

  CompletableFuture<ServerMessage.Builder> admit(Caller caller, String token) {
    return store.query(
        db -> {
          Account account =
              checked(db, token, caller.address())
                  .orElseThrow(() -> new Rejected("bad-token", "You have been signed out."));
          enter(caller.client(), new Session(token, caller.address(), account));
          long now = clock.millis();
          if (now - account.lastSeen() > SEEN_PRECISION_MILLIS
              || (!account.address().equals(caller.address())
                  && now - account.lastSeen() > 1_000)) {
            store.changeLater(
                later ->
                    later.execute(
                        "UPDATE accounts SET last_seen = ?, address = ? WHERE id = ?",
                        now,
                        caller.address(),
                        account.id()));
          }
          return welcome(db, account, token);
        });
  }

  void refuseIfBanned(Handle db, Account account, String address) throws Rejected {
    account.refuseIfBanned(clock.millis());
    if (!account.player().getRegistered()) {
      refuseGuestsAt(db, address);
    }
  }

  /** A ban may have been stored before the address was known to be a proxy's. */
  void refuseGuestsAt(Handle db, String address) throws Rejected {
    if (!proxies.isProxy(address)) {
      Accounts.refuseGuestsAt(db, address, clock.millis());
    }
  }

  /** The caller's address, unless it is a proxy's. */
  Optional<String> ownAddressOf(Caller caller) {
    return Optional.of(caller.address()).filter(address -> !proxies.isProxy(address));
  }

  String tokenOf(long client) {
    Session session = sessions.get(client);
    return session == null ? "" : session.token;
  }

  void dismiss(long client, Rejected why) {
    leave(client);
    outlet.send(client, why.answer(0).toByteArray());
    outlet.close(client);
  }

  static Rejected signedOut() {
    return new Rejected("signed-out", "You have been signed out.");
  }

  private void review(Handle db, long client, Session session, boolean hasChanged) {
    try {
      Account account =
          checked(db, session.token, session.address).orElseThrow(Presence::signedOut);
      sessions.replace(client, new Session(session.token, session.address, account));
      if (hasChanged || !account.player().equals(session.account.player())) {
        outlet.send(client, welcome(db, account, session.token).build().toByteArray());
      }
    } catch (Rejected why) {
      dismiss(client, why);
    }
  }

  private Optional<Account> checked(Handle db, String token, String address) throws Rejected {
    Optional<Account> account = Accounts.withToken(db, token);
    if (account.isPresent()) {
      refuseIfBanned(db, account.get(), address);
    }
    return account;
  }

  private ServerMessage.Builder welcome(Handle db, Account account, String token) {
    return ServerMessage.newBuilder()
        .setWelcome(
            Welcome.newBuilder()
                .setYou(account.player())
                .setToken(token)
                .setHasPassword(!account.password().isEmpty())
                .setMutedUntil(account.isMuted(clock.millis()) ? account.mutedUntil() : 0)
                .addAllMuted(PlayerList.MUTED.of(db, account.id()))
                .addAllBlocked(PlayerList.BLOCKED.of(db, account.id())));
  }

  private synchronized void enter(long client, Session session) {
    sessions.put(client, session);
    clients.computeIfAbsent(session.account.id(), id -> new HashSet<>()).add(client);
  }

  /** Its connections to this server. */
  public synchronized List<Long> clientsOf(String id) {
    return List.copyOf(clients.getOrDefault(id, Set.of()));
  }
}
