package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import hexfleet.host.budget.MemoryBudget;
import hexfleet.host.budget.Payer;
import hexfleet.host.people.Caller;
import hexfleet.host.people.StorageAllowance;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.TableAction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who pays for a room. Its memory is charged to someone who is in it, and by choice to a player.
 * Its bots and its own tasks are charged to the last player who had its memory, so that watching a
 * battle never costs more than that. For the room's thread once it has started, but for {@link
 * #payer} and {@link #isLarge}.
 */
final class Sponsor {
  /** Smaller changes are not reported, to keep the budget's lock out of every task. */
  private static final int PRECISION_BYTES = 8 * 1024;

  private final MemoryBudget.Reservation memory;
  private final StorageAllowance storage;
  private final Map<Long, Payer> clients = new HashMap<>(4);
  private volatile Payer payer = Payer.SERVER;
  private volatile @Nullable RoomSize size;
  private boolean sizeIsFinal;
  private long reported;
  private boolean reportedIdle;

  /** Who the memory is charged to, and their client if they have joined. */
  private Payer holder = Payer.SERVER;

  private long holdingClient = -1;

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
    hold(owner, room, MemoryBudget.Need.OPEN);
    payer = owner;
    writer = owner;
  }

  /** For a battle that has just been read. Bots that fight on alone are not its loader's doing. */
  void load(Payer loader, Steward room, MemoryBudget.Need need) throws Rejected {
    hold(loader, room, need);
    payer =
        room.isLeftToBots() && room.table.seatOf(loader.account()).isEmpty()
            ? Payer.SERVER
            : loader;
    writer = payer;
  }

  /** An empty room may be evicted, so whoever joins one must have the memory to keep it. */
  void welcome(Caller caller, Steward room) throws Rejected {
    if (room.table.isEmpty()) {
      hold(caller.payer(), room, MemoryBudget.Need.PLAY);
      holdingClient = caller.client();
    }
    clients.put(caller.client(), caller.payer());
  }

  void forget(long client) {
    clients.remove(client);
  }

  /**
   * After someone has come or gone, so that nobody pays for a room that others keep in use. Gives
   * the spectators who must leave, since it would be theirs to pay for and they have no room.
   */
  Map<Long, Rejected> reassign(Steward room) {
    Table table = room.table;
    List<Long> players = table.clientsOf(seat -> true);
    for (long player : players) {
      if (players.contains(holdingClient) || passTo(player, room).isEmpty()) {
        break;
      }
    }
    if (!players.isEmpty()) {
      // A player with no room for its memory stays, and still takes its work off a stranger's
      // queue.
      payer =
          players.contains(holdingClient) ? holder : requireNonNull(clients.get(players.get(0)));
      return Map.of();
    }
    Map<Long, Rejected> leaving = new HashMap<>();
    for (long spectator : table.isSpectator(holdingClient) ? List.<Long>of() : table.clients()) {
      Optional<Rejected> refusal = passTo(spectator, room);
      if (refusal.isEmpty()) {
        break;
      }
      leaving.put(spectator, refusal.get());
    }
    return leaving;
  }

  /** Before a request that may add to the room or to the disk. Leaving is always allowed. */
  void refuseIfOverspent(Caller caller, ClientMessage message, Steward room) throws Rejected {
    TableAction action = message.getTable();
    boolean buys = action.hasFleet() || action.hasSeatBot() || action.hasStart();
    boolean plays = buys || message.hasSheet() || message.hasWithdraw() || message.hasReady();
    if (plays && room.table.seatOf(caller.client()).isPresent()) {
      storage.refuseIfOverdrawn(caller.payer());
      if (buys) {
        hold(holder, room, MemoryBudget.Need.PLAY);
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

  /** Gives why not, if the client has no room for it. */
  private Optional<Rejected> passTo(long client, Steward room) {
    try {
      hold(requireNonNull(clients.get(client)), room, MemoryBudget.Need.PLAY);
      holdingClient = client;
      return Optional.empty();
    } catch (Rejected noRoom) {
      return Optional.of(noRoom);
    }
  }

  private void hold(Payer next, Steward room, MemoryBudget.Need need) throws Rejected {
    long bytes = bytesOf(room);
    memory.admit(next, bytes, need);
    holder = next;
    reported = bytes;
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
