package hexfleet.host.room;

import hexfleet.host.people.Caller;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import java.util.concurrent.CompletableFuture;

/** What those outside may ask of a battle's room, wherever that is. For any thread. */
public interface Venue {
  void join(Room.Visitor visitor, JoinBattle request);

  /** {@code done} runs, on any thread, when the message's turn has come. */
  void receive(Caller caller, ClientMessage message, Runnable done);

  void leave(long client);

  /** Completes once that is durable. */
  CompletableFuture<String> closeByHost();
}
