package hexfleet.host.net;

import hexfleet.host.people.ProxyAddresses;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The proxies in front of a server: those whose word is taken for where a client is, and those that
 * have only been noticed. For any thread.
 */
public final class Proxies implements ProxyAddresses {
  private static final String FORWARDED_FOR = "x-forwarded-for";

  /** These are never believed, but they show that their sender is a proxy. */
  private static final List<String> OTHER_HEADERS = List.of("forwarded", "x-real-ip");

  private static final int MAX_NOTICED = 10_000;

  /** One IPv6 customer has all the addresses that share this many leading bytes. */
  private static final int PREFIX_BYTES = 8;

  private static final Pattern SUBNET = Pattern.compile("([^/]+)(?:/(\\d{1,3}))?");

  private final List<IpSubnetFilterRule> trusted;

  /** Those of single IPv6 proxies match no rule, since a key is a whole /64. */
  private final Set<String> trustedKeys = new HashSet<>();

  /** The keys of the addresses that have forwarded without being trusted, the latest last. */
  private final Set<String> noticed = new LinkedHashSet<>();

  /**
   * @param subnets such as "127.0.0.1" or "10.0.0.0/8"
   * @throws IllegalArgumentException whose message is the one that is not
   */
  public Proxies(List<String> subnets) {
    trusted = subnets.stream().map(this::rule).toList();
  }

  /** Any client can send a header, so a noticed proxy counts only on a private network. */
  @Override
  public boolean isProxy(String key) {
    InetAddress address = NetUtil.createInetAddressFromIpAddressString(key);
    // The key of ::1 is the wildcard address.
    return address != null
        && (address.isLoopbackAddress()
            || address.isAnyLocalAddress()
            || trusts(address)
            || trustedKeys.contains(key)
            || (hasForwarded(key) && isPrivate(address)));
  }

  @Override
  public synchronized boolean hasForwarded(String key) {
    return noticed.contains(key);
  }

  boolean trusts(InetAddress peer) {
    return trusted.stream().anyMatch(rule -> rule.matches(new InetSocketAddress(peer, 0)));
  }

  /**
   * The nearest hop that is not a trusted proxy. Each proxy adds its peer on the right, and all to
   * the left of that hop is the client's own invention, or that of a proxy which is noticed.
   */
  InetAddress client(InetAddress peer, HttpHeaders headers) {
    List<String> forwardedFor = headers.getAll(FORWARDED_FOR);
    String[] hops =
        forwardedFor.isEmpty() ? new String[0] : String.join(",", forwardedFor).split(",", -1);
    InetAddress client = peer;
    int hop = hops.length - 1;
    for (; hop >= 0 && trusts(client); hop--) {
      InetAddress before = NetUtil.createInetAddressFromIpAddressString(hops[hop].strip());
      if (before == null) {
        break;
      }
      client = before;
    }
    if (hop >= 0 || (!trusts(peer) && OTHER_HEADERS.stream().anyMatch(headers::contains))) {
      notice(key(client));
    }
    return client;
  }

  /** What limits and bans count an address as. */
  static String key(InetAddress address) {
    byte[] bytes = address.getAddress();
    Arrays.fill(bytes, Math.min(bytes.length, PREFIX_BYTES), bytes.length, (byte) 0);
    return NetUtil.bytesToIpAddress(bytes);
  }

  private synchronized void notice(String key) {
    noticed.remove(key);
    noticed.add(key);
    if (noticed.size() > MAX_NOTICED) {
      noticed.remove(noticed.iterator().next());
    }
  }

  private static boolean isPrivate(InetAddress address) {
    boolean uniqueLocal =
        address instanceof Inet6Address && (address.getAddress()[0] & 0xfe) == 0xfc;
    return address.isSiteLocalAddress() || address.isLinkLocalAddress() || uniqueLocal;
  }

  private IpSubnetFilterRule rule(String subnet) {
    Matcher parts = SUBNET.matcher(subnet.strip());
    InetAddress address =
        parts.matches() ? NetUtil.createInetAddressFromIpAddressString(parts.group(1)) : null;
    int most = address == null ? 0 : address.getAddress().length * Byte.SIZE;
    int bits = address == null || parts.group(2) == null ? most : Integer.parseInt(parts.group(2));
    if (address == null || bits > most) {
      throw new IllegalArgumentException(subnet);
    }
    trustedKeys.add(key(address));
    return new IpSubnetFilterRule(address, bits, IpFilterRuleType.ACCEPT);
  }
}
