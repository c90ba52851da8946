package hexfleet.app;

import java.util.concurrent.CountDownLatch;

/** Lets a command tidy up after SIGTERM or Ctrl-C. */
final class Shutdown {
  private Shutdown() {}

  /** Unless the command has finished, the JVM runs {@code stop} and waits until it has. */
  static void onSignal(Runnable stop, CountDownLatch finished) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  if (finished.getCount() > 0) {
                    stop.run();
                  }
                  try {
                    finished.await();
                  } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                  }
                }));
  }
}
