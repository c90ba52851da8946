package hexfleet.host.people;

import hexfleet.host.store.Rows;
import hexfleet.host.store.Secrets;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.Say;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jdbi.v3.core.Handle;

/** Makes lines of chat, and keeps them. */
public final class Chat {
  /** Who may read a line, besides a side's number for its team. */
  public static final int EVERYONE = -1;

  public static final int SPECTATORS = -2;

  /** How many of a place's lines those who arrive are shown, for each set of readers. */
  public static final int BACKLOG = 50;

  private final InstantSource clock;
  private final Throttle authors;

  public Chat(InstantSource clock) {
    this.clock = clock;
    this.authors =
        new Throttle(
            8,
            Duration.ofSeconds(16),
            clock,
            new Rejected("too-fast", "You are typing too fast. Wait a moment."));
  }

  /** It does not judge whether the caller may use the channel. */
  public ChatLine line(Caller caller, Say say) throws Rejected {
    Account author = caller.signedIn();
    author.refuseIfMuted(clock.millis());
    ChatLine line = compose(author, say.getChannel(), say.getText(), clock.millis());
    authors.take(author.id());
    return line;
  }

  public static ChatLine compose(Account author, ChatLine.Channel channel, String typed, long now)
      throws Rejected {
    String text = Texts.line(typed);
    if (text.isEmpty()) {
      throw new Rejected("bad-text", "There is nothing to say.");
    }

    return ChatLine.newBuilder()
        .setId(Secrets.idAt(now))
        .setChannel(channel)
        .setAuthor(author.player())
        .setText(text)
        .setTime(now)
        .build();
  }

  /** For places with a crowd, in which each line costs a message to everyone. */
  public static Throttle crowdLimit(int linesASecond, InstantSource clock) {
    return new Throttle(
        10L * linesASecond,
        Duration.ofSeconds(10),
        clock,
        new Rejected("too-fast", "This chat is very busy. Wait a moment."));
  }

  /** Gives 0 if its author's account has just been deleted. */
  public static int keep(Handle db, String place, int readers, ChatLine line) {
    return db.execute(
        "INSERT INTO chat (id, place, readers, author, line) SELECT ?, ?, ?, id, ? FROM accounts WHERE id = ?",
        line.getId(),
        place,
        readers,
        line.toByteArray(),
        line.getAuthor().getId());
  }

  /** Oldest first. */
  public static Deque<ChatLine> backlog(Handle db, String place, int readers) {
    Deque<ChatLine> lines = new ArrayDeque<>();
    db.select(
            "SELECT line FROM chat WHERE place = ? AND readers = ? ORDER BY id DESC LIMIT ?",
            place,
            readers,
            BACKLOG)
        .map(Rows.of(ChatLine.parser()))
        .forEach(lines::addFirst);
    return lines;
  }

  public static void remember(Deque<ChatLine> backlog, ChatLine line) {
    backlog.addLast(line);
    if (backlog.size() > BACKLOG) {
      backlog.removeFirst();
    }
  }
}
