package hexfleet.terminal;

import hexfleet.client.BattleClient;
import hexfleet.client.LinkState;
import hexfleet.client.RefusedException;
import hexfleet.client.UnansweredException;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.Region;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.TableSettings;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One battle on the terminal: follows it and carries out what is typed, on one thread. */
public final class Session {
  /** Joins or creates the battle. */
  public interface Entrance {
    void enter(BattleClient client) throws IOException;
  }

  private final Console console;
  private final BattleClient client;
  private final Desk desk;
  private final News news;
  private final Commands commands;
  private volatile Scene latest;
  private boolean quitting;
  private boolean inputEnded;
  private boolean linkWasLost;
  private String announced = "";
  private int mappedRound;

  /** Enters the battle, and prints the briefing. */
  public Session(Console console, BattleClient client, URI server, Entrance entrance)
      throws IOException {
    this.console = console;
    this.client = client;
    desk = new Desk(client, server, new Screen(console));
    List<Snapshot> snapshots = new ArrayList<>();
    client.listen(message -> snapshots.add(message.getSnapshot()));
    client.readyByItself(false);
    entrance.enter(client);
    news = new News(desk, snapshots.get(snapshots.size() - 1));
    Chat chat = new Chat(desk);
    commands = new Commands(desk, news, chat, () -> quitting = true);
    latest = desk.scene();
    client.listen(
        message -> {
          news.hear(message);
          chat.hear(message.getChat());
        });
    client.listenToLink(this::tellOfLink);
    if (client.isSeated()) {
      desk.draft.resume(client.seat());
    }
    new TableStatus(desk).briefing();
    new TableStatus(desk).seats();
    news.catchUp();
  }

  /**
   * Returns when the user quits, or from a pipe when the battle or a player's input ends.
   *
   * @return the battle to go on to, if a rematch was agreed
   */
  public Optional<String> run() throws IOException {
    console.completeWith(words -> commands.complete(latest, words));
    boolean rematchWasAgreed = !rematch().isEmpty();
    if (client.isSeated() && hasNothingToChoose()) {
      client.ready();
    }
    while (!quitting && client.linkState() != LinkState.CLOSED && !console.isAbandoned()) {
      if (announce()) {
        continue;
      }
      if (client.state().hasResult() && !console.isInteractive()) {
        break;
      }
      if (client.isSeated() && !rematchWasAgreed && !rematch().isEmpty()) {
        return Optional.of(rematch());
      }
      latest = desk.scene();
      // A prompt's % would be JLine's to expand.
      console.prompt(
          latest
                  .focused()
                  .map(ship -> Text.plain(latest.title(ship.getId())).replace("%", "%%"))
                  .orElse("")
              + "> ");
      step();
    }
    return Optional.empty();
  }

  private void step() throws IOException {
    CompletableFuture<Optional<String>> typed =
        inputEnded ? new CompletableFuture<>() : console.line();
    if (client.nextUnless(typed).isPresent()) {
      return;
    }
    Optional<String> line = typed.join();
    if (line.isEmpty()) {
      inputEnded = true;
      quitting = console.isInteractive() || client.isSeated();
    } else if (mustWait(line.get())) {
      client.nextUnless(new CompletableFuture<>());
    } else {
      console.taken();
      obey(line.get());
    }
  }

  /** From a pipe, a command about the battle waits for the seat's turn, so that scripts repeat. */
  private boolean mustWait(String line) {
    if (console.isInteractive() || !client.isSeated() || client.isSheetDue()) {
      return false;
    }
    try {
      Command command = commands.read(new Words(line));
      return switch (command.topic()) {
        case ORDERS -> !command.name().equals("withdraw") && !owesReady();
        case LOOKING ->
            !client.state().getMustering() && !command.name().matches("quit|help|seats");
        default -> false;
      };
    } catch (Mistake toldWhenObeyed) {
      return false;
    }
  }

