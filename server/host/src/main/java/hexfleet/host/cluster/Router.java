package hexfleet.host.cluster;

import com.google.protobuf.UnsafeByteOperations;
import hexfleet.host.wire.Outlet;
import hexfleet.protocol.messages.cluster.Letter;
import hexfleet.protocol.messages.cluster.Publication;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The outlet of a node: to its own sockets, or to the node that a client's number names. */
final class Router implements Outlet {
  private final int node;
  private final Outlet sockets;
  private final Links links;

  /** Other nodes' clients that are in rooms here. */
  private final Map<Long, Optional<Topic>> tuned = new HashMap<>();

  /** How many of them each node has. Changed only under the lock. */
  private final Map<Topic, Map<Integer, Integer>> afar = new ConcurrentHashMap<>();

  Router(int node, Outlet sockets, Links links) {
    this.node = node;
    this.sockets = sockets;
    this.links = links;
  }

  @Override
  public void send(long client, byte[] message) {
    if (isOwn(client)) {
      sockets.send(client, message);
    } else {
      forward(Letters.about(client).setSend(UnsafeByteOperations.unsafeWrap(message)));
    }
  }

  @Override
  public void subscribe(long client, Topic topic) {
    if (isOwn(client)) {
      sockets.subscribe(client, topic);
    } else if (tune(client, topic)) {
      forward(Letters.about(client).setSubscribe(Letters.feed(topic)));
    }
  }

  @Override
  public void publish(Topic topic, byte[] message) {
    sockets.publish(topic, message);
    for (int listening : afar.getOrDefault(topic, Map.of()).keySet()) {
      links.send(
          listening,
          Letter.newBuilder()
              .setPublish(
                  Publication.newBuilder()
                      .setFeed(Letters.feed(topic))
                      .setMessage(UnsafeByteOperations.unsafeWrap(message))));
    }
  }

  @Override
  public int listeners(Topic topic) {
    int count = sockets.listeners(topic);
    for (int there : afar.getOrDefault(topic, Map.of()).values()) {
      count += there;
    }
    return count;
  }

  /** Each node does its own, as it hears the notice. */
  @Override
  public void broadcast(byte[] message) {
    sockets.broadcast(message);
  }

  @Override
  public void close(long client) {
    if (isOwn(client)) {
      sockets.close(client);
    } else {
      forward(Letters.about(client).setClose(Letters.NOTHING));
    }
  }

  /** What another node's router has sent here. */
  void deliver(Letter letter) {
    long client = letter.getClient();
    if (letter.hasSend()) {
      sockets.send(client, letter.getSend().toByteArray());
    } else if (letter.hasSubscribe()) {
      sockets.subscribe(client, Letters.topic(letter.getSubscribe()));
    } else if (letter.hasPublish()) {
      Publication publication = letter.getPublish();
      sockets.publish(Letters.topic(publication.getFeed()), publication.getMessage().toByteArray());
    } else {
      sockets.close(client);
    }
  }

  /** Another node's client can be subscribed only from now until it is forgotten. */
  synchronized void admit(long client) {
    tuned.putIfAbsent(client, Optional.empty());
  }

  synchronized void forget(long client) {
    tuned.getOrDefault(client, Optional.empty()).ifPresent(topic -> count(topic, client, -1));
    tuned.remove(client);
  }

  // A subscription waits for the disk, so its client may have left by now.
  private synchronized boolean tune(long client, Topic topic) {
    if (!tuned.containsKey(client)) {
      return false;
    }
    forget(client);
    tuned.put(client, Optional.of(topic));
    count(topic, client, 1);
    return true;
  }

  private void count(Topic topic, long client, int change) {
    Map<Integer, Integer> nodes = afar.computeIfAbsent(topic, same -> new ConcurrentHashMap<>());
    nodes.merge(Letters.nodeOf(client), change, (had, more) -> had + more == 0 ? null : had + more);
    if (nodes.isEmpty()) {
      afar.remove(topic);
    }
  }

  private void forward(Letter.Builder letter) {
    links.send(Letters.nodeOf(letter.getClient()), letter);
  }

  private boolean isOwn(long client) {
    return Letters.nodeOf(client) == node;
  }
}
