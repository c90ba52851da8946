package hexfleet.app;

import hexfleet.host.store.Backup;
import hexfleet.host.store.Database;
import hexfleet.rules.form.Words;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine;

/** What {@code backup} and {@code restore} share: each says how it ended, even after a signal. */
final class FolderCopy {
  @FunctionalInterface
  interface Copying {
    Backup.Contents run() throws IOException;
  }

  private FolderCopy() {}

  /** Gives the exit status. */
  static int run(CommandLine command, Copying copying, String success, String failure) {
    CountDownLatch finished = new CountDownLatch(1);
    Shutdown.onSignal(Thread.currentThread()::interrupt, finished);
    try {
      Backup.Contents contents = copying.run();
      command
          .getOut()
          .println(
              String.format(
                  Locale.ROOT,
                  "%s, and checked the copy. Accounts: %d. Battles: %d. Own files: %d. Database: %.1f MB.",
                  success,
                  contents.accounts(),
                  contents.battles(),
                  contents.files(),
                  contents.databaseBytes() / 1e6));
      return 0;
    } catch (IOException e) {
      String why = Thread.interrupted() ? "it was stopped" : Database.reason(e);
      command.getErr().println(Words.printable(failure + ": " + why + "."));
      return 1;
    } finally {
      finished.countDown();
    }
  }
}
