package hexfleet.host.net;

import hexfleet.host.wire.Outlet;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** Carries bytes to clients' sockets. For any thread. */
final class Switchboard implements Outlet {
  /** One client. Its topic and its news are guarded by its own lock. */
  private static final class Line {
    final Channel channel;
    final Pacer pacer;

    /** From the lobby, waiting for this line's turn. */
    final List<byte[]> news = new ArrayList<>();

    @Nullable Topic topic;

    Line(Channel channel, Pacer pacer) {
      this.channel = channel;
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

  long register(Channel channel) {
    long client = lastClient.incrementAndGet();
    Line line = new Line(channel, pacers.computeIfAbsent(channel.eventLoop(), Pacer::new));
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
      write(line.channel, message);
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
    boolean crowd = topic.equals(Topic.LOBBY);
    for (Line line : topics.getOrDefault(topic, Set.of())) {
      if (crowd) {
        addNews(line, message);
      } else {
        write(line.channel, message);
      }
    }
  }

  @Override
  public int listeners(Topic topic) {
    return topics.getOrDefault(topic, Set.of()).size();
  }

  @Override
  public void broadcast(byte[] message) {
    lines.values().forEach(line -> write(line.channel, message));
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
    for (byte[] message : news) {
      if (mayWrite(line.channel, message)) {
        line.channel.write(frame(message), line.channel.voidPromise());
      }
    }
    line.channel.flush();
  }

  private void write(Channel channel, byte[] message) {
    if (mayWrite(channel, message)) {
      channel.writeAndFlush(frame(message), channel.voidPromise());
    }
  }

  // Netty's queue has no bound of its own. A reader this far behind can come back for a snapshot.
  private boolean mayWrite(Channel channel, byte[] message) {
    if (!channel.isWritable()) {
      channel.close();
      return false;
    }
    bytesSent.add(message.length);
    return true;
  }

  private static BinaryWebSocketFrame frame(byte[] message) {
    return new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message));
  }
}
