package hexfleet.host.room;

import hexfleet.host.people.Caller;
import hexfleet.host.people.Chat;
import hexfleet.host.people.StorageAllowance;
import hexfleet.host.people.Throttle;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.Say;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.Signal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** A room's chat, and what team-mates signal to each other. For the room's thread only. */
final class Talk {
  private static final int MAX_SIGNAL_BYTES = 16 * 1024;

  /** A full backlog of usual lines fits. Longer ones must not let a visitor swell others' rooms. */
  private static final int MAX_BACKLOG_BYTES = 12 * 1024;

  private static final int HEAP_FOR_A_STORED_BYTE = 3;

  private final String battle;
  private final Match match;
  private final Outbox outbox;
  private final Chat chat;
  private final StorageAllowance storage;
  private final Throttle crowd;
  private final Throttle signals;
  private final Map<Integer, Deque<ChatLine>> backlogs = new HashMap<>();
  private boolean revealed;
  private int bytesHeld;

  Talk(String battle, Match match, Outbox outbox, Services services) {
    this.battle = battle;
    this.match = match;
    this.outbox = outbox;
    this.chat = services.chat();
    this.storage = services.budgets().storage();
    this.crowd = Chat.crowdLimit(2, services.clock());
    this.signals =
        new Throttle(
            20,
            Duration.ofSeconds(5),
            services.clock(),
            new Rejected("too-fast", "That is too many signals."));
  }

  /** On the store's thread, before the room has it. */
  void load(Handle db) {
    for (int readers = Chat.SPECTATORS; readers < match.table.setup().sides().size(); readers++) {
      backlogs.put(readers, Chat.backlog(db, battle, readers));
    }
    trimBacklogs();
  }

  int bytesHeld() {
    return bytesHeld;
  }

  void say(Caller caller, Say say) throws Rejected {
    int readers = readersOf(caller, say.getChannel());
    ChatLine line = chat.line(caller, say);
    if (readers == Chat.SPECTATORS) {
      crowd.take(battle);
    }
    storage.charge(caller.payer(), StorageAllowance.ROW_BYTES + line.getSerializedSize());
    outbox.change(db -> Chat.keep(db, battle, readers, line));
    Chat.remember(backlogs.computeIfAbsent(readers, same -> new ArrayDeque<>()), line);
    trimBacklogs();
    outbox.send(
        match.table.clients().stream().filter(client -> mayRead(client, readers)).toList(),
        Answers.chat(List.of(line)));
  }

  void signal(Seat from, Signal signal) throws Rejected {
    match.refuseUnlessInPlay();
    if (signal.getSerializedSize() > MAX_SIGNAL_BYTES) {
      throw new Rejected("bad-signal", "A signal is at most " + MAX_SIGNAL_BYTES / 1024 + " kB.");
    }
    signals.take(from.account());
    outbox.send(
        match.table.clientsOf(seat -> seat.audience.equals(from.audience) && !seat.equals(from)),
        ServerMessage.newBuilder().setSignal(signal.toBuilder().setSeat(from.index)));
  }

  void sendBacklog(long client) {
    List<ChatLine> lines =
        backlogs.entrySet().stream()
            .filter(backlog -> mayRead(client, backlog.getKey()))
            .flatMap(backlog -> backlog.getValue().stream())
            .sorted(Comparator.comparing(ChatLine::getId))
            .toList();
    if (!lines.isEmpty()) {
      outbox.send(client, Answers.chat(lines));
    }
  }

  void forget(String author) {
    backlogs
        .values()
        .forEach(lines -> lines.removeIf(line -> line.getAuthor().getId().equals(author)));
  }

  /** Once the battle is over, players get what the spectators said. */
  void revealIfOver() {
    if (!revealed && match.isOver()) {
      revealed = true;
      match.table.clients().stream()
          .filter(client -> !match.table.isOutsider(client))
          .forEach(this::sendBacklog);
    }
  }

  private void trimBacklogs() {
    bytesHeld = 0;
    for (Deque<ChatLine> lines : backlogs.values()) {
      int bytes = lines.stream().mapToInt(ChatLine::getSerializedSize).sum();
      while (bytes > MAX_BACKLOG_BYTES) {
        bytes -= lines.removeFirst().getSerializedSize();
      }
      bytesHeld += HEAP_FOR_A_STORED_BYTE * bytes;
    }
  }

  private boolean mayRead(long client, int readers) {
    return switch (readers) {
      case Chat.EVERYONE -> true;
      case Chat.SPECTATORS -> revealed || match.table.isOutsider(client);
      default ->
          match.table.seatOf(client).filter(seat -> seat.audience.index() == readers).isPresent();
    };
  }

  private int readersOf(Caller caller, ChatLine.Channel channel) throws Rejected {
    Optional<Seat> seat = match.table.seatOf(caller.client());
    if (channel == ChatLine.Channel.TABLE && seat.isPresent()) {
      return Chat.EVERYONE;
    } else if (channel == ChatLine.Channel.TEAM && seat.isPresent() && match.hasBegun()) {
      // Not before, since people can still change sides.
      return seat.get().audience.index();
    } else if (channel == ChatLine.Channel.SPECTATORS
        && (revealed || match.table.seatOf(caller.id()).isEmpty())) {
      return Chat.SPECTATORS;
    }
    throw new Rejected("bad-channel", "You cannot speak there just now.");
  }
}
