package hexfleet.host.lobby;

import com.google.protobuf.ByteString;
import hexfleet.bots.Bot;
import hexfleet.host.content.Library;
import hexfleet.host.replay.Replays;
import hexfleet.host.room.Room;
import hexfleet.host.room.Secrets;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Rejected;
import hexfleet.host.wire.SetupWriter;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.SeatOpened;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.GameOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The battles on a server: what is on offer, opening one, and finding it again. For any thread. */
public final class Lobby {
  private static final int MAX_ROOMS = 10_000;
  private static final int MAX_REPLAY_READS = 64;
  private static final Duration IDLE = Duration.ofMinutes(2);

  private final Library library;
  private final Room.Services services;
  private final Supplier<ByteString> diceSecrets;
  private final byte[] catalogue;
  private final Semaphore replayReads = new Semaphore(MAX_REPLAY_READS);
  private final Map<String, Room> rooms = new ConcurrentHashMap<>();

  /** The public URL ends in a slash, or is empty. */
  public Lobby(
      Library library, Room.Services services, Supplier<ByteString> diceSecrets, String publicUrl) {
    this.library = library;
    this.services = services;
    this.diceSecrets = diceSecrets;
    this.catalogue =
        ServerMessage.newBuilder()
            .setCatalogue(SetupWriter.catalogue(library, Bot.STOCK.keySet(), publicUrl))
            .build()
            .toByteArray();
    services.store().onStallChange(() -> rooms.values().forEach(Room::tellOutage));
  }

  public void sendCatalogue(long client) {
    services.outlet().send(client, catalogue);
  }

  public Room create(long client, CreateBattle request) throws Rejected {
    Scenario scenario = library.scenarios().get(request.getScenario());
    if (scenario == null) {
      throw new Rejected(
          "no-such-scenario",
          "This server offers " + Words.oneOf(library.scenarios().keySet()) + ".");
    }
    check(request, scenario.setup().seats());
    if (isStalled()) {
      throw Room.busy();
    }
    refuseIfFull();
    String id = Secrets.battleId();
    String token = Secrets.token();
    BattleOpened.Builder opened =
        BattleOpened.newBuilder()
            .setBattle(id)
            .setSecret(diceSecrets.get())
            .setSource(library.sourceOf(scenario))
            .addAllOptions(new TreeSet<>(request.getOptionsList()))
            .setCreator(request.getSeat());
    for (int seat = 0; seat < scenario.setup().seats(); seat++) {
      SeatOpened.Builder entry = opened.addSeatsBuilder();
      if (request.getBotSeatsList().contains(seat)) {
        entry.setBot(request.getBot());
      } else if (seat != request.getSeat()) {
        entry.setInviteHash(Secrets.hash(Secrets.invite(token, seat)));
      }
    }
    // It is listed before anyone can learn its id, or a quick guest would load a second room.
    Room room = newRoom(id);
    rooms.put(id, room);
    try {
      room.open(client, opened.build(), scenario, request.getName(), token);
    } catch (Rejected badName) {
      rooms.remove(id);
      throw badName;
    }
    return room;
  }

  /** Its room, which loads it from the store if need be, and says if there is no such battle. */
  public Room find(String id) throws Rejected {
    Room room = rooms.get(id);
    if (room != null) {
      return room;
    }
    refuseIfFull();
    Room fresh = newRoom(id);
    room = rooms.putIfAbsent(id, fresh);
    if (room != null) {
      return room;
    }
    fresh.load();
    return fresh;
  }

  /** A finished battle's replay file or, given the name of a view, that view of it. */
  public CompletableFuture<Optional<byte[]>> replay(String id, @Nullable String view) {
    // Battles are loaded by the same thread, and must not queue behind a crowd of these.
    if (!replayReads.tryAcquire()) {
      return CompletableFuture.failedFuture(new RejectedExecutionException());
    }
    Store store = services.store();
    Store.Reading<Optional<byte[]>> whole =
        chain ->
            view == null
                ? Replays.file(chain)
                : Replays.view(chain, view).map(ReplayView::toByteArray);
    return store
        .readLast(id, Replays::isFinished)
        .thenCompose(
            finished ->
                finished
                    ? store.read(id, whole)
                    : CompletableFuture.completedFuture(Optional.<byte[]>empty()))
        .whenComplete((body, failure) -> replayReads.release());
  }

  public void unloadIdle() {
    rooms.values().forEach(room -> room.unloadIfEmptyFor(IDLE));
  }

  public boolean isStalled() {
    return services.store().isStalled();
  }

  public int battlesInMemory() {
    return rooms.size();
  }

  private Room newRoom(String id) {
    return new Room(id, services, () -> rooms.remove(id));
  }

  private void refuseIfFull() throws Rejected {
    if (rooms.size() >= MAX_ROOMS) {
      throw new Rejected(
          "server-full",
          "This server already has " + MAX_ROOMS + " battles open. Try again later.");
    }
  }

  private static void check(CreateBattle request, int seats) throws Rejected {
    List<Integer> bots = request.getBotSeatsList();
    if (Stream.concat(Stream.of(request.getSeat()), bots.stream())
            .anyMatch(seat -> seat < 0 || seat >= seats)
        || bots.contains(request.getSeat())) {
      throw new Rejected(
          "bad-seat", "Seats run from 0 to " + (seats - 1) + ", and yours cannot go to a bot.");
    }
    if (!bots.isEmpty() && !Bot.STOCK.containsKey(request.getBot())) {
      throw new Rejected(
          "no-such-bot", "This server's bots are " + Words.oneOf(Bot.STOCK.keySet()) + ".");
    }
    List<String> options = Fields.words(GameOption.class);
    if (!options.containsAll(request.getOptionsList())) {
      throw new Rejected("no-such-option", "The options are " + Words.oneOf(options) + ".");
    }
  }
}
