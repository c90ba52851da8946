package hexfleet.host.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Closes a connection that does not get to the point, or falls silent. Only whole requests and
 * frames count, so a trickle of bytes keeps nothing open. The server does the pinging, since a
 * hidden tab's timers stop while its socket still answers.
 */
final class Deadlines extends ChannelInboundHandlerAdapter {
  private @Nullable Future<?> next;
  private boolean upgraded;
  private boolean heard;
  private int silentPeriods;

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    checkIn(context, Limits.HANDSHAKE_SECONDS);
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (message instanceof FullHttpRequest) {
      checkIn(context, Limits.RESPONSE_SECONDS);
    }
    heard |= message instanceof WebSocketFrame;
    context.fireChannelRead(message);
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    cancel();
  }

  /** A long download has as long again for each part. */
  void answering(ChannelHandlerContext context) {
    checkIn(context, Limits.RESPONSE_SECONDS);
  }

  void upgraded(ChannelHandlerContext context) {
    upgraded = true;
    checkIn(context, Limits.PING_SECONDS);
  }

  private void check(ChannelHandlerContext context) {
    silentPeriods = heard ? 0 : silentPeriods + 1;
    heard = false;
    if (!upgraded || silentPeriods * Limits.PING_SECONDS > Limits.SILENT_SECONDS) {
      context.pipeline().firstContext().close();
      return;
    }
    context.channel().writeAndFlush(new PingWebSocketFrame());
    checkIn(context, Limits.PING_SECONDS);
  }

  private void checkIn(ChannelHandlerContext context, int seconds) {
    cancel();
    next = context.executor().schedule(() -> check(context), seconds, TimeUnit.SECONDS);
  }

  private void cancel() {
    if (next != null) {
      next.cancel(false);
    }
  }
}
