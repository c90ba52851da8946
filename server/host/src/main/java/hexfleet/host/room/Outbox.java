package hexfleet.host.room;

import hexfleet.host.budget.Payer;
import hexfleet.host.people.StorageAllowance;
import hexfleet.host.store.Sealed;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Diff;
import hexfleet.host.wire.Outlet;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.rules.state.Audience;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/**
 * A room's records on their way to the store, and its messages on their way to clients. A message
 * waits until everything stored before it is durable, so nothing is ever shown that a crash could
 * undo. What one task of the room stores becomes durable together.
 */
final class Outbox {
  /** Far more than waits for one commit. Less is allowed while every room may be waiting. */
  private static final int MAX_HELD_BYTES = 4 * 1024 * 1024;

  private static final int MAX_HELD_BYTES_IN_A_STALL = 128 * 1024;

  /** What holding anything costs, besides its own bytes. */
  private static final int OVERHEAD_BYTES = 64;

  private static final int MAX_UNSTORED = 100;

  private record Held(long after, int bytes, Runnable sending) {}

  private final String battle;
  private final Store store;
  private final Outlet outlet;
  private final Executor mailbox;
  private final Sponsor sponsor;
  private final Deque<Held> held = new ArrayDeque<>();
  private final List<Sealed> records = new ArrayList<>();
  private final List<Consumer<Handle>> changes = new ArrayList<>();
  private int heldBytes;
  private Sealed last = Sealed.START;
  private long given;
  private long durable;

  Outbox(String battle, Store store, Outlet outlet, Executor mailbox, Sponsor sponsor) {
    this.battle = battle;
    this.store = store;
    this.outlet = outlet;
    this.mailbox = mailbox;
    this.sponsor = sponsor;
  }

  /** Who pays for the room's own work. */
  Payer payer() {
    return sponsor.payer();
  }

  void resumeAfter(Sealed stored) {
    // Without its body, which would stay in memory for as long as the battle is idle.
    last = stored.withoutBody();
  }

  void store(BattleRecord record) {
    Sealed sealed = last.followedBy(record);
    records.add(sealed);
    resumeAfter(sealed);
    given++;
  }

  /** Something outside the chain of records. It runs on the store's thread. */
  void change(Consumer<Handle> change) {
    changes.add(change);
    given++;
  }

  /** At the end of each task. */
  void flush() {
    if (!records.isEmpty() || !changes.isEmpty()) {
      long count = given;
      int bytes =
          records.stream().mapToInt(record -> record.body().size()).sum()
              + StorageAllowance.ROW_BYTES * records.size();

      heldBytes += bytes;
      store.append(
          battle,
          List.copyOf(records),
          List.copyOf(changes),
          () -> mailbox.execute(() -> release(count, bytes)));
      records.clear();
      changes.clear();
      if (bytes > 0) {
        sponsor.stored(bytes);
      }
    }
  }

  /** Drops what the present task has given, and every message that depends on it. */
  void abandonTask() {
    given -= records.size() + changes.size();
    records.clear();
    changes.clear();
    held.removeIf(message -> message.after > given);
  }

  /** Of records and messages that wait for the store. */
  int bytesHeld() {
    return heldBytes;
  }

  void send(long client, ServerMessage.Builder message) {
    send(List.of(client), message);
  }

  void send(List<Long> clients, ServerMessage.Builder message) {
    send(clients, message.build().toByteArray());
  }

  void send(List<Long> clients, byte[] bytes) {
    whenDurable(
        bytes.length + Long.BYTES * clients.size(),
        () -> clients.forEach(client -> outlet.send(client, bytes)));
  }

  void publish(Audience audience, Diff diff) {
    byte[] bytes = diff.forClients();
    whenDurable(bytes.length, () -> outlet.publish(new Outlet.Topic(battle, audience), bytes));
  }

  void subscribe(long client, Audience audience) {
    whenDurable(() -> outlet.subscribe(client, new Outlet.Topic(battle, audience)));
  }

  void dismiss(long client, Rejected why) {
    send(client, why.answer(0).toBuilder());
    whenDurable(() -> outlet.close(client));
  }

  void whenDurable(Runnable action) {
    whenDurable(0, action);
  }

  private void whenDurable(int bytes, Runnable action) {
    if (isSettled()) {
      action.run();
    } else {
      held.add(new Held(given, bytes + OVERHEAD_BYTES, action));
      heldBytes += bytes + OVERHEAD_BYTES;
    }
  }

  boolean isSettled() {
    return durable == given;
  }

  boolean isBackedUp() {
    return given - durable > MAX_UNSTORED
        || heldBytes > (store.isStalled() ? MAX_HELD_BYTES_IN_A_STALL : MAX_HELD_BYTES);
  }

  private void release(long count, int bytes) {
    durable = count;
    heldBytes -= bytes;
    while (!held.isEmpty() && held.peek().after <= count) {
      Held next = held.remove();
      heldBytes -= next.bytes;
      next.sending.run();
    }
  }
}
