package hexfleet.host.wire;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.protocol.messages.EventRows;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.StateDiff;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A {@link StateDiff}, encoded once for its audience, its record and the log. */
public record Diff(ByteString bytes) {
  private static final int TAG = ServerMessage.DIFF_FIELD_NUMBER;

  static Diff of(StateDiff.Builder diff) {
    return new Diff(diff.build().toByteString());
  }

  /**
   * It parses the bytes.
   *
   * @throws UncheckedIOException if they are stored ones that are not a diff
   */
  public StateDiff message() {
    try {
      StateDiff diff = StateDiff.parseFrom(bytes);
      if (diff.getPlainEventsCount() == 0) {
        return diff;
      }
      // Before format 3, a diff held its events one by one.
      return diff.toBuilder()
          .clearPlainEvents()
          .setEventRows(EventRows.newBuilder().addAllPlain(diff.getPlainEventsList()))
          .build();
    } catch (InvalidProtocolBufferException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The bytes of a {@link ServerMessage} that holds it. */
  public byte[] forClients() {
    byte[] message = new byte[CodedOutputStream.computeBytesSize(TAG, bytes)];
    try {
      CodedOutputStream.newInstance(message).writeBytes(TAG, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return message;
  }
}
