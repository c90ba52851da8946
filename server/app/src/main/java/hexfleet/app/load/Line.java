package hexfleet.app.load;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ServerMessage;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler.ClientHandshakeStateEvent;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One WebSocket. For its event loop only. */
final class Line extends SimpleChannelInboundHandler<BinaryWebSocketFrame> {
  /** It hears nothing more once the line is lost or closed. */
  interface Listener {
    /** The fields of a StateDiff, unparsed. */
    void diff(CodedInputStream fields) throws IOException;

    /** Any other message. */
    void message(ServerMessage message);

    void lost(Throwable why);
  }

  private final List<ClientMessage> unsent = new ArrayList<>();
  private Listener listener;
  private @Nullable Channel channel;
  private boolean opened;
  private boolean ended;

  Line(Listener listener) {
    this.listener = listener;
  }

  void await(ChannelFuture connecting) {
    channel = connecting.channel();
    // As a task of its own, so that the listener is never told before it has its line.
    connecting.addListener(
        connected -> {
          if (!connected.isSuccess()) {
            connecting.channel().eventLoop().execute(() -> lose(connected.cause()));
          }
        });
  }

  void handTo(Listener next) {
    listener = next;
  }

  /** Whether the server ever accepted it. */
  boolean hasOpened() {
    return opened;
  }

  boolean hasEnded() {
    return ended;
  }

  /** It waits for the handshake if need be. */
  void send(ClientMessage message) {
    if (opened) {
      requireNonNull(channel)
          .writeAndFlush(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message.toByteArray())));
    } else {
      unsent.add(message);
    }
  }

  void close() {
    if (!ended) {
      ended = true;
      requireNonNull(channel).close();
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event == ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
      opened = true;
      unsent.forEach(this::send);
      unsent.clear();
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, BinaryWebSocketFrame frame)
      throws IOException {
    if (ended) {
      return;
    }
    byte[] bytes = ByteBufUtil.getBytes(frame.content());
    CodedInputStream fields = CodedInputStream.newInstance(bytes);
    if (WireFormat.getTagFieldNumber(fields.readTag()) == ServerMessage.DIFF_FIELD_NUMBER) {
      fields.pushLimit(fields.readRawVarint32());
      listener.diff(fields);
    } else {
      listener.message(ServerMessage.parseFrom(bytes));
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    lose(new ClosedChannelException());
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    lose(cause);
  }

  private void lose(Throwable why) {
    if (!ended) {
      close();
      listener.lost(why);
    }
  }
}
