package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import hexfleet.bots.Bot;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.SeatOpened;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.SeatTaken;
import hexfleet.rules.form.Words;
import hexfleet.rules.state.Audience;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One place at the table: who has it, and what they have committed. For the room's thread only. */
final class Seat {
  private static final long NOBODY = -1;
  private static final int MAX_NAME = 24;
  private static final int MAX_TIMES_TAKEN = 20;

  final int index;
  final Audience audience;
  final @Nullable Bot bot;
  final ByteString inviteHash;
  final Commitment commitment = new Commitment();
  private ByteString tokenHash = ByteString.EMPTY;
  private String name;
  private @Nullable ByteString diceValue;
  private long client = NOBODY;
  private int timesTaken;

  Seat(int index, Audience audience, SeatOpened opened) {
    this.index = index;
    this.audience = audience;
    this.bot = opened.getBot().isEmpty() ? null : requireNonNull(Bot.STOCK.get(opened.getBot()));
    this.name = bot == null ? "" : Bot.title(opened.getBot());
    this.inviteHash = opened.getInviteHash();
    this.diceValue = bot == null ? null : ByteString.EMPTY;
  }

  /** The record of a player taking a seat, under the name given or else a default. */
  static SeatTaken taking(int seat, String given, String token) throws Rejected {
    String name = Words.tidy(given);
    if (name.codePointCount(0, name.length()) > MAX_NAME || !Words.isPrintable(name)) {
      throw new Rejected(
          "bad-name", "A name is printable text of at most " + MAX_NAME + " characters.");
    }
    return SeatTaken.newBuilder()
        .setSeat(seat)
        .setName(name.isEmpty() ? "Captain " + (seat + 1) : name)
        .setTokenHash(Secrets.hash(token))
        .build();
  }

  void take(SeatTaken taken) {
    tokenHash = taken.getTokenHash();
    name = taken.getName();
    timesTaken++;
  }

  /** Whoever took it and has said nothing since may never have been told its token. */
  boolean acceptsInvite() {
    return diceValue == null && timesTaken < MAX_TIMES_TAKEN;
  }

  boolean hasToken(ByteString hash) {
    return tokenHash.equals(hash);
  }

  /** Null until the seat is ready. */
  @Nullable ByteString diceValue() {
    return diceValue;
  }

  void ready(ByteString value) {
    diceValue = value;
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
