package hexfleet.host.net;

import hexfleet.host.budget.MemoryBudget;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.content.Library;
import hexfleet.host.lobby.Lobby;
import hexfleet.host.people.Chat;
import hexfleet.host.people.Name;
import hexfleet.host.people.StorageAllowance;
import hexfleet.host.room.Bots;
import hexfleet.host.room.Budgets;
import hexfleet.host.room.Services;
import hexfleet.host.store.Store;
import hexfleet.host.store.StoredPlayTime;
import hexfleet.host.wire.Rejected;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running Hexfleet server. */
public final class Server implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Server.class);
  private static final WebSocketServerProtocolConfig SOCKETS =
      WebSocketServerProtocolConfig.newBuilder()
          .websocketPath(HttpRoutes.SOCKET_PATH)
          .maxFramePayloadLength(Limits.MESSAGE_BYTES)
          .withUTF8Validator(false)
          .forceCloseTimeoutMillis(TimeUnit.SECONDS.toMillis(Limits.CLOSE_SECONDS))
          .build();

  private final EventLoopGroup loops;
  private final ScheduledExecutorService ticker =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "ticker"));
  private final Settings settings;
  private final Switchboard switchboard;
  private final Sharing sharing;
  private final Services services;
  private final Reception reception;
  private final Channel listener;
  private @Nullable Metrics metrics;

  /** Listens before it returns. The caller closes the store after the server. */
  public Server(Settings settings, Library library, Store store) throws IOException {
    this(settings, library, store, new Alone(new StoredPlayTime(store, settings.uptime)));
  }

  /** The same, as one of several. */
  public Server(Settings settings, Library library, Store store, Sharing sharing)
      throws IOException {
    this.settings = settings;
    this.sharing = sharing;
    switchboard = new Switchboard(sharing.clientsFrom());
    loops = new NetworkThreads(Listener.transport());
    double scale = settings.quotas.scale();
    Scheduler scheduler = new Scheduler(settings.botThreads, scale);
    // Capped far above any disk, where the rate limiter's arithmetic still holds.
    long stored = (long) Math.min(settings.storedBytesADay * scale, 1e13);
    services =
        new Services(
            sharing.outlet(switchboard),
            store,
            this::networkThread,
            new Budgets(
                scheduler,
                new MemoryBudget(settings.heapBytes, scale),
                new StorageAllowance(stored, settings.clock)),
            new Bots(settings.bots, scheduler, settings.botPatience),
            library,
            new Chat(settings.clock),
            settings.clock,
            sharing.playTime());
    reception = new Reception(services, settings, sharing);
    ChannelFuture bound =
        new ServerBootstrap()
            .group(loops)
            .channelFactory(Listener.socketFor(settings.address))
            .childOption(
                ChannelOption.WRITE_BUFFER_WATER_MARK,
                new WriteBufferWaterMark(Limits.QUEUED_BYTES, Limits.QUEUED_BYTES))
            // Left to itself, the kernel would hold megabytes for each client that stops reading.
            .childOption(ChannelOption.SO_SNDBUF, Limits.SOCKET_BUFFER_BYTES)
            .childHandler(pipeline(new Doorman(settings.proxies, settings.quotas.connections())))
            .bind(settings.address)
            .awaitUninterruptibly();
    listener = bound.channel();
    if (!bound.isSuccess()) {
      close();
      throw new IOException(bound.cause().getMessage(), bound.cause());
    }
    // Unicode's tables load slowly, and otherwise would on a network thread.
    ticker.execute(() -> Name.like(""));
    every(Duration.ofMillis(200), reception.lobby::checkTime);
    every(Duration.ofMillis(500), reception::tellLobby);
    every(Duration.ofSeconds(10), () -> logIfFaulty(reception.directory.wakeDue()));
    every(Duration.ofMinutes(1), reception.lobby::unloadIdle);
    every(Duration.ofHours(1), () -> logIfFaulty(sweep()));
  }

  public int port() {
    return ((InetSocketAddress) listener.localAddress()).getPort();
  }

  /** Gives the port. */
  public int serveMetrics(InetSocketAddress address) throws IOException {
    metrics = new Metrics(address, reception, switchboard, services);
    return metrics.port();
  }

  @Override
  public void close() {
    ticker.shutdownNow();
    if (metrics != null) {
      metrics.close();
    }
    // First, or a socket accepted meanwhile would be handed to a loop that has stopped.
    listener.close().awaitUninterruptibly();
    loops.shutdownGracefully(0, Limits.CLOSE_SECONDS, TimeUnit.SECONDS).awaitUninterruptibly();
    services.budgets().scheduler().close();
  }

  Budgets budgets() {
    return services.budgets();
  }

  Lobby lobby() {
    return reception.lobby;
  }

  CompletableFuture<Integer> sweep() {
    long now = settings.clock.millis();
    reception.lobbyChat.forgetBefore(settings.retention.chatBefore(now));
    return sharing.sweeps()
        ? settings.retention.sweep(services.store(), now)
        : CompletableFuture.completedFuture(0);
  }

  // An executor never repeats a task that has thrown.
  private void every(Duration period, Runnable task) {
    ticker.scheduleWithFixedDelay(
        () -> logIfFaulty(CompletableFuture.runAsync(task, Runnable::run)),
        0,
        period.toMillis(),
        TimeUnit.MILLISECONDS);
  }

  private static void logIfFaulty(CompletableFuture<?> chore) {
    chore.whenComplete(
        (done, failure) -> {
          if (failure != null && !(Rejected.causeOf(failure) instanceof Rejected)) {
            LOG.error("A routine task failed", failure);
          }
        });
  }

  private Executor networkThread() {
    Executor loop = loops.next();
    return task -> {
      try {
        loop.execute(task);
      } catch (RejectedExecutionException stopping) {
        LOG.debug("A room's task came as the server stopped", stopping);
      }
    };
  }

  private ChannelInitializer<Channel> pipeline(Doorman doorman) {
    Scheduler scheduler = services.budgets().scheduler();
    BufferBudget buffers = new BufferBudget(settings.heapBytes, settings.quotas.scale());
    HttpRoutes routes = new HttpRoutes(services.store(), scheduler, doorman, settings.publicUrl);
    return new ChannelInitializer<>() {
      @Override
      protected void initChannel(Channel channel) {
        if (!doorman.admits(channel)) {
          channel.close();
          return;
        }
        BufferMeter meter = new BufferMeter(channel, buffers);
        WebSocketFrameAggregator fragments = new WebSocketFrameAggregator(Limits.MESSAGE_BYTES);
        // A tiny fragment costs far more to keep apart than to copy.
        fragments.setMaxCumulationBufferComponents(16);
        channel
            .pipeline()
            .addLast(meter, new WorkMeter(channel, scheduler, meter, doorman.isProxy(channel)))
            .addLast(
                new HttpServerCodec(),
                new HttpServerKeepAliveHandler(),
                new HttpObjectAggregator(Limits.HTTP_BODY_BYTES),
                new Deadlines(),
                routes,
                new FrameGate(),
                new WebSocketServerProtocolHandler(SOCKETS),
                fragments,
                new Connection(channel, reception, switchboard, buffers));
      }
    };
  }
}
