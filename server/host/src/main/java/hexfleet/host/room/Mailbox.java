package hexfleet.host.room;

import static java.util.Objects.requireNonNull;

import hexfleet.host.budget.Lane;
import hexfleet.host.budget.Payer;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.people.Caller;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;

/**
 * Runs a room's tasks one at a time, and charges each. A small room's run on a network thread,
 * which is cheapest. A large room's, or a busy sponsor's, wait their turn in the scheduler. Each
 * address's requests keep their order but come in one at a time, so a flood puts only one before
 * anyone else's. For any thread.
 */
final class Mailbox implements Executor {
  private static final long NOBODY = -1;

  private record Task(Payer charged, long client, Runnable work) {}

  private final Sponsor sponsor;
  private final Scheduler scheduler;
  private final Executor networkThread;

  /** The first stays here while it runs. */
  private final Deque<Task> tasks = new ArrayDeque<>(4);

  /** By address. The first of each is also among the tasks. */
  private final Map<String, Queue<Task>> requests = new HashMap<>(4);

  private boolean started;

  Mailbox(Sponsor sponsor, Scheduler scheduler, Executor networkThread) {
    this.sponsor = sponsor;
    this.scheduler = scheduler;
    this.networkThread = networkThread;
  }

  /** Nothing runs until this is called, once. Its task goes before all that are waiting. */
  synchronized void start(Runnable first) {
    tasks.addFirst(new Task(sponsor.payer(), NOBODY, first));
    started = true;
    runFirst();
  }

  /** At the sponsor's cost. */
  @Override
  public synchronized void execute(Runnable work) {
    add(new Task(sponsor.payer(), NOBODY, work));
  }

  synchronized void request(Caller caller, Runnable work) {
    queue(new Task(caller.payer(), caller.client(), work));
  }

  /** After all that the client has asked for. */
  synchronized void executeAfter(long client, Runnable work) {
    requests.values().stream()
        .flatMap(Queue::stream)
        .filter(task -> task.client == client)
        .findFirst()
        .ifPresentOrElse(task -> queue(new Task(task.charged, client, work)), () -> execute(work));
  }

  private void queue(Task request) {
    Queue<Task> own =
        requests.computeIfAbsent(request.charged.address(), same -> new ArrayDeque<>(2));
    own.add(request);
    if (own.size() == 1) {
      add(request);
    }
  }

  private void add(Task task) {
    tasks.add(task);
    if (started && tasks.size() == 1) {
      runFirst();
    }
  }

  // It is always the sponsor's turn that is waited for, or one visitor could block the mailbox.
  private void runFirst() {
    Task task = tasks.element();
    Payer payer = sponsor.payer();
    if (sponsor.isLarge() || !scheduler.isQuiet(payer)) {
      scheduler.execute(payer, task.charged, Lane.PLAY, turn -> run(task));
    } else {
      networkThread.execute(() -> scheduler.runHere(task.charged, () -> run(task)));
    }
  }

  private void run(Task task) {
    try {
      task.work.run();
    } finally {
      runNext();
    }
  }

  private synchronized void runNext() {
    Task done = tasks.remove();
    if (done.client != NOBODY) {
      Queue<Task> own = requireNonNull(requests.get(done.charged.address()));
      own.remove();
      if (own.isEmpty()) {
        requests.remove(done.charged.address());
      } else {
        tasks.add(own.element());
      }
    }
    if (!tasks.isEmpty()) {
      runFirst();
    }
  }
}
