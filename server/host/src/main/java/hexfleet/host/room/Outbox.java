package hexfleet.host.room;

import hexfleet.host.store.Sealed;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.rules.state.Audience;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;

/**
 * A room's records on their way to the store, and its messages on their way to clients. A message
 * waits until every record before it is durable, so nothing is ever shown that a crash could undo.
 */
final class Outbox {
  /** Far more than waits for one commit. Less is allowed while every room may be waiting. */
  private static final int MAX_HELD_BYTES = 4 * 1024 * 1024;

  private static final int MAX_HELD_BYTES_IN_A_STALL = 128 * 1024;

  /** What holding anything costs, besides its own bytes. */
  private static final int OVERHEAD_BYTES = 64;

  private static final int MAX_UNSTORED = 100;

  private record Held(int after, int bytes, Runnable sending) {}

  private final String battle;
  private final Store store;
  private final Outlet outlet;
  private final Executor mailbox;
  private final Deque<Held> held = new ArrayDeque<>();
  private int heldBytes;
  private Sealed last = Sealed.START;
  private int durable = last.number();

  Outbox(String battle, Store store, Outlet outlet, Executor mailbox) {
    this.battle = battle;
    this.store = store;
    this.outlet = outlet;
    this.mailbox = mailbox;
  }

  void resumeAfter(Sealed stored) {
    last = stored;
    durable = stored.number();
  }

  void store(BattleRecord.Builder record) {
    last = last.followedBy(record.build());
    int number = last.number();
    store.append(battle, last, () -> mailbox.execute(() -> release(number)));
  }

  void send(long client, ServerMessage.Builder message) {
    byte[] bytes = message.build().toByteArray();
    whenDurable(bytes.length, () -> outlet.send(client, bytes));
  }

  void publish(Audience audience, StateDiff diff) {
    byte[] bytes = ServerMessage.newBuilder().setDiff(diff).build().toByteArray();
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
    if (durable == last.number()) {
      action.run();
    } else {
      held.add(new Held(last.number(), bytes + OVERHEAD_BYTES, action));
      heldBytes += bytes + OVERHEAD_BYTES;
    }
  }

  boolean isSettled() {
    return durable == last.number();
  }

  boolean isBackedUp() {
    return last.number() - durable > MAX_UNSTORED
        || heldBytes > (store.isStalled() ? MAX_HELD_BYTES_IN_A_STALL : MAX_HELD_BYTES);
  }

  private void release(int number) {
    durable = number;
    while (!held.isEmpty() && held.peek().after <= number) {
      Held next = held.remove();
      heldBytes -= next.bytes;
      next.sending.run();
    }
  }
}
