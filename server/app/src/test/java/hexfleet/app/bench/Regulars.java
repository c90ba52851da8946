package hexfleet.app.bench;

import hexfleet.client.BattleClient;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.TableAction;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The players who give a lobby its news: they chat, open and close tables, and play battles. */
final class Regulars {
  private static final int SPEAKERS = 50;
  private static final CreateBattle TABLE =
      CreateBattle.newBuilder()
          .setScenario("line-of-battle")
          .setSettings(
              TableSettings.newBuilder().setListed(true).setClock(TableSettings.Clock.RELAXED))
          .build();

  final Samples chat = new Samples();
  final Samples tableUpdates = new Samples();
  final Samples orders = new Samples();

  private final URI server;
  private final List<BattleClient> speakers = new ArrayList<>();
  private final Deque<BattleClient> owners = new ArrayDeque<>();
  private final Map<String, Long> closedAt = new ConcurrentHashMap<>();
  private int lines;

  Regulars(URI server, int tables) throws IOException {
    this.server = server;
    while (speakers.size() < SPEAKERS) {
      speakers.add(new BattleClient(server));
    }
    while (owners.size() < tables) {
      owners.add(newOwner());
    }
  }

  /** The line starts with the time at which it was said. */
  void say() throws IOException {
    speakers
        .get(lines++ % SPEAKERS)
        .say(ChatLine.Channel.LOBBY, System.nanoTime() + " Is anyone up for a relaxed battle?");
  }

  /** It is the oldest that closes, since followers are sent only the first page. */
  void replaceTable() throws IOException {
    try (var oldest = owners.remove()) {
      closedAt.put(oldest.seat().getBattle(), System.nanoTime());
      oldest.act(TableAction.newBuilder().setLeave(Nothing.getDefaultInstance()).build());
    }
    owners.add(newOwner());
  }

  /** For one follower: times each line of chat, and each table that leaves its page. */
  Consumer<ServerMessage> newReader() {
    Set<String> shown = new HashSet<>();
    return message -> {
      for (var line : message.getChat().getLinesList()) {
        chat.since(Long.parseLong(line.getText().substring(0, line.getText().indexOf(' '))));
      }
      if (message.getLobby().hasOpen()) {
        var page =
            message.getLobby().getOpen().getListingsList().stream()
                .map(Listing::getBattle)
                .toList();
        page.forEach(shown::remove);
        shown.stream()
            .filter(closedAt::containsKey)
            .map(closedAt::get)
            .forEach(tableUpdates::since);
        shown.clear();
        shown.addAll(page);
      }
    };
  }

  private BattleClient newOwner() throws IOException {
    var owner = new BattleClient(server);
    owner.create(TABLE);
    return owner;
  }

  /**
   * A listed battle on standing orders. One seat commits long before the other, since a sheet sent
   * just before the timed one would wait out any stall in its place.
   */
  final class Battle {
    private BattleClient early;
    private BattleClient late;

    Battle() throws IOException {
      begin();
    }

    void playPhase() throws IOException {
      int phase = late.state().getPhase();
      long sent = System.nanoTime();
      late.commit(Until.UNTIL_NEXT_PHASE, List.of());
      late.await(state -> state.getPhase() != phase || state.hasResult());
      orders.since(sent);
      early.await(state -> state.getPhase() != phase || state.hasResult());
      if (!commitEarly()) {
        early.close();
        late.close();
        begin();
      }
    }

    private void begin() throws IOException {
      early = newOwner();
      late = new BattleClient(server);
      late.join(JoinBattle.newBuilder().setBattle(early.seat().getBattle()).setSit(true).build());
      var unused = commitEarly();
    }

    private boolean commitEarly() throws IOException {
      if (!early.awaitTurn() || !late.awaitTurn()) {
        return false;
      }
      early.commit(Until.UNTIL_NEXT_PHASE, List.of());
      return true;
    }
  }
}
