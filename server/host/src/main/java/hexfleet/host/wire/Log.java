package hexfleet.host.wire;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.protocol.messages.EventRows;
import hexfleet.protocol.messages.Snapshot;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * An audience's latest events, for those who join. They are kept as bytes, which take least room.
 */
final class Log {
  /** Some hundreds of events. The latest phase is kept whatever its size. */
  private static final int MAX_BYTES = 4 * 1024;

  private final Deque<ByteString> phases = new ArrayDeque<>(0);
  private int bytes;

  void add(EventRows events) {
    if (events.getSerializedSize() > 0) {
      phases.addLast(events.toByteString());
      bytes += events.getSerializedSize();
    }
    while (bytes > MAX_BYTES && phases.size() > 1) {
      bytes -= phases.removeFirst().size();
    }
  }

  void copyTo(Snapshot.Builder snapshot) {
    try {
      for (ByteString phase : phases) {
        snapshot.addLog(EventRows.parseFrom(phase));
      }
    } catch (InvalidProtocolBufferException e) {
      throw new IllegalStateException("It wrote these bytes itself", e);
    }
  }
}
