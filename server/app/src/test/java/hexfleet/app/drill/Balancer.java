package hexfleet.app.drill;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * A proxy with a door for each node. A door leads to its own node, or to any other while that one
 * refuses connections or fails its health check. It never ends a connection by itself, so clients
 * must notice a frozen node on their own.
 */
final class Balancer implements AutoCloseable {
  private static final int CHECK_MILLIS = 500;

  private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
  private final List<ServerProcess> nodes;
  private final List<URI> doors = new ArrayList<>();
  private final Set<ServerProcess> unwell = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService checks;

  Balancer(List<ServerProcess> nodes) {
    this.nodes = nodes;
    checks = Executors.newScheduledThreadPool(nodes.size());
    nodes.forEach(node -> doors.add(openDoor(node)));
  }

  List<URI> doors() {
    return doors;
  }

  /** Until now, every client has gone to its door's own node. */
  void checkHealth() {
    for (var node : nodes) {
      checks.scheduleWithFixedDelay(
          () -> {
            if (node.isHealthy()) {
              unwell.remove(node);
            } else {
              unwell.add(node);
            }
          },
          0,
          CHECK_MILLIS,
          TimeUnit.MILLISECONDS);
    }
  }

  @Override
  public void close() {
    checks.shutdownNow();
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private URI openDoor(ServerProcess own) {
    var door =
        new ServerBootstrap()
            .group(loop)
            .channel(NioServerSocketChannel.class)
            .childOption(ChannelOption.AUTO_READ, false)
            .childHandler(
                new ChannelInitializer<Channel>() {
                  @Override
                  protected void initChannel(Channel client) {
                    var down = Set.copyOf(unwell);
                    var choices = new ArrayList<>(nodes);
                    Collections.shuffle(choices);
                    choices.sort(
                        Comparator.<ServerProcess, Boolean>comparing(down::contains)
                            .thenComparing(node -> !node.equals(own)));
                    connect(client, choices);
                  }
                })
            .bind(InetAddress.getLoopbackAddress(), 0)
            .syncUninterruptibly()
            .channel();
    return URI.create("http://127.0.0.1:" + ((InetSocketAddress) door.localAddress()).getPort());
  }

  private void connect(Channel client, List<ServerProcess> choices) {
    if (choices.isEmpty()) {
      client.close();
      return;
    }
    var attempt =
        new Bootstrap()
            .group(loop)
            .channel(NioSocketChannel.class)
            .handler(new Relay(client))
            .connect(InetAddress.getLoopbackAddress(), choices.get(0).address().getPort());
    attempt.addListener(
        done -> {
          if (done.isSuccess()) {
            client.pipeline().addLast(new Relay(attempt.channel()));
            client.config().setAutoRead(true);
          } else {
            connect(client, choices.subList(1, choices.size()));
          }
        });
  }

  private static final class Relay extends ChannelInboundHandlerAdapter {
    private final Channel to;

    Relay(Channel to) {
      this.to = to;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
      to.writeAndFlush(bytes);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      to.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable reset) {
      context.close();
    }
  }
}
