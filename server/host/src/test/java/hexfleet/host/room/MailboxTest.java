package hexfleet.host.room;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.budget.MemoryBudget;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.people.Caller;
import hexfleet.host.people.StorageAllowance;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class MailboxTest {
  @Test
  void aFloodPutsOneRequestBeforeAnotherAddressesAndEachClientKeepsItsOrder() {
    var thread = new ArrayDeque<Runnable>();
    var ran = new ArrayList<String>();
    try (var scheduler = new Scheduler(1, 1_000)) {
      var budgets =
          new Budgets(
              scheduler, new MemoryBudget(1, 1), new StorageAllowance(100, InstantSource.system()));
      var mailbox = new Mailbox(new Sponsor(budgets, () -> {}), scheduler, thread::add);
      var flooder = new Caller(1, "192.0.2.1", 0, null);
      for (int request = 0; request < 3; request++) {
        var name = "flood " + request;
        mailbox.request(flooder, () -> ran.add(name));
      }
      mailbox.executeAfter(1, () -> ran.add("flooder leaves"));
      mailbox.request(new Caller(2, "192.0.2.2", 0, null), () -> ran.add("sheet"));
      assertThat(thread).as("until it is loaded").isEmpty();

      mailbox.start(() -> ran.add("loaded"));
      while (!thread.isEmpty()) {
        thread.remove().run();
      }
    }

    assertThat(ran)
        .containsExactly("loaded", "flood 0", "sheet", "flood 1", "flood 2", "flooder leaves");
  }
}
