package hexfleet.app.bench;

import hexfleet.app.drill.ServerProcess;
import io.netty.channel.Channel;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times a busy lobby, first with nobody following and then with a crowd. */
@Command(name = "crowd", description = "Time a busy lobby with a crowd following it.")
public final class Crowd implements Callable<Integer> {
  private static final int ARRIVING_AT_ONCE = 50;
  private static final int FOLLOWERS_A_READER = 50;

  @Option(names = "--folder", required = true, hidden = true)
  Path folder;

  @Option(names = "--followers", description = "Default: 5000")
  int size = 5_000;

  @Option(names = "--tables", description = "Listed and waiting. Default: 200")
  int tables = 200;

  @Option(names = "--battles", description = "Listed and in play. Default: 200")
  int battles = 200;

  @Option(names = "--seconds", description = "For each of the two measurements. Default: 30")
  int seconds = 30;

  @Option(names = "--help", usageHelp = true)
  boolean help;

  private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(32);
  private final List<String> faults = new CopyOnWriteArrayList<>();
  private final Samples arrivals = new Samples();

  private interface Chore {
    void run() throws IOException;
  }

  public static void main(String[] args) {
    System.exit(new CommandLine(new Crowd()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    System.out.printf(
        "Load average before starting: %.1f%n",
        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    try (var server = new ServerProcess(folder, List.of("-Xmx512m"), ServerProcess.NO_QUOTAS);
        var followers = new Followers(server.address())) {
      var regulars = new Regulars(server.address(), tables);
      for (int count = 0; count < battles; count++) {
        every(5_000, regulars.new Battle()::playPhase);
      }
      every(200, regulars::say);
      every(1_000, regulars::replaceTable);
      measure(server, followers, regulars);
      timer.shutdown();
      if (!timer.awaitTermination(1, TimeUnit.MINUTES)) {
        faults.add("A player is still waiting for the server.");
      }
      server.errors().forEach(line -> faults.add("The server logged: " + line));
      faults.stream().limit(10).forEach(System.out::println);
      return faults.isEmpty() ? 0 : 1;
    } finally {
      timer.shutdownNow();
    }
  }

  private void measure(ServerProcess server, Followers followers, Regulars regulars)
      throws InterruptedException {
    var pid = ProcessHandle.of(server.pid()).orElseThrow();
    TimeUnit.SECONDS.sleep(seconds);
    regulars.orders.clear();
    double coresAlone = coresUsed(pid);
    var ordersAlone = regulars.orders.row("Last sheet to diff, with no followers");

    long start = System.nanoTime();
    var crowd = gather(followers, regulars);
    System.out.printf("%d followers came in %.1f s%n", size, (System.nanoTime() - start) / 1e9);
    every(330, () -> comeAndGo(followers));
    TimeUnit.SECONDS.sleep(5);
    List.of(arrivals, regulars.chat, regulars.tableUpdates, regulars.orders)
        .forEach(Samples::clear);
    followers.bytes.reset();
    double cores = coresUsed(pid);

    System.out.printf(
        "Each was sent %.1f kB a second%n", followers.bytes.sum() / 1e3 / size / seconds);
    System.out.printf(
        "The server used %.2f cores, and %.2f with no followers%n", cores, coresAlone);
    System.out.println("| What | Samples | Median ms | 90th | 99th |\n|---|---|---|---|---|");
    System.out.println(arrivals.row("Connect, become a guest and see the lobby"));
    System.out.println(regulars.chat.row("A line of chat reaches a follower"));
    System.out.println(regulars.tableUpdates.row("A closed table leaves a follower's list"));
    System.out.println(regulars.orders.row("Last sheet to diff"));
    System.out.println(ordersAlone);
    long dropped = crowd.stream().filter(channel -> !channel.isActive()).count();
    if (dropped > 0) {
      faults.add(dropped + " followers were dropped.");
    }
  }

  private List<Channel> gather(Followers followers, Regulars regulars) throws InterruptedException {
    var door = new Semaphore(ARRIVING_AT_ONCE);
    var crowd = new ArrayList<CompletableFuture<Channel>>();
    while (crowd.size() < size) {
      door.acquire();
      crowd.add(
          followers
              .add(crowd.size() % FOLLOWERS_A_READER == 0 ? regulars.newReader() : null)
              .whenComplete((channel, failure) -> door.release()));
    }
    return crowd.stream().map(CompletableFuture::join).toList();
  }

  private void comeAndGo(Followers followers) {
    long start = System.nanoTime();
    var channel = followers.add(null).join();
    arrivals.since(start);
    channel.close();
  }

  /** Waits out one measurement. */
  private double coresUsed(ProcessHandle server) throws InterruptedException {
    var before = server.info().totalCpuDuration().orElseThrow();
    TimeUnit.SECONDS.sleep(seconds);
    return server.info().totalCpuDuration().orElseThrow().minus(before).toMillis() / 1e3 / seconds;
  }

  private void every(int millis, Chore chore) {
    var unused =
        timer.scheduleAtFixedRate(
            () -> {
              try {
                chore.run();
              } catch (IOException | RuntimeException e) {
                faults.add(e.toString());
              }
            },
            ThreadLocalRandom.current().nextInt(millis),
            millis,
            TimeUnit.MILLISECONDS);
  }
}