  private void obey(String line) throws IOException {
    Words words = new Words(line);
    if (words.isEmpty()) {
      return;
    }
    if (!console.isInteractive()) {
      desk.screen.print(Screen.Kind.TYPED, line);
    }
    try {
      commands.read(words).action().run(words);
    } catch (Mistake | UnansweredException mistake) {
      desk.screen.problem(String.valueOf(mistake.getMessage()));
    } catch (RefusedException refused) {
      if (client.linkState() == LinkState.CLOSED) {
        throw refused;
      }
      desk.screen.problem(Text.sentence(refused.refusal()));
    }
  }

  /** Says what is wanted, once for each stage. True if it did, for the battle may have moved on. */
  private boolean announce() throws IOException {
    BattleState state = client.state();
    String stage =
        state.hasResult()
            ? "over"
            : state.getMustering()
                ? "muster" + (client.isSeated() ? client.seat().getSeat() : "")
                : state.getRound() + (client.isSeated() ? " " + state.getPhase() : "");
    boolean othersMove =
        client.isSeated() && !state.hasResult() && !state.getMustering() && !client.isSheetDue();
    if (stage.equals(announced) || othersMove) {
      return false;
    }
    announced = stage;
    if (state.hasResult()) {
      new TableStatus(desk).result();
      if (console.isInteractive()) {
        desk.screen.notice(client.isSeated() ? "Type rematch, or quit." : "Type quit to leave.");
      }
    } else if (state.getMustering()) {
      announceMuster();
    } else {
      announcePhase(state);
    }
    return true;
  }

  private void announceMuster() {
    TableSettings terms = client.state().getTable().getSettings();
    if (client.isSeated()
        && client.seat().hasInvite()
        && desk.scene().seats().stream().anyMatch(seat -> seat.getName().isEmpty())) {
      new TableStatus(desk).invite();
    }
    if (!owesReady()) {
      desk.screen.notice(
          "Waiting for " + desk.scene().seatNames(client.state().getAwaited()) + ".");
      return;
    }
    new FleetCommands(desk).roster();
    desk.screen.notice(
        Text.joined(
            " ",
            terms.getPoints() > 0 ? "Choose a fleet with shipyard and buy." : "",
            terms.getFreeDeployment() ? "Deploy it with map and place." : "",
            "Type ready to begin, or help."));
  }

  private void announcePhase(BattleState state) throws IOException {
    if (client.isSeated() && desk.scene().focused().filter(client.ownShips()::contains).isEmpty()) {
      desk.focusOn(0);
    }
    if (state.getRound() != mappedRound && state.getShipsCount() > 0) {
      mappedRound = state.getRound();
      Preview preview = desk.preview();
      desk.screen.heading("Round " + state.getRound() + " of " + state.getSetup().getRoundLimit());
      new HexMap(desk.scene(), preview, Region.getDefaultInstance()).print(desk.screen, false);
      new Status(desk).ships();
    }
    if (client.isSeated()) {
      desk.screen.heading(
          Text.joined(
              ", ",
              state.getPhase() == 0
                  ? "Your orders for deployment"
                  : "Your orders for round " + state.getRound() + ", phase " + state.getPhase(),
              news.clock()));
      new Status(desk).decisions();
      if (state.getPhase() == 0) {
        desk.screen.notice("Type commit to keep your standing orders, or: help orders");
      }
    }
  }

  private boolean owesReady() {
    return client.isSeated()
        && client.state().getMustering()
        && (client.state().getAwaited() & 1 << client.seat().getSeat()) != 0;
  }

  /** No fleet to buy or place, and no other seat that a player might prefer. */
  private boolean hasNothingToChoose() {
    TableSettings terms = client.state().getTable().getSettings();
    List<SeatState> seats = desk.scene().seats();
    return terms.getPoints() == 0
        && !terms.getFreeDeployment()
        && (seats.size() == 2 || seats.stream().noneMatch(seat -> seat.getName().isEmpty()));
  }

  private String rematch() {
    return client.state().getTable().getRematch();
  }

  private void tellOfLink(LinkState state) {
    if (state == LinkState.RECONNECTING) {
      linkWasLost = true;
      desk.screen.problem("The link is lost. Reconnecting.");
    } else if (state == LinkState.CONNECTED && linkWasLost) {
      linkWasLost = false;
      desk.screen.notice("Connected again.");
    }
  }
}
