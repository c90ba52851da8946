package hexfleet.host.wire;

import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.StateDiff;
import java.util.ArrayDeque;
import java.util.Deque;

/** An audience's latest diffs, whose events are shown to those who join. */
final class Log {
  /** Some hundreds of events. The latest phase is kept whatever its size. */
  private static final int MAX_BYTES = 6 * 1024;

  private final Deque<Diff> phases = new ArrayDeque<>(0);
  private int bytes;

  void add(Diff diff) {
    phases.addLast(diff);
    bytes += diff.bytes().size();
    while (bytes > MAX_BYTES && phases.size() > 1) {
      bytes -= phases.removeFirst().bytes().size();
    }
  }

  void copyTo(Snapshot.Builder snapshot) {
    phases.stream()
        .map(Diff::message)
        .filter(StateDiff::hasEventRows)
        .forEach(diff -> snapshot.addLog(diff.getEventRows()));
  }
}
