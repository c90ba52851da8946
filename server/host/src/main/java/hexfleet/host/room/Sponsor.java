package hexfleet.host.room;

import hexfleet.host.budget.MemoryBudget;
import hexfleet.host.budget.Payer;
import hexfleet.host.people.Caller;
import hexfleet.host.people.StorageAllowance;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.TableAction;
import org.jspecify.annotations.Nullable;

/**
 * Who pays for a room: for its memory, its bots and its own tasks. That is whoever opened or loaded
 * it, until it passes to a player. For the room's thread, but for {@link #payer} and {@link
 * #isLarge}.
 */
final class Sponsor {
  /** Smaller changes are not reported, to keep the budget's lock out of every task. */
  private static final int PRECISION_BYTES = 8 * 1024;

  private final MemoryBudget.Reservation memory;
  private final StorageAllowance storage;
  private volatile Payer payer = Payer.SERVER;
  private volatile @Nullable RoomSize size;
  private boolean sizeIsFinal;
  private long reported;
  private boolean reportedIdle;

  /** Records are charged to the player who last moved the battle on, since that caused them. */
  private Payer writer = Payer.SERVER;

  /** {@code evict} asks the room to leave memory. */
  Sponsor(Budgets budgets, Runnable evict) {
    this.memory = budgets.memory().reservation(evict);
    this.storage = budgets.storage();
  }

  Payer payer() {
    return payer;
  }

  boolean isLarge() {
    RoomSize known = size;
    return known != null && known.isLarge();
  }

  /** Before anything of a new table is stored. Its first records are about its size in memory. */
  void open(Payer owner, Steward room) throws Rejected {
    storage.refuseUnlessRoomFor(owner, bytesOf(room));
    passTo(owner, room, MemoryBudget.Need.OPEN);
  }

  void passTo(Payer next, Steward room, MemoryBudget.Need need) throws Rejected {
    long bytes = bytesOf(room);
    memory.admit(next, bytes, need);
    payer = next;
    writer = next;
    reported = bytes;
    reportedIdle = false;
  }

  /** An empty room may be evicted, so whoever joins one must have the memory to keep it. */
  void welcome(Caller caller, Steward room) throws Rejected {
    Table table = room.table;
    if (table.isEmpty()) {
      passTo(caller.payer(), room, MemoryBudget.Need.PLAY);
    } else if (table.seatOf(caller.id()).isPresent() && table.seatOf(payer.account()).isEmpty()) {
      try {
        // Or a spectator's other work could hold up the players' bots.
        passTo(caller.payer(), room, MemoryBudget.Need.PLAY);
      } catch (Rejected overShare) {
        // The room is paid for, so the player may still come in.
      }
    }
  }

  /** Before a request that may add to the room or to the disk. Leaving is always allowed. */
  void refuseIfOverspent(Caller caller, ClientMessage message, Steward room) throws Rejected {
    TableAction action = message.getTable();
    boolean buys = action.hasFleet() || action.hasSeatBot() || action.hasStart();
    boolean plays = buys || message.hasSheet() || message.hasWithdraw() || message.hasReady();
    if (plays && room.table.seatOf(caller.client()).isPresent()) {
      storage.refuseIfOverdrawn(caller.payer());
      if (buys) {
        passTo(payer, room, MemoryBudget.Need.PLAY);
      }
      writer = caller.payer();
    }
  }

  void stored(long bytes) {
    storage.charge(writer, bytes);
  }

  boolean isOverdrawn() {
    try {
      storage.refuseIfOverdrawn(writer);
      return false;
    } catch (Rejected overdrawn) {
      return true;
    }
  }

  /** After each of the room's tasks. */
  void report(Steward room, boolean idle) {
    long bytes = bytesOf(room);
    if (idle != reportedIdle || Math.abs(bytes - reported) > PRECISION_BYTES) {
      memory.update(bytes, idle);
      reported = bytes;
      reportedIdle = idle;
    }
  }

  /** The next report takes the memory again. */
  void release() {
    memory.release();
    reported = 0;
    reportedIdle = false;
  }

  private long bytesOf(Steward room) {
    RoomSize known = size;
    if (known == null || !sizeIsFinal) {
      known = new RoomSize(room.table);
      size = known;
      sizeIsFinal = room.match.hasBegun();
    }
    return known.bytes() + room.bytesHeld();
  }
}
