package hexfleet.host.net;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The memory that connections hold, by address: bytes that wait to be sent or taken, and messages
 * that have been parsed and not yet answered. For any thread.
 */
final class BufferBudget {
  /** Each of the two kinds has this part of the heap's size, and an address a quarter of that. */
  private static final double OF_HEAP = 0.2;

  private static final double FOR_AN_ADDRESS = 0.25;

  /** A connection that holds bytes. */
  interface Holder {
    /** As it is now, which may be less than it last reported. */
    long bytes();

    void hangUp();
  }

  /** One address's holders. */
  private static final class Group {
    final Map<Holder, Long> holders = new HashMap<>();
    long bytes;
  }

  private final long total;
  private final long share;
  private final Map<String, Group> queued = new HashMap<>();
  private final Map<String, Long> parsed = new HashMap<>();
  private long allQueued;
  private long allParsed;

  /** {@code scale} is how many times the usual share each address has. */
  BufferBudget(long heapBytes, double scale) {
    total = (long) (heapBytes * OF_HEAP);
    share = (long) (total * FOR_AN_ADDRESS * scale);
  }

  /** Past a limit, the connections that hold most are hung up on. They can come back. */
  void queued(String address, Holder holder, long bytes) {
    List<Holder> dropped = new ArrayList<>();
    synchronized (this) {
      Group group = set(address, holder, bytes);
      while (group.bytes > share) {
        dropLargest(address, dropped);
      }
      while (allQueued > total) {
        dropLargest(
            Collections.max(
                    queued.entrySet(), Comparator.comparingLong(its -> its.getValue().bytes))
                .getKey(),
            dropped);
      }
    }
    dropped.forEach(Holder::hangUp);
  }

  /** False if the message must wait. An address that holds none may always parse one. */
  synchronized boolean startParsed(String address, long bytes) {
    long held = parsed.getOrDefault(address, 0L);
    if (held > 0 && (held + bytes > share || allParsed + bytes > total)) {
      return false;
    }
    parsed.put(address, held + bytes);
    allParsed += bytes;
    return true;
  }

  synchronized void endParsed(String address, long bytes) {
    parsed.computeIfPresent(address, (same, held) -> held == bytes ? null : held - bytes);
    allParsed -= bytes;
  }

  // A socket drains without telling anyone, so one that has is only corrected.
  private void dropLargest(String address, List<Holder> dropped) {
    Map.Entry<Holder, Long> largest =
        Collections.max(
            requireNonNull(queued.get(address)).holders.entrySet(), Map.Entry.comparingByValue());
    Holder holder = largest.getKey();
    long now = holder.bytes();
    boolean hasDrained = now < largest.getValue();
    var unused = set(address, holder, hasDrained ? now : 0);
    if (!hasDrained) {
      dropped.add(holder);
    }
  }

  private Group set(String address, Holder holder, long bytes) {
    Group group = queued.computeIfAbsent(address, same -> new Group());
    Long before = bytes == 0 ? group.holders.remove(holder) : group.holders.put(holder, bytes);
    long change = bytes - (before == null ? 0 : before);
    group.bytes += change;
    allQueued += change;
    if (group.holders.isEmpty()) {
      queued.remove(address);
    }
    return group;
  }
}
