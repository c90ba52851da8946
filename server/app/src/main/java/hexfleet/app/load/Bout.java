package hexfleet.app.load;

import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.Seated;
import io.netty.channel.EventLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** One battle's players and spectators. It tells its slot whenever all of them have caught up. */
final class Bout {
  final Figures figures;
  final EventLoop loop;
  private final Load load;
  private final Slot slot;
  private final Map<Integer, String> tokens;
  private final List<Player> players = new ArrayList<>();
  private final List<Client> spectators = new ArrayList<>();
  private String battle = "";
  private boolean playing;
  private int behind;
  private long lastSheet;

  /** Opens a table at once. */
  Bout(Load load, Slot slot, Map<Integer, String> tokens) {
    this.load = load;
    this.slot = slot;
    this.tokens = tokens;
    this.figures = load.figures;
    this.loop = load.loop;
    seat(
        ClientMessage.newBuilder()
            .setCreate(CreateBattle.newBuilder().setScenario(load.plan.scenario())));
  }

  void tableOpened(Seated owner, int seats) {
    battle = owner.getBattle();
    JoinBattle watch = JoinBattle.newBuilder().setBattle(battle).build();
    while (players.size() < seats) {
      seat(
          ClientMessage.newBuilder()
              .setJoin(
                  watch.toBuilder()
                      .setInvite(owner.getInvite().getCode())
                      .setSeat(players.size())));
    }
    while (spectators.size() < load.plan.spectators()) {
      Client spectator = new Client(this, load.dialler);
      spectator.line.send(ClientMessage.newBuilder().setJoin(watch).build());
      spectators.add(spectator);
    }
    behind = players.size() + spectators.size();
  }

  void playPhase() {
    playing = true;
    behind = players.size() + spectators.size();
    for (Player player : players) {
      if (player.isAwaited()) {
        player.sendSheet();
      }
    }
  }

  void sheetLeaves() {
    lastSheet = System.nanoTime();
  }

  /** One client has seen the battle begin, or the phase resolve. */
  void caughtUp() {
    behind--;
    if (behind < 0) {
      fail("a battle moved on with no sheet sent");
    } else if (behind == 0 && playing) {
      slot.phaseSeen(lastSheet, isOver());
    } else if (behind == 0) {
      slot.awaitDue();
    }
  }

  void refused(Refusal refusal) {
    // A table that cannot be opened now would fail in the same way each time.
    if (!playing && !refusal.getCode().equals("busy")) {
      load.stop(Obstacles.of(refusal));
    } else {
      fail("refused with " + refusal.getCode());
    }
  }

  void turnedAway(Throwable why) {
    load.stop(Obstacles.of(why, load.plan.server()));
  }

  void fail(String fault) {
    figures.countFault(fault);
    slot.startAgain();
  }

  /** Hangs up, after resigning or closing the table if need be. False if that may have failed. */
  CompletableFuture<Boolean> end() {
    spectators.forEach(spectator -> spectator.line.close());
    CompletableFuture<Boolean> released = CompletableFuture.completedFuture(true);
    for (Player player : players) {
      if (isOver()) {
        player.line.close();
      } else {
        released = released.thenCombine(player.quit(battle), Boolean::logicalAnd);
      }
    }
    return released;
  }

  private boolean isOver() {
    return players.get(0).glance.over;
  }

  private void seat(ClientMessage.Builder entry) {
    players.add(new Player(this, load.dialler, tokens, players.size(), entry.build()));
  }
}
