package hexfleet.host.net;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.util.AttributeKey;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;

/** Counts each address's connections, and turns away those past its quota. For any thread. */
final class Doorman {
  private static final AttributeKey<String> ADDRESS = AttributeKey.valueOf("address");

  private final Proxies proxies;
  private final int quota;
  private final Map<String, Integer> connections = new HashMap<>();

  Doorman(Proxies proxies, int quota) {
    this.proxies = proxies;
    this.quota = quota;
  }

  /**
   * As it connects. A trusted proxy speaks for many, so its sockets are counted when they upgrade.
   */
  boolean admits(Channel channel) {
    if (!(channel.remoteAddress() instanceof InetSocketAddress peer)) {
      return false;
    }
    channel.attr(ADDRESS).set(Proxies.key(peer.getAddress()));
    return proxies.trusts(peer.getAddress()) || count(channel, peer.getAddress());
  }

  boolean isProxy(Channel channel) {
    return channel.remoteAddress() instanceof InetSocketAddress peer
        && proxies.trusts(peer.getAddress());
  }

  /** For each request, since a proxy's socket carries those of many clients. */
  void identify(Channel channel, HttpHeaders headers) {
    InetAddress peer = ((InetSocketAddress) channel.remoteAddress()).getAddress();
    channel.attr(ADDRESS).set(Proxies.key(proxies.client(peer, headers)));
  }

  /**
   * Also for a download. Each time, since a proxy hands the socket of a failed upgrade to its next
   * client.
   */
  boolean admitsUpgrade(Channel channel, HttpHeaders headers) {
    InetAddress peer = ((InetSocketAddress) channel.remoteAddress()).getAddress();
    InetAddress client = proxies.client(peer, headers);
    return !proxies.trusts(peer) || count(channel, client);
  }

  /** That of its latest request's client. */
  static String addressOf(Channel channel) {
    return channel.attr(ADDRESS).get();
  }

  private synchronized boolean count(Channel channel, InetAddress client) {
    String address = Proxies.key(client);
    if (connections.getOrDefault(address, 0) >= quota) {
      return false;
    }
    connections.merge(address, 1, Integer::sum);
    channel.closeFuture().addListener(closed -> release(address));
    return true;
  }

  private synchronized void release(String address) {
    connections.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
  }
}
