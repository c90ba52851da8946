package hexfleet.host.lobby;

import com.google.protobuf.ByteString;
import hexfleet.host.budget.Payer;
import hexfleet.host.content.Library;
import hexfleet.host.people.Presence;
import hexfleet.host.room.CreateRequests;
import hexfleet.host.room.Ledger;
import hexfleet.host.room.Opening;
import hexfleet.host.room.Registry;
import hexfleet.host.room.Room;
import hexfleet.host.room.Services;
import hexfleet.host.room.SleepingBattles;
import hexfleet.host.room.Summary;
import hexfleet.host.room.Terms;
import hexfleet.host.store.Secrets;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.SeatState;
import hexfleet.rules.form.Words;
import hexfleet.rules.scenario.Scenario;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The rooms of a server: opening one, finding it again, and waking it. For any thread. */
public final class Lobby implements Registry, Directory {

  private static final int MAX_TABLES_OWNED = 10;
  private static final Duration IDLE = Duration.ofMinutes(2);

  private final Services services;
  private final Board board;
  private final Presence presence;
  private final Custody custody;
  private final Supplier<ByteString> diceSecrets;
  private final Map<String, Room> rooms = new ConcurrentHashMap<>();
  private final Waker waker = new Waker();
  private final CreateRequests created = new CreateRequests();
  private final SleepingBattles sleeping;

  public Lobby(
      Services services,
      Board board,
      Presence presence,
      Custody custody,
      Supplier<ByteString> diceSecrets) {
    this.services = services;
    this.board = board;
    this.presence = presence;
    this.custody = custody;
    this.diceSecrets = diceSecrets;
    this.sleeping = new SleepingBattles(services, board::showAsleep, this::isInMemory);
    services.store().onStallChange(this::tellOutage);
  }

  /**
   * Gives the new table's id. Its owner has a seat there, and has yet to join. For an upload, the
   * library holds that scenario alone.
   */
  public CompletableFuture<String> create(
      Player owner, Payer payer, CreateBattle request, Library library) {
    return services
        .store()
        .query(
            db -> {
              String origin = CreateRequests.originOf(owner, request);
              Optional<CompletableFuture<String>> earlier = created.find(db, origin);
              if (earlier.isPresent()) {
                return earlier.get();
              }
              Terms.refuseIfUnregistered(owner, request.getSettings().getRated());
              if (Ledger.tablesOf(db, owner.getId()) >= MAX_TABLES_OWNED) {
                throw new Rejected(
                    "too-many-tables",
                    "You already have " + MAX_TABLES_OWNED + " tables waiting. Close one first.");
              }
              return created.add(
                  origin, open(opening(owner, payer, request, library).from(origin)));
            })
        .thenCompose(stored -> stored);
  }

  @Override
  public CompletableFuture<String> open(Opening opening) throws Rejected {
    if (services.store().isStalled()) {
      throw Rejected.busy();
    }
    String id = Secrets.id();
    BattleOpened terms =
        opening.terms().toBuilder().setBattle(id).setSecret(diceSecrets.get()).build();
    Room room = Room.admitted(opening.with(terms), services, this);
    custody.opened(id);
    return room.open(opening, () -> rooms.put(id, room));
  }

  /** Its room, which loads it from the store if need be, and says if there is no such battle. */
  @Override
  public Room find(String id) {
    return rooms.computeIfAbsent(id, same -> Room.stored(id, services, this));
  }

  @Override
  public void post(Summary summary) {
    if (board.post(summary) && summary.state().getTable().getSettings().getRated()) {
      for (SeatState seat : summary.state().getSeats().getSeatsList()) {
        var unused = presence.refresh(seat.getPlayer());
      }
    }
  }

  @Override
  public void gone(String battle) {
    custody.released(battle);
    board.putToSleep(battle);
    rooms.remove(battle);
  }

  public void checkTime() {
    long now = services.playTime().now();
    rooms.values().forEach(room -> room.checkTime(now));
    sleeping.refreshIfDue(now);
    services
        .playTime()
        .saveIfOlderThan(rooms.isEmpty() ? Duration.ofMinutes(1) : Duration.ofSeconds(1));
  }

  /** Tells everyone in a room whether play is paused, and what the play time is. */
  public void tellOutage() {
    rooms.values().forEach(Room::tellOutage);
  }

  @Override
  public CompletableFuture<List<Listing>> listings(List<String> battles) {
    return CompletableFuture.completedFuture(
        battles.stream().flatMap(battle -> board.listing(battle).stream()).toList());
  }

  @Override
  public CompletableFuture<Integer> wakeDue() {
    long soon = services.playTime().now() + Room.WAKE_AHEAD.toMillis();
    return waker.wake(
        () ->
            services
                .store()
                .query(
                    db -> Ledger.dueBy(db, soon).stream().filter(id -> !isInMemory(id)).toList()),
        id -> find(id).wake());
  }

  public void unloadIdle() {
    rooms.values().forEach(room -> room.unloadIfEmptyFor(IDLE));
  }

  /** Takes a deleted account out of its battles, with its chat. */
  public void forget(String author) {
    rooms.values().forEach(room -> room.forget(author));
  }

  /** Its room, unless that would have to be loaded. */
  public Optional<Room> inMemory(String battle) {
    return Optional.ofNullable(rooms.get(battle));
  }

  public boolean isInMemory(String battle) {
    return rooms.containsKey(battle);
  }

  public int battlesInMemory() {
    return rooms.size();
  }

  private Opening opening(Player owner, Payer payer, CreateBattle request, Library library)
      throws Rejected {
    Scenario scenario =
        request.hasScenarioFile()
            ? library.scenarios().values().iterator().next()
            : library.scenarios().get(request.getScenario());
    if (scenario == null) {
      throw new Rejected(
          "no-such-scenario",
          "This server offers " + Words.oneOf(library.scenarios().keySet()) + ".");
    }
    return new Opening(
        Terms.of(request, scenario, library.sourceOf(scenario), services),
        scenario,
        Map.of(request.getSeat(), owner),
        payer);
  }
}
