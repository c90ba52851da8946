package hexfleet.app.load;

import hexfleet.client.Identity;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.Ready;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.Resync;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.Snapshot;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A client with a seat. */
final class Player extends Client {
  private static final ClientMessage READY =
      ClientMessage.newBuilder().setReady(Ready.getDefaultInstance()).build();
  private static final ClientMessage RESYNC =
      ClientMessage.newBuilder().setResync(Resync.getDefaultInstance()).build();

  private final Dialler dialler;
  private final Map<Integer, String> tokens;
  private final int seat;
  private final Tactics tactics = new Tactics();
  private Seated seated = Seated.getDefaultInstance();
  private int revision;

  /** {@code tokens} keeps each seat's account from one battle to the next. */
  Player(Bout bout, Dialler dialler, Map<Integer, String> tokens, int seat, ClientMessage entry) {
    super(bout, dialler);
    this.dialler = dialler;
    this.tokens = tokens;
    this.seat = seat;
    String token = tokens.get(seat);
    line.send((token == null ? Identity.bot("") : Identity.token(token)).message());
    line.send(entry);
  }

  @Override
  public void message(ServerMessage message) {
    if (message.hasWelcome()) {
      tokens.put(seat, message.getWelcome().getToken());
    } else if (message.hasSeated()) {
      seated = message.getSeated();
    } else if (message.hasSnapshot()) {
      take(message.getSnapshot());
      super.message(message);
    } else if (message.hasRefusal() && isForLostShip(message.getRefusal())) {
      bout.figures.countCorrection();
      sendSheet();
    } else {
      super.message(message);
    }
  }

  /** Its ships are read once, from a snapshot. */
  @Override
  void begun() {
    line.send(RESYNC);
  }

  boolean isAwaited() {
    return (glance.awaited & (1 << seat)) != 0;
  }

  void sendSheet() {
    OrderSheet.Builder sheet =
        OrderSheet.newBuilder()
            .setRound(glance.round)
            .setPhase(glance.phase)
            .setRevision(++revision)
            .addAllShips(tactics.orders(glance.round, glance.phase));
    bout.sheetLeaves();
    line.send(ClientMessage.newBuilder().setSheet(sheet).build());
  }

  /** Gives up its seat, over a new line if need be. False if the server may still hold it. */
  CompletableFuture<Boolean> quit(String battle) {
    String token = tokens.get(seat);
    if (!line.hasOpened()) {
      line.close();
      return CompletableFuture.completedFuture(true);
    } else if (!line.hasEnded()) {
      return Resignation.over(line, bout.loop);
    } else if (token == null || battle.isEmpty()) {
      return CompletableFuture.completedFuture(false);
    }
    return Resignation.afresh(dialler, token, battle, bout.loop);
  }

  private void take(Snapshot snapshot) {
    if (snapshot.getState().getMustering()) {
      line.send(READY);
      if (seat == 0) {
        bout.tableOpened(seated, snapshot.getState().getSeats().getSeatsCount());
      }
    } else {
      tactics.plan(snapshot.getState(), seated);
    }
  }

  private boolean isForLostShip(Refusal refusal) {
    return refusal.getCode().equals("not-your-ship") && tactics.forget(refusal.getShip());
  }
}
