package hexfleet.host.net;

import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.protocol.messages.ClientMessage;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.CodecException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One client's socket. It decodes messages, and hands them on no faster than they are dealt with.
 */
final class Connection extends SimpleChannelInboundHandler<WebSocketFrame> {
  private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

  private final Channel channel;
  private final Reception reception;
  private final Switchboard switchboard;
  private final Queue<byte[]> backlog = new ArrayDeque<>();
  private volatile boolean waiting;
  private @Nullable Visit visit;

  Connection(Channel channel, Reception reception, Switchboard switchboard) {
    this.channel = channel;
    this.reception = reception;
    this.switchboard = switchboard;
  }

  static void hangUp(Channel channel, WebSocketCloseStatus status, String reason) {
    channel.writeAndFlush(new CloseWebSocketFrame(status, reason));
    channel.close();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
    if (!(frame instanceof BinaryWebSocketFrame)) {
      hangUp(context.channel(), WebSocketCloseStatus.INVALID_MESSAGE_TYPE, "Send binary messages");
      return;
    }
    backlog.add(ByteBufUtil.getBytes(frame.content()));
    drain();
  }

  /**
   * Only a few messages are being dealt with at once, and the socket is not read while more wait.
   * So a flood takes turns with other clients, and fills its sender's buffers rather than our heap.
   */
  private void drain() {
    // Set before the visit is asked, so that a room finishing just now cannot miss it.
    waiting = true;
    while (!backlog.isEmpty() && visit != null && visit.isReady()) {
      try {
        visit.take(ClientMessage.parseFrom(backlog.remove()));
      } catch (InvalidProtocolBufferException e) {
        backlog.clear();
        hangUp(channel, WebSocketCloseStatus.INVALID_PAYLOAD_DATA, "Not a ClientMessage");
      }
    }
    waiting = !backlog.isEmpty();
    channel.config().setAutoRead(backlog.isEmpty());
  }

  // On any thread.
  private void mayBeReady() {
    if (waiting) {
      channel.eventLoop().execute(this::drain);
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
      visit =
          new Visit(
              switchboard.register(channel),
              Doorman.addressOf(channel),
              reception,
              switchboard,
              channel.eventLoop(),
              this::mayBeReady);
      context.pipeline().remove(HttpServerKeepAliveHandler.class);
      context.pipeline().remove(HttpRoutes.class);
      context.pipeline().get(Deadlines.class).upgraded(context);
      drain();
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    backlog.clear();
    if (visit != null) {
      visit.end();
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (visit != null && cause instanceof TooLongFrameException) {
      hangUp(
          context.channel(),
          WebSocketCloseStatus.MESSAGE_TOO_BIG,
          "The limit is " + Limits.MESSAGE_BYTES + " bytes");
      return;
    }
    // Broken links and bad frames are the client's doing, and must not be able to fill the log.
    if (!(cause instanceof IOException || cause instanceof CodecException)) {
      LOG.error("A connection is closed after a fault", cause);
    }
    context.close();
  }
}
