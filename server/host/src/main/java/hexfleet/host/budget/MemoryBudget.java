package hexfleet.host.budget;

import hexfleet.host.wire.Rejected;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The part of the heap that battles may hold, and how much of it each address and each visitor has.
 * Idle battles make room for those that someone wants. For any thread.
 */
public final class MemoryBudget {
  /** The rest is for connections, work in progress, and the collector's own room. */
  private static final double OF_HEAP = 0.4;

  private static final double FOR_AN_ADDRESS = 0.25;
  private static final double OF_THAT_FOR_A_VISITOR = 0.5;

  /** Why a battle wants memory. */
  public enum Need {
    /** A new table leaves some free, so that a full server still lets players back into battles. */
    OPEN(0.8),
    PLAY(1),
    /** Nobody is waiting, so no other battle makes room. */
    WAKE(0.8);

    private final double upTo;

    Need(double upTo) {
      this.upTo = upTo;
    }
  }

  private final long total;
  private final double scale;

  /** A visitor's by its {@link Payer}, and an address's by its text. */
  private final Map<Object, Long> held = new HashMap<>();

  /** The longest idle first. */
  private final Set<Reservation> idle = new LinkedHashSet<>();

  private long used;

  /** {@code scale} is how many times the usual share each address has. */
  public MemoryBudget(long heapBytes, double scale) {
    this.total = (long) (heapBytes * OF_HEAP);
    this.scale = scale;
  }

  public long total() {
    return total;
  }

  public synchronized long used() {
    return used;
  }

  /** How many battles could make room. */
  public synchronized int idle() {
    return idle.size();
  }

  /** It holds nothing yet. {@code evict} asks the battle to leave memory, and must not block. */
  public Reservation reservation(Runnable evict) {
    return new Reservation(evict);
  }

  /** For when the heap has run out after all. It is the same refusal as that of a full budget. */
  public static Rejected full() {
    return new Rejected(
        "server-full",
        "This server has no memory for another battle just now. Nothing is lost: try again in a few minutes.");
  }

  public static boolean refused(Rejected why) {
    return why.code().equals(full().code());
  }

  private static Rejected overShare(String who) {
    return new Rejected(
        "server-full",
        who
            + " as many battles open as this server allows at once. Close the tab of one, which keeps it for later, and try again.");
  }

  /** What one battle holds. */
  public final class Reservation {
    private final Runnable evict;
    private Payer payer = Payer.SERVER;
    private long bytes;

    private Reservation(Runnable evict) {
      this.evict = evict;
    }

    /** Holds so much for this payer from now on, or else changes nothing. */
    public void admit(Payer next, long wanted, Need need) throws Rejected {
      List<Reservation> leaving;
      synchronized (MemoryBudget.this) {
        leaving = toMakeRoom(next, wanted, need);
        leaving.forEach(Reservation::release);
        release();
        payer = next;
        add(wanted);
      }
      leaving.forEach(other -> other.evict.run());
    }

    /** It is never refused, since a battle that was admitted must be able to finish. */
    public void update(long now, boolean isIdle) {
      synchronized (MemoryBudget.this) {
        add(now - bytes);
        if (isIdle) {
          idle.add(this);
        } else {
          idle.remove(this);
        }
      }
    }

    public void release() {
      update(0, false);
    }

    private void add(long change) {
      bytes += change;
      used += change;
      for (Object key : List.of(payer, payer.address())) {
        if (held.merge(key, change, Long::sum) == 0) {
          held.remove(key);
        }
      }
    }

    private List<Reservation> toMakeRoom(Payer next, long wanted, Need need) throws Rejected {
      double all = total * need.upTo;
      double forAddress = all * FOR_AN_ADDRESS * scale;
      List<Reservation> leaving = new ArrayList<>();
      // A share always has room for one battle, however large a host's scenario is.
      if (!fits(
          held.getOrDefault(next, 0L),
          Math.max(0, forAddress * OF_THAT_FOR_A_VISITOR - wanted),
          other -> other.payer.equals(next),
          need,
          leaving)) {
        throw overShare("You have");
      }
      if (!fits(
          held.getOrDefault(next.address(), 0L),
          Math.max(0, forAddress - wanted),
          other -> other.payer.address().equals(next.address()),
          need,
          leaving)) {
        throw overShare("Your address has");
      }
      if (!fits(used, all - wanted, other -> true, need, leaving)) {
        throw full();
      }
      return leaving;
    }

    /** Whether the others in a group can be brought within a limit, by adding to those leaving. */
    private boolean fits(
        long holding,
        double limit,
        Predicate<Reservation> inGroup,
        Need need,
        List<Reservation> leaving) {
      long others = holding - (inGroup.test(this) ? bytes : 0);
      for (Reservation gone : leaving) {
        others -= gone.bytes;
      }
      for (Reservation other : need == Need.WAKE ? Set.<Reservation>of() : idle) {
        if (others <= limit) {
          break;
        }
        if (other != this && inGroup.test(other) && !leaving.contains(other)) {
          leaving.add(other);
          others -= other.bytes;
        }
      }
      return others <= limit;
    }
  }
}
