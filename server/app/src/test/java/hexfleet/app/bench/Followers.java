package hexfleet.app.bench;

import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.client.Identity;
import hexfleet.protocol.messages.CatalogueRequest;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.LobbyRequest;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.ServerMessage;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Many clients that only listen, all on one thread, so that they leave the server its processor.
 */
final class Followers implements AutoCloseable {
  private static final List<ClientMessage> GREETING =
      List.of(
          Identity.guest("").message(),
          ClientMessage.newBuilder().setCatalogue(CatalogueRequest.getDefaultInstance()).build(),
          ClientMessage.newBuilder()
              .setLobby(LobbyRequest.newBuilder().setFollow(Nothing.getDefaultInstance()))
              .build());

  /** Of the messages that came after each one's first view of the lobby. */
  final LongAdder bytes = new LongAdder();

  private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
  private final URI server;

  Followers(URI server) {
    this.server = server;
  }

  /** Done once it has seen the lobby. With a null reader, it only counts what comes after that. */
  CompletableFuture<Channel> add(Consumer<ServerMessage> reader) {
    return add(GREETING, ServerMessage::hasLobby, reader);
  }

  /** The same for one that follows something else, and is done at the message that it waits for. */
  CompletableFuture<Channel> add(
      List<ClientMessage> greeting,
      Predicate<ServerMessage> awaited,
      Consumer<ServerMessage> reader) {
    var follower = new Follower(greeting, awaited, reader);
    var socket =
        WebSocketClientProtocolConfig.newBuilder()
            .webSocketUri("ws://" + server.getAuthority() + "/ws")
            .maxFramePayloadLength(1 << 22)
            .build();
    new Bootstrap()
        .group(loop)
        .channel(NioSocketChannel.class)
        .handler(
            new ChannelInitializer<>() {
              @Override
              protected void initChannel(Channel channel) {
                channel
                    .pipeline()
                    .addLast(
                        new HttpClientCodec(),
                        new HttpObjectAggregator(1024),
                        new WebSocketClientProtocolHandler(socket),
                        follower);
              }
            })
        .connect(server.getHost(), server.getPort())
        .addListener(
            connected -> {
              if (!connected.isSuccess()) {
                follower.following.completeExceptionally(connected.cause());
              }
            });
    return follower.following.orTimeout(1, TimeUnit.MINUTES);
  }

  @Override
  public void close() {
    loop.shutdownGracefully(0, 5, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private final class Follower extends SimpleChannelInboundHandler<BinaryWebSocketFrame> {
    final CompletableFuture<Channel> following = new CompletableFuture<>();
    private final List<ClientMessage> greeting;
    private final Predicate<ServerMessage> awaited;
    private final Consumer<ServerMessage> reader;

    Follower(
        List<ClientMessage> greeting,
        Predicate<ServerMessage> awaited,
        Consumer<ServerMessage> reader) {
      this.greeting = greeting;
      this.awaited = awaited;
      this.reader = reader;
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (event == WebSocketClientProtocolHandler.ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
        for (var message : greeting) {
          context.write(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message.toByteArray())));
        }
        context.flush();
      }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      following.completeExceptionally(new IOException("The server hung up on a newcomer"));
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, BinaryWebSocketFrame frame)
        throws InvalidProtocolBufferException {
      if (following.isDone()) {
        bytes.add(frame.content().readableBytes());
        if (reader != null) {
          reader.accept(ServerMessage.parseFrom(frame.content().nioBuffer()));
        }
        return;
      }
      var message = ServerMessage.parseFrom(frame.content().nioBuffer());
      if (message.hasRefusal()) {
        following.completeExceptionally(new IOException(message.getRefusal().getMessage()));
      } else if (awaited.test(message)) {
        following.complete(context.channel());
      }
    }
  }
}
