package hexfleet.host.net;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Tells the budget what one connection has waiting, in either direction. It is the first of the
 * handlers, so it sees every flush.
 */
final class BufferMeter extends ChannelOutboundHandlerAdapter implements BufferBudget.Holder {
  /** Less than this is part of what any connection costs. */
  private static final int UNCOUNTED_BYTES = 4 * 1024;

  private final Channel channel;
  private final BufferBudget budget;
  private final AtomicInteger unread = new AtomicInteger();
  private @Nullable String reportedFor;

  BufferMeter(Channel channel, BufferBudget budget) {
    this.channel = channel;
    this.budget = budget;
    channel.closeFuture().addListener(closed -> report());
  }

  /** Of messages that have come and wait to be taken. */
  void addUnread(int bytes) {
    if (bytes != 0) {
      unread.addAndGet(bytes);
      report();
    }
  }

  @Override
  public void flush(ChannelHandlerContext context) {
    context.flush();
    report();
  }

  @Override
  public long bytes() {
    long unsent =
        channel.isWritable()
            ? Limits.QUEUED_BYTES - channel.bytesBeforeUnwritable()
            : Limits.QUEUED_BYTES + channel.bytesBeforeWritable();
    return channel.isOpen() ? unread.get() + Math.max(0, unsent) : 0;
  }

  // Past the WebSocket handler, which would keep the bytes while it waits to send a farewell.
  @Override
  public void hangUp() {
    ChannelHandlerContext socket = channel.pipeline().context(this);
    if (socket != null) {
      socket.close();
    }
  }

  private void report() {
    long bytes = bytes();
    String address = bytes < UNCOUNTED_BYTES ? null : Doorman.addressOf(channel);
    String before = reportedFor;
    reportedFor = address;
    if (before != null && !before.equals(address)) {
      budget.queued(before, this, 0);
    }
    if (address != null) {
      budget.queued(address, this, bytes);
    }
  }
}
