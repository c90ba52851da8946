package hexfleet.host.cluster;

import hexfleet.host.lobby.Directory;
import hexfleet.host.lobby.Lobby;
import hexfleet.host.people.Caller;
import hexfleet.host.room.Room;
import hexfleet.host.room.Venue;
import hexfleet.host.wire.Outlet;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Outage;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.cluster.Battles;
import hexfleet.protocol.messages.cluster.Letter;
import hexfleet.protocol.messages.cluster.Question;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The way from this node to every battle of the cluster. For any thread. */
final class Atlas implements Directory {
  private static final String OUTAGE =
      "The servers cannot reach each other. Play is paused and nothing is lost.";

  private final Lobby lobby;
  private final Owners owners;
  private final Links links;
  private final Questions questions;
  private final Outlet outlet;
  private final SharedTime time;
  private final Map<Long, Journey> journeys = new ConcurrentHashMap<>();

  Atlas(
      Lobby lobby,
      Owners owners,
      Links links,
      Questions questions,
      Outlet outlet,
      SharedTime time) {
    this.lobby = lobby;
    this.owners = owners;
    this.links = links;
    this.questions = questions;
    this.outlet = outlet;
    this.time = time;
  }

  @Override
  public Venue find(String battle) {
    return owners.here(battle).map(Venue.class::cast).orElseGet(() -> new Afar(battle));
  }

  @Override
  public CompletableFuture<List<Listing>> listings(List<String> battles) {
    List<String> away = battles.stream().filter(battle -> !lobby.isInMemory(battle)).toList();
    if (away.isEmpty()) {
      return lobby.listings(battles);
    }
    return questions
        .askAll(Question.newBuilder().setListings(Battles.newBuilder().addAllIds(away)))
        .thenCombine(
            lobby.listings(battles),
            (answers, own) ->
                Stream.concat(
                        answers.stream().flatMap(answer -> answer.getListingsList().stream()),
                        own.stream())
                    .toList());
  }

  // After a takeover the clock stands still, and the players' own joins spread the battles evenly.
  @Override
  public CompletableFuture<Integer> wakeDue() {
    return time.isRunning()
        ? owners.wakeDueBy(time.now() + Room.WAKE_AHEAD.toMillis())
        : CompletableFuture.completedFuture(0);
  }

  /** A letter from a battle's owner about a client's stay. */
  void hear(int node, Letter letter) {
    Journey journey = journeys.get(letter.getClient());
    if (journey != null) {
      journey.hear(node, letter);
    }
  }

  /** To this node's clients whose rooms are elsewhere, as NATS goes or comes back. */
  void tellOutage(boolean inForce) {
    byte[] message =
        ServerMessage.newBuilder()
            .setOutage(
                Outage.newBuilder().setMessage(inForce ? OUTAGE : "").setPlayTime(time.now()))
            .build()
            .toByteArray();
    journeys.keySet().forEach(client -> outlet.send(client, message));
  }

  Collection<Journey> journeys() {
    return journeys.values();
  }

  /** It takes the place of a room that is not in this node's memory. For its caller's thread. */
  private final class Afar implements Venue {
    private final String battle;
    private @Nullable Journey journey;

    Afar(String battle) {
      this.battle = battle;
    }

    @Override
    public void join(Room.Visitor visitor, JoinBattle request) {
      long client = visitor.caller().client();
      journey =
          new Journey(
              owners, links, outlet, visitor, request, over -> journeys.remove(client, over));
      journeys.put(client, journey);
      journey.look();
    }

    @Override
    public void receive(Caller caller, ClientMessage message, Runnable done) {
      Objects.requireNonNull(journey).receive(caller, message, done);
    }

    @Override
    public void leave(long client) {
      Objects.requireNonNull(journey).leave();
    }

    @Override
    public CompletableFuture<String> closeByHost() {
      return owners
          .locate(battle)
          .thenCompose(
              place ->
                  place.room() != null
                      ? place.room().closeByHost()
                      : questions
                          .ask(place.node(), Question.newBuilder().setCloseTable(battle))
                          .thenApply(closed -> battle));
    }
  }
}
