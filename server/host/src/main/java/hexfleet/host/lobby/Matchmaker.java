package hexfleet.host.lobby;

import static java.util.Objects.requireNonNull;

import hexfleet.host.budget.Payer;
import hexfleet.host.lobby.Pairing.Candidate;
import hexfleet.host.lobby.Seekers.Seeker;
import hexfleet.host.people.Accounts;
import hexfleet.host.people.Caller;
import hexfleet.host.people.PlayerList;
import hexfleet.host.people.Presence;
import hexfleet.host.room.Opening;
import hexfleet.host.room.Services;
import hexfleet.host.room.Terms;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.LobbyUpdate;
import hexfleet.protocol.messages.Matched;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.Seek;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.rules.form.Words;
import hexfleet.rules.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Pairs those who want a quick match. For any thread. */
public final class Matchmaker {
  private static final Logger LOG = LoggerFactory.getLogger(Matchmaker.class);
  private static final int PATIENCE_SECONDS = 5;
  private static final String ON_THE_CLOCK = "You are at a table or in a battle that has a clock.";

  private final Lobby lobby;
  private final Services services;
  private final Map<String, List<Scenario>> pools = new LinkedHashMap<>();
  private final Seekers seekers;
  private final Directory directory;
  private final Presence presence;
  private final OwnSearches ownSearches;
  private final Random random = new Random();

  /** Pairing waits for the database and for other nodes. Its thread ends once it is not used. */
  private final Executor thread =
      new ThreadPoolExecutor(
          0, 1, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Matchmaker::daemon);

  /** Gives those who are left waiting. */
  private CompletableFuture<List<Seeker>> round = CompletableFuture.completedFuture(List.of());

  private List<Seeker> waiting = List.of();

  public Matchmaker(
      Lobby lobby, Directory directory, Presence presence, Services services, Seekers seekers) {
    this.directory = directory;
    this.presence = presence;
    this.ownSearches = new OwnSearches(presence, services.outlet());
    this.seekers = seekers;
    this.lobby = lobby;
    this.services = services;
    // The smallest battles first.
    services.library().scenarios().values().stream()
        .filter(scenario -> !scenario.pool().isEmpty())
        .sorted(Comparator.comparingInt(scenario -> scenario.placements().size()))
        .forEach(
            scenario ->
                pools.computeIfAbsent(scenario.pool(), name -> new ArrayList<>()).add(scenario));
  }

  public Set<String> pools() {
    return pools.keySet();
  }

  /** For a connection that has ended. */
  public void leave(long client) {
    ownSearches.forget(client);
    var unused = stop(client);
  }

  /**
   * Begins a round of pairing, unless one is under way. Gives how many the last round left waiting
   * in each pool.
   */
  public synchronized Map<String, Integer> pair() {
    if (round.isDone()) {
      waiting = round.exceptionally(this::failed).join();
      round = CompletableFuture.supplyAsync(this::pairAll, thread);
    }
    ownSearches.tell(waiting);
    Map<String, Integer> counts = new TreeMap<>();
    waiting.forEach(seeker -> counts.merge(seeker.seek().getPool(), 1, Integer::sum));
    return counts;
  }

  void follow(long client) {
    ownSearches.follow(client);
  }

  CompletableFuture<?> stop(long client) {
    return seekers.remove(client);
  }

  CompletableFuture<?> seek(Caller caller, Seek asked) throws Rejected {
    Player player = caller.signedIn().player();
    if (!pools.containsKey(asked.getPool())) {
      throw new Rejected(
          "no-such-pool", "The quick matches here are " + Words.oneOf(pools.keySet()) + ".");
    }
    Terms.refuseIfUnregistered(player, asked.getRated());
    Seek seek = Seek.newBuilder().setPool(asked.getPool()).setRated(asked.getRated()).build();
    return isOnTheClock(player.getId())
        .thenCompose(
            held ->
                held
                    ? CompletableFuture.failedFuture(
                        new Rejected("on-the-clock", ON_THE_CLOCK + " Finish or leave it first."))
                    : seekers.add(new Seeker(caller.client(), player, seek)))
        .thenAccept(
            earlier ->
                earlier
                    .filter(client -> client != caller.client())
                    .ifPresent(client -> tellEnded(client, "It has moved to another window.")));
  }

