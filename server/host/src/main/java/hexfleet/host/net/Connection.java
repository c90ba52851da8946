package hexfleet.host.net;

import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import hexfleet.host.budget.OutOfMemory;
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
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One client's socket. It decodes messages, and hands them on no faster than they are dealt with.
 */
final class Connection extends SimpleChannelInboundHandler<WebSocketFrame> {
  private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

  /** Two bytes of a message can parse into a hundred of heap. */
  private static final int HEAP_FOR_A_BYTE = 50;

  private static final int UNCOUNTED_MESSAGE_BYTES = 512;
  private static final int RETRY_MILLIS = 20;
  private static final Parser<ClientMessage> PARSER =
      DiscardUnknownFieldsParser.wrap(ClientMessage.parser());

  private final Channel channel;
  private final Reception reception;
  private final Switchboard switchboard;
  private final BufferBudget budget;
  private final BufferMeter buffers;
  private final WorkMeter work;
  private final Queue<byte[]> backlog = new ArrayDeque<>();
  private volatile boolean waiting;
  private @Nullable Visit visit;

  /** Whether the first of the backlog waits for its turn, or for memory to be parsed in. */
  private boolean held;

  private boolean draining;

  /** Of the messages that are being dealt with. */
  private long parsedBytes;

  Connection(Channel channel, Reception reception, Switchboard switchboard, BufferBudget budget) {
    this.channel = channel;
    this.reception = reception;
    this.switchboard = switchboard;
    this.budget = budget;
    this.buffers = channel.pipeline().get(BufferMeter.class);
    this.work = channel.pipeline().get(WorkMeter.class);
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
    buffers.addUnread(frame.content().readableBytes());
    drain();
  }

  /**
   * Only a few messages are being dealt with at once, and the socket is not read while more wait.
   * So a flood takes turns with other clients, and fills its sender's buffers rather than our heap.
   */
  private void drain() {
    // Set before the visit is asked, so that a room finishing just now cannot miss it.
    waiting = true;
    draining = true;
    if (parsedBytes > 0 && visit != null && visit.isIdle()) {
      budget.endParsed(Doorman.addressOf(channel), parsedBytes);
      parsedBytes = 0;
    }
    while (!held && !backlog.isEmpty() && visit != null && visit.isReady()) {
      held = true;
      work.inTurn(this::takeFirst);
    }
    draining = false;
    waiting = !backlog.isEmpty() || parsedBytes > 0;
    work.pause(!backlog.isEmpty());
    // A message that was answered on the spot has no later moment to free its memory in.
    if (parsedBytes > 0 && visit != null && visit.isIdle()) {
      drain();
    }
  }

  private void takeFirst() {
    byte[] message = backlog.peek();
    if (message == null || visit == null || !channel.isActive()) {
      return;
    }
    long heap =
        message.length > UNCOUNTED_MESSAGE_BYTES ? (long) HEAP_FOR_A_BYTE * message.length : 0;
    if (heap > 0 && !budget.startParsed(Doorman.addressOf(channel), heap)) {
      var unused = channel.eventLoop().schedule(this::carryOn, RETRY_MILLIS, TimeUnit.MILLISECONDS);
      return;
    }
    parsedBytes += heap;
    buffers.addUnread(-backlog.remove().length);
    try {
      work.signedInAs(visit.account());
      visit.take(PARSER.parseFrom(message));
    } catch (InvalidProtocolBufferException e) {
      backlog.clear();
      hangUp(channel, WebSocketCloseStatus.INVALID_PAYLOAD_DATA, "Not a ClientMessage");
    } finally {
      carryOn();
    }
  }

  private void carryOn() {
    held = false;
    if (!draining) {
      drain();
    }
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
              switchboard.register(context.pipeline().context(work)),
              Doorman.addressOf(channel),
              reception,
              switchboard,
              channel.eventLoop(),
              this::mayBeReady);
      context.pipeline().remove(HttpServerKeepAliveHandler.class);
      context.pipeline().remove(HttpRoutes.class);
      work.upgraded();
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
    if (OutOfMemory.caused(cause)) {
      LOG.error("A connection is closed, since {}", OutOfMemory.CURE);
    } else if (!(cause instanceof IOException || cause instanceof CodecException)) {
      LOG.error("A connection is closed after a fault", cause);
    }
    context.close();
  }
}
