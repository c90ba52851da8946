package hexfleet.host.net;

import io.netty.channel.IoEventLoop;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.util.concurrent.RejectedExecutionHandlers;
import java.util.concurrent.Executor;

/**
 * One event loop a core. Netty's own look at their sockets only when they run out of tasks, or
 * after a second, so tasks that keep coming from other threads would starve every socket of a loop.
 */
final class NetworkThreads extends MultiThreadIoEventLoopGroup {
  private static final long MILLIS_BETWEEN_READS = 2;

  NetworkThreads(IoHandlerFactory transport) {
    super(Runtime.getRuntime().availableProcessors(), transport);
  }

  @Override
  protected IoEventLoop newChild(Executor executor, IoHandlerFactory transport, Object... args) {
    return new SingleThreadIoEventLoop(
        this,
        executor,
        transport,
        Integer.MAX_VALUE,
        RejectedExecutionHandlers.reject(),
        MILLIS_BETWEEN_READS);
  }
}
