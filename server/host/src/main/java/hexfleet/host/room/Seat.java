package hexfleet.host.room;

import com.google.protobuf.ByteString;
import hexfleet.bots.Bot;
import hexfleet.host.content.Library;
import hexfleet.host.wire.Quay;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.Player;
import hexfleet.protocol.messages.SeatFleet;
import hexfleet.protocol.messages.SeatOpened;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.ShipChoice;
import hexfleet.rules.map.Moment;
import hexfleet.rules.state.Audience;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One place at the table: who has it, and what they have committed. For the room's thread only. */
final class Seat {
  /** What any record counts as against a limit, since a row costs more than its bytes. */
  static final int LEAST_RECORD_BYTES = 256;

  private static final long NOBODY = -1;

  final int index;
  final Audience audience;
  final Commitment commitment = new Commitment();

  /** Format 1 knew a seat's player, and its guest to come, only by these. */
  final ByteString inviteHash;

  ByteString tokenHash = ByteString.EMPTY;

  @Nullable Player player;

  /** Empty unless one of the server's bots has the seat. */
  String bot;

  Quay quay;

  /** Null until the seat is first ready. It never changes after that, so undoing picks no dice. */
  @Nullable ByteString diceValue;

  boolean ready;

  int missed;
  boolean standIn;
  boolean conceded;
  String trouble = "";
  @Nullable Moment botAskedAt;
  boolean botIsLate;
  private long client = NOBODY;

  Seat(int index, Audience audience, SeatOpened opened, Quay empty) {
    this.index = index;
    this.audience = audience;
    this.inviteHash = opened.getInviteHash();
    this.bot = opened.getBot();
    this.diceValue = bot.isEmpty() ? null : ByteString.EMPTY;
    this.ready = !bot.isEmpty();
    this.quay = empty;
  }

  void clear(String forBot, Quay empty) {
    player = null;
    tokenHash = ByteString.EMPTY;
    bot = forBot;
    diceValue = bot.isEmpty() ? null : ByteString.EMPTY;
    ready = !bot.isEmpty();
    quay = empty;
    client = NOBODY;
  }

  int bit() {
    return 1 << index;
  }

  boolean isOpen() {
    return player == null && bot.isEmpty();
  }

  boolean isPlayedByBot() {
    return standIn || !bot.isEmpty();
  }

  /** Empty unless an account has the seat. */
  String account() {
    return player == null ? "" : player.getId();
  }

  /**
   * Its bought fleet, as another seat would choose it. Ships keep their places only on its side.
   */
  Optional<FleetChoice> fleetFor(Seat other, Library onSale) {
    SeatFleet fleet = quay.message();
    if (fleet.getLimit() == 0 || fleet.getShipsCount() == 0) {
      return Optional.empty();
    }
    FleetChoice.Builder choice = FleetChoice.newBuilder();
    for (ShipChoice ship : fleet.getShipsList()) {
      ShipChoice.Builder copy = choice.addShipsBuilder().mergeFrom(ship);
      if (fleet.getZone().getCoordinatesCount() == 0 || !other.audience.equals(audience)) {
        copy.clearHex().clearHeading();
      }
      if (onSale.shipFile(ship.getShip()).isEmpty()) {
        quay.files().stream()
            .filter(file -> file.getId().equals(ship.getShip()))
            .forEach(file -> copy.setDesign(file.getContent()));
      }
    }
    return Optional.of(choice.build());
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
    Player sitting = Objects.requireNonNullElse(player, Player.getDefaultInstance());
    return SeatState.newBuilder()
        .setSide(audience.index())
        .setName(bot.isEmpty() ? sitting.getName() : Bot.title(bot))
        .setBot(!bot.isEmpty() || sitting.getBot())
        .setConnected(!bot.isEmpty() || client != NOBODY)
        .setPlayer(sitting.getId())
        .setRating(sitting.getRating())
        .setProvisional(sitting.getProvisional())
        .setMissed(missed)
        .setStandIn(standIn)
        .setConceded(conceded)
        .setTrouble(trouble)
        .build();
  }
}
