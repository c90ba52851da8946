package hexfleet.host.people;

import hexfleet.host.store.Store;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Outlet;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.ChatLines;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.cluster.Notice;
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
  private final Relay relay;
  private final Throttle crowd;
  private final Deque<ChatLine> backlog;
  private final List<ChatLine> unsent = new ArrayList<>();

  public LobbyChat(Store store, Outlet outlet, Relay relay, InstantSource clock) {
    this.relay = relay;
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
              if (rows > 0) {
                var unused = spread(Notice.newBuilder().setSaid(line));
              }
              return Answers.done();
            });
  }

  /** A line that is already stored, to every connection. */
  public CompletableFuture<?> announce(ChatLine line) {
    return spread(Notice.newBuilder().setAnnounced(line));
  }

  /** Takes down the lines of a player, which are no longer stored, wherever they are shown. */
  public void silence(String author) {
    var unused = spread(Notice.newBuilder().setSilenced(author));
  }

  /** For this server's own connections. A line that comes twice counts once. */
  public synchronized void hear(Notice notice) {
    if (notice.hasSaid() && isNew(notice.getSaid())) {
      Chat.remember(backlog, notice.getSaid());
      unsent.add(notice.getSaid());
    } else if (notice.hasAnnounced() && isNew(notice.getAnnounced())) {
      Chat.remember(backlog, notice.getAnnounced());
      outlet.broadcast(Answers.chat(List.of(notice.getAnnounced())).build().toByteArray());
    } else if (notice.hasSilenced()) {
      forget(notice.getSilenced());
    }
  }

  /** Takes in the stored lines that it has not heard of. */
  public CompletableFuture<?> catchUp() {
    return store.query(db -> Chat.backlog(db, PLACE, Chat.EVERYONE)).thenAccept(this::takeIn);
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

  /** The same as {@link #silence}, for this server alone. */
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

  // Which are new is settled first, since each that is added pushes an old one out.
  private synchronized void takeIn(Deque<ChatLine> stored) {
    String oldest = backlog.size() < Chat.BACKLOG ? "" : backlog.getFirst().getId();
    for (ChatLine line :
        stored.stream()
            .filter(line -> line.getId().compareTo(oldest) > 0 && isNew(line))
            .toList()) {
      Notice.Builder notice = Notice.newBuilder();
      hear(
          (line.getChannel() == ChatLine.Channel.ANNOUNCEMENT
                  ? notice.setAnnounced(line)
                  : notice.setSaid(line))
              .build());
    }
  }

  private boolean isNew(ChatLine line) {
    return backlog.stream().noneMatch(known -> known.getId().equals(line.getId()));
  }

  private CompletableFuture<?> spread(Notice.Builder notice) {
    hear(notice.build());
    return relay.pass(notice);
  }
}