  private List<Seeker> pairAll() {
    List<Seeker> left = new ArrayList<>(seekers.waiting());
    if (services.store().isStalled()) {
      return left;
    }
    Map<Seek, List<Candidate>> queues = new HashMap<>();
    for (Seeker seeker : List.copyOf(left)) {
      String account = seeker.player().getId();
      if (!await(isOnTheClock(account))) {
        await(services.store().query(db -> candidate(db, seeker)))
            .ifPresent(
                candidate ->
                    queues
                        .computeIfAbsent(seeker.seek(), same -> new ArrayList<>())
                        .add(candidate));
      } else if (presence.clientsOf(account).contains(seeker.client())) {
        // In a cluster, each node ends only the searches of its own clients.
        await(stop(seeker.client()));
        tellEnded(seeker.client(), ON_THE_CLOCK);
        left.remove(seeker);
      }
    }
    for (List<Candidate> queue : queues.values()) {
      for (List<Candidate> two : Pairing.of(queue)) {
        if (seekers.take(two.get(0).seeker(), two.get(1).seeker())) {
          seat(new ArrayList<>(two));
        }
        two.forEach(paired -> left.remove(paired.seeker()));
      }
    }
    return left;
  }

  /** A round that has waited too long gives way to the next. */
  private static <T> T await(CompletableFuture<T> answer) {
    return answer.copy().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  private static Thread daemon(Runnable task) {
    Thread daemon = new Thread(task, "matchmaker");
    daemon.setDaemon(true);
    return daemon;
  }

  private List<Seeker> failed(Throwable failure) {
    Throwable cause = Rejected.causeOf(failure);
    if (!(cause instanceof Rejected || cause instanceof TimeoutException)) {
      LOG.error("A round of quick matches failed", failure);
    }
    return waiting;
  }

  private CompletableFuture<Boolean> isOnTheClock(String account) {
    return services
        .store()
        .query(db -> RunningClocks.stored(db, account))
        .thenCompose(stored -> RunningClocks.hold(account, stored, directory));
  }

  /** As the account is now: its name, rating and blocks may have changed during the search. */
  private Optional<Candidate> candidate(Handle db, Seeker seeker) {
    return Accounts.find(db, seeker.player().getId())
        .map(
            account ->
                new Candidate(
                    seeker,
                    account.seated(services.clock().millis()),
                    PlayerList.BLOCKED.idsOf(db, account.id())));
  }

  private void seat(List<Candidate> two) {
    Collections.shuffle(two, random);
    Seek seek = two.get(0).seeker().seek();
    List<Scenario> scenarios = requireNonNull(pools.get(seek.getPool()));
    Scenario scenario = scenarios.get(random.nextInt(scenarios.size()));
    CreateBattle request =
        CreateBattle.newBuilder()
            .setSettings(
                TableSettings.newBuilder()
                    .setClock(TableSettings.Clock.BLITZ)
                    .setListed(true)
                    .setRated(seek.getRated()))
            .build();
    // A seeker's address is not kept. The table's cost passes to the first who joins it.
    Payer payer = new Payer(two.get(0).player().getId(), "");
    CompletableFuture<String> opened;
    try {
      BattleOpened terms =
          Terms.of(request, scenario, services.library().sourceOf(scenario), services).toBuilder()
              .setMatched(true)
              .build();
      opened =
          lobby.open(
              new Opening(
                  terms, scenario, Map.of(0, two.get(0).player(), 1, two.get(1).player()), payer));
    } catch (Rejected full) {
      opened = CompletableFuture.failedFuture(full);
    }
    var unused =
        opened.whenComplete(
            (battle, failure) ->
                two.forEach(paired -> tellOutcome(paired.seeker().client(), battle, failure)));
  }

  private void tellOutcome(long client, String battle, @Nullable Throwable failure) {
    if (failure == null) {
      send(client, ServerMessage.newBuilder().setMatched(Matched.newBuilder().setBattle(battle)));
    } else {
      // Programs wait for a match or a refusal.
      Rejected why =
          Rejected.causeOf(failure) instanceof Rejected rejected ? rejected : Rejected.busy();
      send(client, why.answer(0).toBuilder());
      tellEnded(client, why.answer(0).getRefusal().getMessage());
    }
  }

  private void tellEnded(long client, String why) {
    send(client, ServerMessage.newBuilder().setLobby(LobbyUpdate.newBuilder().setSearchEnded(why)));
  }

  private void send(long client, ServerMessage.Builder message) {
    services.outlet().send(client, message.build().toByteArray());
  }
}
