package hexfleet.host.net;

import hexfleet.host.budget.Lane;
import hexfleet.host.budget.MemoryBudget;
import hexfleet.host.room.Services;
import hexfleet.host.store.Store;
import hexfleet.protocol.messages.Listing;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Serves {@code /metrics} on a port of its own. They are totals, and name no battle or player. */
final class Metrics implements AutoCloseable {
  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final MetricsPort http;

  Metrics(
      InetSocketAddress address, Reception reception, Switchboard switchboard, Services services)
      throws IOException {
    Store store = services.store();
    gauge("connections", "Open WebSockets", switchboard::connections);
    gauge("players.online", "Accounts with a connection", reception.presence::online);
    gauge(
        "tables.waiting",
        "Tables in memory whose battles have not begun",
        () -> reception.board.count(Listing.Stage.MUSTERING));
    gauge(
        "battles.playing",
        "Battles in memory that are in play",
        () -> reception.board.count(Listing.Stage.IN_PLAY));
    gauge("rooms", "Tables and battles in memory", reception.lobby::battlesInMemory);
    gauge(
        "bots.waiting",
        "Sheets that are waiting for a bot's thread",
        () -> services.budgets().scheduler().waiting(Lane.BOT));
    MemoryBudget memory = services.budgets().memory();
    gauge("rooms.bytes", "Heap that tables and battles are estimated to hold", memory::used);
    gauge("rooms.idle", "Those that nobody is in, which make room for others", memory::idle);
    gauge("rooms.budget.bytes", "The most that they may hold", memory::total);
    gauge("storage.stalled", "1 while writes are failing", () -> store.isStalled() ? 1 : 0);
    FunctionCounter.builder("hexfleet.sent", switchboard, Switchboard::bytesSent)
        .baseUnit("bytes")
        .description("Messages to clients")
        .register(registry);
    FunctionCounter.builder(
            "hexfleet.storage.records", store, same -> (double) same.totals().records())
        .description("Battles' records stored")
        .register(registry);
    FunctionTimer.builder(
            "hexfleet.storage.commit",
            store,
            same -> same.totals().commits(),
            same -> (double) same.totals().nanos(),
            TimeUnit.NANOSECONDS)
        .description("Commits to disk")
        .register(registry);
    List.of(
            new JvmMemoryMetrics(),
            new JvmThreadMetrics(),
            new ProcessorMetrics(),
            new FileDescriptorMetrics(),
            new UptimeMetrics())
        .forEach(binder -> binder.bindTo(registry));
    http = new MetricsPort(address, registry::scrape);
  }

  int port() {
    return http.port();
  }

  @Override
  public void close() {
    http.close();
    registry.close();
  }

  private void gauge(String name, String description, Supplier<Number> value) {
    Gauge.builder("hexfleet." + name, value).description(description).register(registry);
  }
}
