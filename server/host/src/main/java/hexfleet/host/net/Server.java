package hexfleet.host.net;

import com.google.protobuf.ByteString;
import hexfleet.host.content.Library;
import hexfleet.host.lobby.Lobby;
import hexfleet.host.room.Room;
import hexfleet.host.room.Secrets;
import hexfleet.host.store.Store;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.InstantSource;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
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
          .forceCloseTimeoutMillis(TimeUnit.SECONDS.toMillis(Limits.CLOSE_SECONDS))
          .build();

  /**
   * What a server is started with.
   *
   * @param publicUrl where players reach it, if that is not its own address. It ends in a slash.
   * @param store which the caller closes after the server
   * @param diceSecrets gives each new battle its own
   */
  public record Settings(
      InetSocketAddress address,
      @Nullable URI publicUrl,
      Library library,
      Store store,
      Quotas quotas,
      Supplier<ByteString> diceSecrets,
      InstantSource clock) {
    /** With random dice secrets and the real time. */
    public Settings(
        InetSocketAddress address,
        @Nullable URI publicUrl,
        Library library,
        Store store,
        Quotas quotas) {
      this(address, publicUrl, library, store, quotas, Secrets::diceSecret, InstantSource.system());
    }
  }

  private final EventLoopGroup loops;
  private final ExecutorService botThreads;
  private final Lobby lobby;
  private final Channel listener;

  /** Listens before it returns. */
  public Server(Settings settings) throws IOException {
    int cores = Runtime.getRuntime().availableProcessors();
    boolean epoll = Epoll.isAvailable();
    loops =
        new MultiThreadIoEventLoopGroup(
            cores, epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    botThreads = Executors.newFixedThreadPool(Math.max(1, cores / 2));
    Switchboard switchboard = new Switchboard();
    Room.Services services =
        new Room.Services(switchboard, settings.store, this::mailbox, botThreads, settings.clock);
    lobby =
        new Lobby(
            settings.library,
            services,
            settings.diceSecrets,
            Objects.toString(settings.publicUrl, ""));
    ChannelFuture bound =
        new ServerBootstrap()
            .group(loops)
            .channel(epoll ? EpollServerSocketChannel.class : NioServerSocketChannel.class)
            .childOption(
                ChannelOption.WRITE_BUFFER_WATER_MARK,
                new WriteBufferWaterMark(Limits.QUEUED_BYTES, Limits.QUEUED_BYTES))
            .childHandler(
                pipeline(
                    new HttpRoutes(lobby, settings.publicUrl), settings.quotas, lobby, switchboard))
            .bind(settings.address)
            .awaitUninterruptibly();
    listener = bound.channel();
    if (!bound.isSuccess()) {
      close();
      throw new IOException(bound.cause().getMessage(), bound.cause());
    }
    loops.scheduleWithFixedDelay(lobby::unloadIdle, 1, 1, TimeUnit.MINUTES);
    loops.scheduleWithFixedDelay(settings.quotas::forgetQuiet, 1, 1, TimeUnit.MINUTES);
  }

  public int port() {
    return ((InetSocketAddress) listener.localAddress()).getPort();
  }

  @Override
  public void close() {
    loops.shutdownGracefully(0, Limits.CLOSE_SECONDS, TimeUnit.SECONDS).awaitUninterruptibly();
    botThreads.shutdownNow();
  }

  Lobby lobby() {
    return lobby;
  }

  private Executor mailbox() {
    Executor loop = loops.next();
    return task -> {
      try {
        loop.execute(task);
      } catch (RejectedExecutionException stopping) {
        LOG.debug("A room's task came as the server stopped", stopping);
      }
    };
  }

  private static ChannelInitializer<Channel> pipeline(
      HttpRoutes routes, Quotas quotas, Lobby lobby, Switchboard switchboard) {
    return new ChannelInitializer<>() {
      @Override
      protected void initChannel(Channel channel) {
        InetAddress address =
            channel.remoteAddress() instanceof InetSocketAddress remote
                ? remote.getAddress()
                : null;
        if (address == null || !quotas.connect(address)) {
          channel.close();
          return;
        }
        channel.closeFuture().addListener(closed -> quotas.disconnect(address));
        channel
            .pipeline()
            .addLast(
                new HttpServerCodec(),
                new HttpServerKeepAliveHandler(),
                new HttpObjectAggregator(Limits.HTTP_BODY_BYTES),
                new Deadlines(),
                routes,
                new FrameGate(),
                new WebSocketServerProtocolHandler(SOCKETS),
                new WebSocketFrameAggregator(Limits.MESSAGE_BYTES),
                new Connection(channel, address, quotas, lobby, switchboard));
      }
    };
  }
}
