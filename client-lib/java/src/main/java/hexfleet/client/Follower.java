package hexfleet.client;

import com.google.protobuf.ByteString;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.Ready;
import hexfleet.protocol.messages.Resync;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.StateDiff;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a client's copy of its battle, and sends what following one calls for. */
final class Follower {
  private final DiceWitness dice;
  private final Consumer<ClientMessage> server;
  private BattleState state = BattleState.getDefaultInstance();
  private @Nullable Seated seated;
  private int number;
  private int revision;
  private boolean resyncing;
  private boolean readyByItself = true;
  private boolean readySent;

  Follower(DiceWitness dice, Consumer<ClientMessage> server) {
    this.dice = dice;
    this.server = server;
  }

  BattleState state() {
    return state;
  }

  boolean isSeated() {
    return seated != null;
  }

  Seated seat() {
    if (seated == null) {
      throw new IllegalStateException("This client holds no seat");
    }
    return seated;
  }

  boolean isAwaited() {
    return seated != null && (state.getAwaited() & 1 << seated.getSeat()) != 0;
  }

  boolean owesReady() {
    return state.getMustering() && isAwaited();
  }

  int nextRevision() {
    return ++revision;
  }

  void readyByItself(boolean wanted) {
    readyByItself = wanted;
  }

  ClientMessage ready() {
    // A second value would be ignored, and this client would then take the dice for false.
    ByteString value = seat().getDiceValueGiven() ? ByteString.EMPTY : dice.give(seat().getSeat());
    return ClientMessage.newBuilder().setReady(Ready.newBuilder().setDiceValue(value)).build();
  }

  void takeIn(ServerMessage message) {
    switch (message.getKindCase()) {
      case SEATED -> {
        seated = message.getSeated();
        // A sheet that is about to be resent may be ahead of the server.
        if (Integer.compareUnsigned(seated.getRevision(), revision) > 0) {
          revision = seated.getRevision();
        }
        readySent = false;
      }
      case SNAPSHOT -> {
        state = message.getSnapshot().getState();
        number = message.getSnapshot().getNumber();
        resyncing = false;
        dice.keep(state.getDice());
        answerMuster();
      }
      case DIFF -> {
        follow(message.getDiff());
        answerMuster();
      }
      default -> {}
    }
  }

  private void answerMuster() {
    boolean mustBuy = state.getTable().getSettings().getPoints() > 0;
    if (readyByItself && !mustBuy && owesReady() && dice.hasHash() && !readySent) {
      readySent = true;
      server.accept(ready());
    }
  }

  private void follow(StateDiff diff) {
    if (diff.getNumber() == number + 1) {
      state = Mirror.apply(state, diff);
      number++;
    } else if (!resyncing) {
      resyncing = true;
      server.accept(ClientMessage.newBuilder().setResync(Resync.getDefaultInstance()).build());
    }
  }
}
