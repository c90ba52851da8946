package hexfleet.app.load;

import com.google.protobuf.CodedInputStream;
import hexfleet.client.Identity;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.TableAction;
import io.netty.channel.EventLoop;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Gives up a seat, whatever stage its battle has reached, and hangs up. The server takes messages
 * in order, so this also undoes a request for a seat that it has not answered yet.
 */
final class Resignation implements Line.Listener {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** Tells its answers from those to whatever the line sent before. */
  private static final int REQUEST = 1;

  private static final ClientMessage RESIGN =
      action(TableAction.newBuilder().setResign(Nothing.getDefaultInstance()));
  private static final ClientMessage LEAVE =
      action(TableAction.newBuilder().setLeave(Nothing.getDefaultInstance()));

  private final CompletableFuture<Boolean> done = new CompletableFuture<>();
  private final Line line;
  private final Future<?> timeout;

  private Resignation(Function<Line.Listener, Line> connect, EventLoop loop) {
    line = connect.apply(this);
    timeout = loop.schedule(() -> finish(false), PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    line.send(RESIGN);
  }

  /** False if the server may still hold the seat. */
  static CompletableFuture<Boolean> over(Line line, EventLoop loop) {
    return new Resignation(
            listener -> {
              line.handTo(listener);
              return line;
            },
            loop)
        .done;
  }

  /** The same, for a seat whose line was lost. */
  static CompletableFuture<Boolean> afresh(
      Dialler dialler, String token, String battle, EventLoop loop) {
    return new Resignation(
            listener -> {
              Line line = dialler.dial(listener);
              line.send(Identity.token(token).message().toBuilder().setRequest(REQUEST).build());
              line.send(
                  ClientMessage.newBuilder()
                      .setJoin(JoinBattle.newBuilder().setBattle(battle))
                      .setRequest(REQUEST)
                      .build());
              return line;
            },
            loop)
        .done;
  }

  @Override
  public void diff(CodedInputStream fields) {}

  @Override
  public void message(ServerMessage message) {
    String code = message.getRefusal().getCode();
    if (message.hasDone() || code.equals("table-closed") || code.equals("seat-left")) {
      finish(true);
    } else if (message.hasRefusal() && message.getRequest() == REQUEST) {
      switch (code) {
        case "mustering" -> line.send(LEAVE);
        case "table-started" -> line.send(RESIGN);
        case "battle-over", "not-playing", "not-joined", "not-seated" -> finish(true);
        default -> finish(false);
      }
    }
  }

  @Override
  public void lost(Throwable why) {
    finish(false);
  }

  private void finish(boolean released) {
    timeout.cancel(false);
    line.close();
    done.complete(released);
  }

  private static ClientMessage action(TableAction.Builder action) {
    return ClientMessage.newBuilder().setTable(action).setRequest(REQUEST).build();
  }
}
