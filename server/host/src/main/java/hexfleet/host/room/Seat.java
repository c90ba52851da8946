package hexfleet.host.room;

import hexfleet.bots.Bot;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.SeatState;
import hexfleet.rules.form.Words;
import hexfleet.rules.state.Audience;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One place at the table: who has it, and what they have committed. For the room's thread only. */
final class Seat {
  private static final long NOBODY = -1;
  private static final int MAX_NAME = 24;

  final int index;
  final Audience audience;
  final @Nullable Bot bot;
  final String invite;
  final Commitment commitment = new Commitment();
  private String token = "";
  private String name;
  private long client = NOBODY;

  Seat(int index, Audience audience, @Nullable String botName) {
    this.index = index;
    this.audience = audience;
    this.bot = botName == null ? null : Bot.STOCK.get(botName);
    this.name = botName == null ? "" : Words.capitalised(botName) + " bot";
    this.invite = botName == null ? Secrets.token() : "";
  }

  /** A player's name as it will be shown, or empty for the default. */
  static String checkName(String given) throws Rejected {
    String name = Words.tidy(given);
    if (name.codePointCount(0, name.length()) > MAX_NAME || !Words.isPrintable(name)) {
      throw new Rejected(
          "bad-name", "A name is printable text of at most " + MAX_NAME + " characters.");
    }
    return name;
  }

  boolean isOpen() {
    return bot == null && token.isEmpty();
  }

  void take(String playerName) {
    token = Secrets.token();
    name = playerName.isEmpty() ? "Captain " + (index + 1) : playerName;
  }

  String token() {
    return token;
  }

  OptionalLong client() {
    return client == NOBODY ? OptionalLong.empty() : OptionalLong.of(client);
  }

  boolean isHeldBy(long other) {
    return client == other;
  }

  void connect(long newClient) {
    client = newClient;
  }

  void disconnect() {
    client = NOBODY;
  }

  SeatState state() {
    return SeatState.newBuilder()
        .setSide(audience.index())
        .setName(name)
        .setBot(bot != null)
        .setConnected(bot != null || client != NOBODY)
        .build();
  }
}
