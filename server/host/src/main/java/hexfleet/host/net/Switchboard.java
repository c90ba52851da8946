package hexfleet.host.net;

import hexfleet.host.room.Outlet;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Carries rooms' bytes to their clients' sockets. For any thread. */
final class Switchboard implements Outlet {
  private final AtomicLong lastClient = new AtomicLong();
  private final Map<Long, Channel> channels = new ConcurrentHashMap<>();
  private final Map<Topic, Set<Channel>> topics = new ConcurrentHashMap<>();

  long register(Channel channel) {
    long client = lastClient.incrementAndGet();
    channels.put(client, channel);
    channel.closeFuture().addListener(closed -> channels.remove(client));
    return client;
  }

  @Override
  public void send(long client, byte[] message) {
    Channel channel = channels.get(client);
    if (channel != null) {
      write(channel, message);
    }
  }

  @Override
  public void subscribe(long client, Topic topic) {
    Channel channel = channels.get(client);
    if (channel != null) {
      topics.compute(
          topic,
          (same, listeners) -> {
            Set<Channel> all = listeners == null ? ConcurrentHashMap.newKeySet() : listeners;
            all.add(channel);
            return all;
          });
      channel
          .closeFuture()
          .addListener(
              closed ->
                  topics.computeIfPresent(
                      topic, (same, all) -> all.remove(channel) && all.isEmpty() ? null : all));
    }
  }

  @Override
  public void publish(Topic topic, byte[] message) {
    topics.getOrDefault(topic, Set.of()).forEach(channel -> write(channel, message));
  }

  @Override
  public void close(long client) {
    Channel channel = channels.get(client);
    if (channel != null) {
      channel.close();
    }
  }

  // Netty's queue has no bound of its own. A reader this far behind can come back for a snapshot.
  private static void write(Channel channel, byte[] message) {
    if (channel.isWritable()) {
      channel.writeAndFlush(
          new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message)), channel.voidPromise());
    } else {
      channel.close();
    }
  }
}
