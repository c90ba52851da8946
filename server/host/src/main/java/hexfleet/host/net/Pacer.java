package hexfleet.host.net;

import io.netty.channel.EventLoop;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs a great many small tasks on an event loop, a few at a time, so that the loop's sockets and
 * battles need not wait for them all. For any thread.
 */
final class Pacer implements Executor {
  private static final int TASKS_A_TURN = 16;

  private final EventLoop loop;
  private final Queue<Runnable> tasks = new ArrayDeque<>();
  private boolean running;

  Pacer(EventLoop loop) {
    this.loop = loop;
  }

  @Override
  public synchronized void execute(Runnable task) {
    tasks.add(task);
    if (!running) {
      running = true;
      loop.execute(this::takeTurn);
    }
  }

  private void takeTurn() {
    for (int done = 0; done < TASKS_A_TURN; done++) {
      Runnable task = next();
      if (task == null) {
        return;
      }
      task.run();
    }
    // Unlike a plain task, a scheduled one waits until the loop has looked at its sockets.
    var unused = loop.schedule(this::takeTurn, 0, TimeUnit.NANOSECONDS);
  }

  private synchronized @Nullable Runnable next() {
    running = !tasks.isEmpty();
    return tasks.poll();
  }
}
