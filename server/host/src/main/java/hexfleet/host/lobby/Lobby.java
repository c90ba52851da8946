package hexfleet.host.lobby;

import hexfleet.bots.Bot;
import hexfleet.host.content.Library;
import hexfleet.host.room.Room;
import hexfleet.host.room.Secrets;
import hexfleet.host.wire.Rejected;
import hexfleet.host.wire.SetupWriter;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.rules.dice.Chance;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.scenario.Scenario;
import hexfleet.rules.ship.GameOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The battles on a server: what is on offer, opening one, and finding it again. For any thread. */
public final class Lobby {
  static final int MAX_ROOMS = 5_000;
  private static final Duration DESERTED_IN_PLAY = Duration.ofDays(3);
  private static final Duration DESERTED_ONCE_OVER = Duration.ofHours(1);

  private final Library library;
  private final Room.Services services;
  private final Supplier<Chance> dice;
  private final byte[] catalogue;
  private final Map<String, Room> rooms = new ConcurrentHashMap<>();

  /**
   * @param dice gives each new battle its own
   * @param publicUrl ends in a slash, or is empty
   */
  public Lobby(Library library, Room.Services services, Supplier<Chance> dice, String publicUrl) {
    this.library = library;
    this.services = services;
    this.dice = dice;
    this.catalogue =
        ServerMessage.newBuilder()
            .setCatalogue(SetupWriter.catalogue(library, Bot.STOCK.keySet(), publicUrl))
            .build()
            .toByteArray();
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
    checkSeats(request, scenario.setup().seats());
    if (rooms.size() >= MAX_ROOMS) {
      throw new Rejected("server-full", "This server already holds " + MAX_ROOMS + " battles.");
    }
    String id = Secrets.battleId();
    Chance chance = dice.get();
    Room room =
        new Room(
            id,
            scenario.begin(options(request), chance),
            chance,
            request,
            services,
            () -> rooms.remove(id));
    rooms.put(id, room);
    room.open(client, request.getSeat());
    return room;
  }

  public Room find(String id) throws Rejected {
    Room room = rooms.get(id);
    if (room == null) {
      throw new Rejected("no-such-battle", "There is no such battle on this server.");
    }
    return room;
  }

  public void closeDeserted() {
    rooms.values().forEach(room -> room.closeIfDeserted(DESERTED_IN_PLAY, DESERTED_ONCE_OVER));
  }

  private static void checkSeats(CreateBattle request, int seats) throws Rejected {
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
  }

  private static List<GameOption> options(CreateBattle request) throws Rejected {
    List<String> known = Fields.words(GameOption.class);
    if (!known.containsAll(request.getOptionsList())) {
      throw new Rejected("no-such-option", "The options are " + Words.oneOf(known) + ".");
    }
    return request.getOptionsList().stream()
        .map(word -> Fields.constant(GameOption.class, word))
        .toList();
  }
}
