package hexfleet.host.people;

import hexfleet.host.store.Store;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Outlet;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.ChatLines;
import hexfleet.protocol.messages.ServerMessage;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * The lobby's chat. Lines go out in batches, so that a crowd costs few messages. For any thread.
 */
public final class LobbyChat {
  public static final String PLACE = "";

  private final Store store;
  private final Outlet outlet;
  private final Throttle crowd;
  private final Deque<ChatLine> backlog;
  private final List<ChatLine> unsent = new ArrayList<>();

  public LobbyChat(Store store, Outlet outlet, InstantSource clock) {
    this.store = store;
    this.outlet = outlet;
    this.crowd = Chat.crowdLimit(10, clock);
    this.backlog = store.query(db -> Chat.backlog(db, PLACE, Chat.EVERYONE)).join();
  }

  public CompletableFuture<ServerMessage.Builder> say(ChatLine line) throws Rejected {
    crowd.take(PLACE);
    return store
        .change(db -> Chat.keep(db, PLACE, Chat.EVERYONE, line))
        .thenApply(
            rows -> {
              synchronized (this) {
                if (rows > 0) {
                  Chat.remember(backlog, line);
                  unsent.add(line);
                }
              }
              return Answers.done();
            });
  }

  /** A line that is already stored, to every connection. */
  public synchronized void announce(ChatLine line) {
    Chat.remember(backlog, line);
    outlet.broadcast(Answers.chat(List.of(line)).build().toByteArray());
  }

  public synchronized void sendBacklog(long client) {
    outlet.send(client, Answers.chat(backlog).build().toByteArray());
  }

  public synchronized void flush() {
    if (!unsent.isEmpty()) {
      outlet.publish(Outlet.Topic.LOBBY, Answers.chat(unsent).build().toByteArray());
      unsent.clear();
    }
  }

  /** Takes down the lines of a player, which are no longer stored. */
  public synchronized void forget(String author) {
    unsent.removeIf(line -> line.getAuthor().getId().equals(author));
    if (backlog.removeIf(line -> line.getAuthor().getId().equals(author))) {
      outlet.publish(
          Outlet.Topic.LOBBY,
          ServerMessage.newBuilder()
              .setChat(ChatLines.newBuilder().addRemovedAuthors(author))
              .build()
              .toByteArray());
    }
  }

  public synchronized void forgetBefore(long date) {
    backlog.removeIf(line -> line.getTime() < date);
  }
}
