package hexfleet.host.net;

import hexfleet.host.wire.Outlet;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries bytes to clients' sockets. For any thread. */
final class Switchboard implements Outlet {
  private static final Logger LOG = LoggerFactory.getLogger(Switchboard.class);

  /** One client. Its topic and its news are guarded by its own lock. */
  private static final class Line {
    final Channel channel;

    /** Frames are made once for all who get them, so they pass none of the channel's codecs. */
    final ChannelHandlerContext socket;

    final Runnable flush;
    final Pacer pacer;

    /** From the lobby, waiting for this line's turn. */
    final List<byte[]> news = new ArrayList<>();

    @Nullable Topic topic;

    Line(ChannelHandlerContext socket, Pacer pacer) {
      this.channel = socket.channel();
      this.socket = socket;
      this.flush = socket::flush;
      this.pacer = pacer;
    }
  }

  private final AtomicLong lastClient;
  private final Map<Long, Line> lines = new ConcurrentHashMap<>();
  private final Map<Topic, Set<Line>> topics = new ConcurrentHashMap<>();
  private final Map<EventLoop, Pacer> pacers = new ConcurrentHashMap<>();
  private final LongAdder bytesSent = new LongAdder();

  Switchboard(long clientsFrom) {
    lastClient = new AtomicLong(clientsFrom);
  }

  /** {@code socket} is a place in the pipeline from which bytes go out as they are. */
  long register(ChannelHandlerContext socket) {
    Channel channel = socket.channel();
    long client = lastClient.incrementAndGet();
    Line line = new Line(socket, pacers.computeIfAbsent(channel.eventLoop(), Pacer::new));
    lines.put(client, line);
    channel
        .closeFuture()
        .addListener(
            closed -> {
              lines.remove(client);
              tune(line, null);
            });
    return client;
  }

  int connections() {
    return lines.size();
  }

  long bytesSent() {
    return bytesSent.sum();
  }

  @Override
  public void send(long client, byte[] message) {
    Line line = lines.get(client);
    if (line != null) {
      write(line, frame(message), message.length);
      flushSoon(line);
    }
  }

  @Override
  public void subscribe(long client, Topic topic) {
    Line line = lines.get(client);
    if (line != null) {
      tune(line, topic);
    }
  }

  @Override
  public void publish(Topic topic, byte[] message) {
    Set<Line> listeners = topics.getOrDefault(topic, Set.of());
    if (topic.equals(Topic.LOBBY)) {
      listeners.forEach(line -> addNews(line, message));
    } else if (!listeners.isEmpty()) {
      writeToAll(listeners, message);
    }
  }

  @Override
  public int listeners(Topic topic) {
    return topics.getOrDefault(topic, Set.of()).size();
  }

  @Override
  public void broadcast(byte[] message) {
    writeToAll(lines.values(), message);
  }

  @Override
  public void close(long client) {
    Line line = lines.get(client);
    if (line != null) {
      line.channel.close();
    }
  }

  private void tune(Line line, @Nullable Topic topic) {
    synchronized (line) {
      line.news.clear();
      if (line.topic != null) {
        topics.computeIfPresent(
            line.topic, (same, all) -> all.remove(line) && all.isEmpty() ? null : all);
      }
      line.topic = line.channel.isOpen() ? topic : null;
      if (line.topic != null) {
        topics.compute(
            line.topic,
            (same, listeners) -> {
              Set<Line> all = listeners == null ? ConcurrentHashMap.newKeySet() : listeners;
              all.add(line);
              return all;
            });
      }
    }
  }

  // What gathers before a line's turn shares one system call, so falling behind costs little more.
  private void addNews(Line line, byte[] message) {
    synchronized (line) {
      if (Topic.LOBBY.equals(line.topic)) {
        line.news.add(message);
        if (line.news.size() == 1) {
          line.pacer.execute(() -> writeNews(line));
        }
      }
    }
  }

  private void writeNews(Line line) {
    List<byte[]> news;
    synchronized (line) {
      news = List.copyOf(line.news);
      line.news.clear();
    }
    news.forEach(message -> write(line, frame(message), message.length));
    line.socket.flush();
  }

  // Not at once, so that an acknowledgement shares a system call with the diff that follows it.
  private static void flushSoon(Line line) {
    try {
      line.channel.eventLoop().execute(line.flush);
    } catch (RejectedExecutionException stopping) {
      // A room would take it for a fault of its own.
      LOG.debug("A message came as the server stopped", stopping);
    }
  }

  private void writeToAll(Collection<Line> all, byte[] message) {
    ByteBuf frame = frame(message);
    try {
      for (Line line : all) {
        write(line, frame.retainedDuplicate(), message.length);
        line.socket.flush();
      }
    } finally {
      frame.release();
    }
  }

  // Netty's queue has no bound of its own. A reader this far behind can come back for a snapshot.
  private void write(Line line, ByteBuf frame, int bytes) {
    if (line.channel.isWritable()) {
      bytesSent.add(bytes);
      line.socket.write(frame, line.socket.voidPromise());
    } else {
      frame.release();
      line.socket.close();
    }
  }

  /** A whole binary message, unmasked (RFC 6455, 5.2). */
  private static ByteBuf frame(byte[] message) {
    ByteBuf frame = ByteBufAllocator.DEFAULT.directBuffer(message.length + 10).writeByte(0x82);
    if (message.length < 126) {
      frame.writeByte(message.length);
    } else if (message.length <= 0xffff) {
      frame.writeByte(126).writeShort(message.length);
    } else {
      frame.writeByte(127).writeLong(message.length);
    }
    return frame.writeBytes(message);
  }
}
