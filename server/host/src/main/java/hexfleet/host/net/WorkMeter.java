package hexfleet.host.net;

import hexfleet.host.budget.Lane;
import hexfleet.host.budget.Payer;
import hexfleet.host.budget.Scheduler;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.RejectedExecutionException;

/**
 * Charges what one connection costs its network thread. Once its address is no longer quiet, each
 * read and each message waits for a turn in the scheduler, and the socket is not read meanwhile. So
 * a flood from any number of connections puts only a task or two before anyone else's. For the
 * connection's thread only.
 */
final class WorkMeter extends ChannelInboundHandlerAdapter {
  private final Channel channel;
  private final Scheduler scheduler;
  private final BufferMeter buffers;
  private final Queue<Runnable> waiting = new ArrayDeque<>(0);
  private String account = "";
  private boolean charging;
  private boolean paused;

  /**
   * Until a proxy's socket upgrades, a read is nobody's: each request is charged once it is parsed.
   */
  private boolean carriesMany;

  /** A read that has had its turn passes it on to the first message that it brings. */
  private boolean hasTurn;

  WorkMeter(Channel channel, Scheduler scheduler, BufferMeter buffers, boolean isProxy) {
    this.carriesMany = isProxy;
    this.buffers = buffers;
    this.channel = channel;
    this.scheduler = scheduler;
  }

  Payer payer() {
    return new Payer(Doorman.addressOf(channel), account);
  }

  void upgraded() {
    carriesMany = false;
  }

  void signedInAs(String id) {
    account = id;
  }

  /** Stops reading, or lets it go on, for a reason of the caller's. */
  void pause(boolean now) {
    paused = now;
    channel.config().setAutoRead(!paused && waiting.isEmpty());
  }

  /** Runs it now or later, but always in order and on this thread. */
  void inTurn(Runnable work) {
    if (hasTurn || (waiting.isEmpty() && scheduler.isQuiet(payer()))) {
      hasTurn = false;
      charged(work);
    } else {
      waiting.add(work);
      pause(paused);
      if (waiting.size() == 1) {
        awaitTurn();
      }
    }
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object bytes) {
    if (carriesMany && waiting.isEmpty()) {
      context.fireChannelRead(bytes).fireChannelReadComplete();
      return;
    }
    int held = scheduler.isQuiet(payer()) ? 0 : ((ByteBuf) bytes).capacity();
    buffers.addUnread(held);
    inTurn(
        () -> {
          buffers.addUnread(-held);
          if (channel.isActive()) {
            context.fireChannelRead(bytes).fireChannelReadComplete();
          } else {
            ReferenceCountUtil.release(bytes);
          }
        });
  }

  // A decoder that has had no bytes yet would ask the socket for more.
  @Override
  public void channelReadComplete(ChannelHandlerContext context) {}

  // Nobody waits for answers any more, so what is left only has to let go of what it holds.
  @Override
  public void channelInactive(ChannelHandlerContext context) {
    context.fireChannelInactive();
    while (!waiting.isEmpty()) {
      waiting.remove().run();
    }
  }

  private void charged(Runnable work) {
    if (charging) {
      work.run();
      return;
    }
    charging = true;
    try {
      scheduler.runHere(payer(), work);
    } finally {
      charging = false;
    }
  }

  // The scheduler's thread waits for the work, which keeps an address to a task or two at a time.
  private void awaitTurn() {
    Payer payer = payer();
    scheduler.execute(
        payer,
        payer,
        Lane.PLAY,
        turn -> {
          try {
            channel.eventLoop().submit(this::takeTurn).await();
          } catch (InterruptedException | RejectedExecutionException stopping) {
            // The server is closing every connection.
          }
        });
  }

  private void takeTurn() {
    // It stays in the queue while it runs, so that what it adds does not ask for a turn as well.
    Runnable work = waiting.peek();
    if (work == null) {
      return;
    }
    hasTurn = true;
    try {
      charged(work);
    } catch (RuntimeException | Error fault) {
      channel.pipeline().fireExceptionCaught(fault);
    } finally {
      hasTurn = false;
      waiting.poll();
      pause(paused);
      if (!waiting.isEmpty()) {
        awaitTurn();
      }
    }
  }
}
