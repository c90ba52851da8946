package hexfleet.host.net;

import hexfleet.host.wire.Outlet;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** Carries bytes to clients' sockets. For any thread. */
final class Switchboard implements Outlet {
  /** One client. Its topic is guarded by its own lock. */
  private static final class Line {
    final Channel channel;
    @Nullable Topic topic;

    Line(Channel channel) {
      this.channel = channel;
    }
  }

  private final AtomicLong lastClient = new AtomicLong();
  private final Map<Long, Line> lines = new ConcurrentHashMap<>();
  private final Map<Topic, Set<Channel>> topics = new ConcurrentHashMap<>();
  private final LongAdder bytesSent = new LongAdder();

  long register(Channel channel) {
    long client = lastClient.incrementAndGet();
    Line line = new Line(channel);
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
    topics.getOrDefault(topic, Set.of()).forEach(channel -> write(channel, message));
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
      if (line.topic != null) {
        topics.computeIfPresent(
            line.topic, (same, all) -> all.remove(line.channel) && all.isEmpty() ? null : all);
      }
      line.topic = line.channel.isOpen() ? topic : null;
      if (line.topic != null) {
        topics.compute(
            line.topic,
            (same, listeners) -> {
              Set<Channel> all = listeners == null ? ConcurrentHashMap.newKeySet() : listeners;
              all.add(line.channel);
              return all;
            });
      }
    }
  }

  // Netty's queue has no bound of its own. A reader this far behind can come back for a snapshot.
  private void write(Channel channel, byte[] message) {
    if (channel.isWritable()) {
      bytesSent.add(message.length);
      channel.writeAndFlush(
          new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message)), channel.voidPromise());
    } else {
      channel.close();
    }
  }
}
