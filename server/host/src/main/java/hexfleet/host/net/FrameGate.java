package hexfleet.host.net;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.local.SynchronizationStrategy;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.util.ReferenceCountUtil;
import java.time.Duration;

/** Limits the rate of frames. It comes first because Netty answers pings whatever is queued. */
final class FrameGate extends ChannelInboundHandlerAdapter {
  private final Bucket bucket =
      Bucket.builder()
          .withSynchronizationStrategy(SynchronizationStrategy.NONE)
          .addLimit(
              limit ->
                  limit
                      .capacity(Limits.MESSAGE_BURST)
                      .refillGreedy(Limits.MESSAGES_A_SECOND, Duration.ofSeconds(1)))
          .build();
  private boolean shut;

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (!shut
        && message instanceof WebSocketFrame
        && !(bucket.tryConsume(1) && context.channel().isWritable())) {
      shut = true;
      Connection.hangUp(
          context.channel(), WebSocketCloseStatus.POLICY_VIOLATION, "Too many messages");
    }
    if (shut) {
      ReferenceCountUtil.release(message);
    } else {
      context.fireChannelRead(message);
    }
  }
}
