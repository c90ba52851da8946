package hexfleet.host.faults;

import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ServerMessage;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Answers each message from a script, to say what a real server seldom or never would. */
final class ScriptedServer implements AfterEachCallback {
  final List<ClientMessage> heard = new CopyOnWriteArrayList<>();

  private final Queue<List<ServerMessage>> script = new ConcurrentLinkedQueue<>();
  private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
  private final Channel listener =
      new ServerBootstrap()
          .group(loop)
          .channel(NioServerSocketChannel.class)
          .childHandler(
              new ChannelInitializer<>() {
                @Override
                protected void initChannel(Channel channel) {
                  channel
                      .pipeline()
                      .addLast(
                          new HttpServerCodec(),
                          new HttpObjectAggregator(1024),
                          new WebSocketServerProtocolHandler("/ws"),
                          new Actor());
                }
              })
          .bind(InetAddress.getLoopbackAddress(), 0)
          .syncUninterruptibly()
          .channel();

  URI address() {
    return URI.create(
        "http://127.0.0.1:" + ((InetSocketAddress) listener.localAddress()).getPort());
  }

  /** Adds the answers to one more message, on whichever connection it comes. */
  void thenAnswer(ServerMessage... answers) {
    script.add(List.of(answers));
  }

  @Override
  public void afterEach(ExtensionContext context) {
    loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).syncUninterruptibly();
  }

  private final class Actor extends SimpleChannelInboundHandler<BinaryWebSocketFrame> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, BinaryWebSocketFrame frame)
        throws IOException {
      var message = ClientMessage.parseFrom(frame.content().nioBuffer());
      heard.add(message);
      for (var answer : script.remove()) {
        boolean echoes = answer.hasRefusal() || answer.hasWelcome() || answer.hasDone();
        var numbered = answer.toBuilder().setRequest(echoes ? message.getRequest() : 0).build();
        context.writeAndFlush(
            new BinaryWebSocketFrame(Unpooled.wrappedBuffer(numbered.toByteArray())));
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      context.close();
    }
  }
}
