package hexfleet.app.drill;

import hexfleet.client.BattleClient;
import hexfleet.protocol.messages.ScenarioOffer;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** A drill's tables, all in play until it is told to finish. */
final class Hall implements AutoCloseable {
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<DrillTable> tables = new ArrayList<>();
  private final List<Future<?>> playing = new ArrayList<>();
  private final Tally tally;
  private volatile boolean lastBattles;
  private volatile boolean stopped;

  /** There is one door for each node. */
  Hall(List<URI> doors, Tally tally, int battles, Random random, int thinkMillis)
      throws IOException {
    this.tally = tally;
    try (var browser = new BattleClient(doors.get(0), Drill.PATIENCE)) {
      var offers = browser.catalogue().getScenariosList();
      for (int index = 0; index < battles; index++) {
        var table = new DrillTable(index, doors, tally, random.nextLong(), thinkMillis);
        tables.add(table);
        playing.add(threads.submit(() -> keepPlaying(table, offers)));
      }
    }
  }

  List<DrillTable> tables() {
    return tables;
  }

  /** Plays out the battles that have begun, unless there is a fault. */
  void finish() throws Exception {
    lastBattles = true;
    tables.forEach(DrillTable::hurry);
    for (var table : playing) {
      if (tally.faults.isEmpty()) {
        table.get();
      }
    }
  }

  @Override
  public void close() {
    stopped = true;
    threads.shutdownNow();
  }

  private void keepPlaying(DrillTable table, List<ScenarioOffer> offers) {
    try {
      while (!lastBattles) {
        table.playOne(offers, threads);
      }
      table.checkOldReplays();
    } catch (Exception e) {
      if (!stopped) {
        table.complain(e.toString());
      }
    }
  }
}
