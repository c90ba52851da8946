package hexfleet.host.net;

import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.host.lobby.Lobby;
import hexfleet.host.room.Room;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ShipOrders;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One client's socket. It decodes messages and hands them to the lobby or to the client's room. */
final class Connection extends SimpleChannelInboundHandler<WebSocketFrame> {
  private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

  private final Channel channel;
  private final InetAddress address;
  private final Quotas quotas;
  private final Lobby lobby;
  private final Switchboard switchboard;
  private final long client;
  private final Queue<byte[]> backlog = new ArrayDeque<>();
  private final AtomicInteger withRoom = new AtomicInteger();
  private volatile boolean waiting;
  private boolean upgraded;

  private @Nullable Room room;

  Connection(
      Channel channel, InetAddress address, Quotas quotas, Lobby lobby, Switchboard switchboard) {
    this.channel = channel;
    this.address = address;
    this.quotas = quotas;
    this.lobby = lobby;
    this.switchboard = switchboard;
    this.client = switchboard.register(channel);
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
   * Only a few messages are with the room at once, and the socket is not read while more wait. So a
   * flood takes turns with other clients, and fills its sender's buffers rather than our heap.
   */
  private void drain() {
    // Set before the count is read, so that a room finishing just now cannot miss it.
    waiting = true;
    while (!backlog.isEmpty() && withRoom.get() < Limits.MESSAGES_WITH_ROOM) {
      try {
        take(ClientMessage.parseFrom(backlog.remove()));
      } catch (InvalidProtocolBufferException e) {
        backlog.clear();
        hangUp(channel, WebSocketCloseStatus.INVALID_PAYLOAD_DATA, "Not a ClientMessage");
      }
    }
    waiting = !backlog.isEmpty();
    channel.config().setAutoRead(backlog.isEmpty());
  }

  // On the room's thread.
  private void roomIsDone() {
    withRoom.decrementAndGet();
    if (waiting) {
      channel.eventLoop().execute(this::drain);
    }
  }

  private void take(ClientMessage message) {
    try {
      route(message);
    } catch (Rejected rejected) {
      switchboard.send(client, rejected.answer(Rejected.revisionOf(message)).toByteArray());
    }
  }

  private void route(ClientMessage message) throws Rejected {
    Room joined = room;
    switch (message.getKindCase()) {
      case KIND_NOT_SET -> throw Rejected.unknownValue("message");
      case CATALOGUE -> lobby.sendCatalogue(client);
      case CREATE, JOIN -> {
        if (joined != null) {
          throw new Rejected("already-joined", "A connection belongs to one battle. Open another.");
        }
        enter(message);
      }
      case READY, SHEET, WITHDRAW, PREVIEW, RESYNC -> {
        if (joined == null) {
          throw new Rejected("not-joined", "Join a battle first.");
        }
        refuseIfBloated(
            message.hasSheet()
                ? message.getSheet().getShipsList()
                : message.getPreview().getShipsList());
        withRoom.incrementAndGet();
        joined.receive(client, message, this::roomIsDone);
      }
    }
  }

  // Two bytes of message can parse into a hundred of heap.
  private static void refuseIfBloated(List<ShipOrders> ships) throws Rejected {
    if (ships.stream()
            .mapToInt(ship -> 1 + ship.getFireCount() + ship.getStanding().getTurnsCount())
            .sum()
        > Limits.ORDERS) {
      throw new Rejected(
          "too-many-orders", "A sheet holds at most " + Limits.ORDERS + " ships, shots and turns.");
    }
  }

  private void enter(ClientMessage message) throws Rejected {
    if (message.hasCreate()) {
      quotas.createBattle(address);
      room = lobby.create(client, message.getCreate());
    } else {
      room = lobby.find(message.getJoin().getBattle());
      room.join(new Knock(message), message.getJoin());
    }
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete) {
      upgraded = true;
      context.pipeline().get(Deadlines.class).upgraded(context);
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    backlog.clear();
    Room joined = room;
    if (joined != null) {
      joined.leave(client);
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (upgraded && cause instanceof TooLongFrameException) {
      hangUp(
          context.channel(),
          WebSocketCloseStatus.MESSAGE_TOO_BIG,
          "The limit is " + Limits.MESSAGE_BYTES + " bytes");
      return;
    }
    // Broken links and bad frames are the client's doing, and must not be able to fill the log.
    if (!(cause instanceof IOException || cause instanceof io.netty.handler.codec.CodecException)) {
      LOG.error("Connection {} is closed after a fault", client, cause);
    }
    context.close();
  }

  /** A request to join. What the room makes of it comes back to this connection's own thread. */
  private final class Knock implements Room.Visitor {
    private final ClientMessage request;

    Knock(ClientMessage request) {
      this.request = request;
    }

    @Override
    public long client() {
      return client;
    }

    @Override
    public void turnedAway() {
      channel.eventLoop().execute(() -> room = null);
    }

    @Override
    public void tryAgain() {
      channel
          .eventLoop()
          .execute(
              () -> {
                room = null;
                if (channel.isActive()) {
                  take(request);
                }
              });
    }
  }
}
