package hexfleet.host.room;

import hexfleet.host.budget.Lane;
import hexfleet.host.budget.Payer;
import hexfleet.host.budget.Scheduler;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;

/**
 * Runs a room's tasks one at a time, in order, and charges each. A small room's run on a network
 * thread, which is cheapest. A large room's, or a busy sponsor's, wait their turn in the scheduler.
 * For any thread.
 */
final class Mailbox implements Executor {
  private record Task(Payer charged, Runnable work) {}

  private final Sponsor sponsor;
  private final Scheduler scheduler;
  private final Executor networkThread;

  /** The first stays here while it runs. */
  private final Queue<Task> tasks = new ArrayDeque<>(4);

  Mailbox(Sponsor sponsor, Scheduler scheduler, Executor networkThread) {
    this.sponsor = sponsor;
    this.scheduler = scheduler;
    this.networkThread = networkThread;
  }

  /** At the sponsor's cost. */
  @Override
  public void execute(Runnable work) {
    execute(sponsor.payer(), work);
  }

  synchronized void execute(Payer charged, Runnable work) {
    tasks.add(new Task(charged, work));
    if (tasks.size() == 1) {
      startFirst();
    }
  }

  // It is always the sponsor's turn that is waited for, or one visitor could block the mailbox.
  private void startFirst() {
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
      startNext();
    }
  }

  private synchronized void startNext() {
    tasks.remove();
    if (!tasks.isEmpty()) {
      startFirst();
    }
  }
}
