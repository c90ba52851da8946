package hexfleet.host.net;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The proxies whose word is taken for where a client is. */
public final class Proxies {
  public static final Proxies NONE = new Proxies(List.of());

  /** One IPv6 customer has all the addresses that share this many leading bytes. */
  private static final int PREFIX_BYTES = 8;

  private static final Pattern SUBNET = Pattern.compile("([^/]+)(?:/(\\d{1,3}))?");

  private final List<IpSubnetFilterRule> trusted;

  /**
   * @param subnets such as "127.0.0.1" or "10.0.0.0/8"
   * @throws IllegalArgumentException whose message is the one that is not
   */
  public Proxies(List<String> subnets) {
    trusted = subnets.stream().map(Proxies::rule).toList();
  }

  boolean trusts(InetAddress peer) {
    return trusted.stream().anyMatch(rule -> rule.matches(new InetSocketAddress(peer, 0)));
  }

  /**
   * The nearest hop that is not a trusted proxy. Each proxy adds its peer on the right, and all to
   * the left of that hop is the client's own invention.
   */
  InetAddress client(InetAddress peer, List<String> forwardedFor) {
    String[] hops = String.join(",", forwardedFor).split(",", -1);
    InetAddress client = peer;
    for (int hop = hops.length - 1; hop >= 0 && trusts(client); hop--) {
      InetAddress before = NetUtil.createInetAddressFromIpAddressString(hops[hop].strip());
      if (before == null) {
        break;
      }
      client = before;
    }
    return client;
  }

  /** What limits and bans count an address as. */
  static String key(InetAddress address) {
    byte[] bytes = address.getAddress();
    Arrays.fill(bytes, Math.min(bytes.length, PREFIX_BYTES), bytes.length, (byte) 0);
    return NetUtil.bytesToIpAddress(bytes);
  }

  private static IpSubnetFilterRule rule(String subnet) {
    Matcher parts = SUBNET.matcher(subnet.strip());
    InetAddress address =
        parts.matches() ? NetUtil.createInetAddressFromIpAddressString(parts.group(1)) : null;
    int most = address == null ? 0 : address.getAddress().length * Byte.SIZE;
    int bits = address == null || parts.group(2) == null ? most : Integer.parseInt(parts.group(2));
    if (address == null || bits > most) {
      throw new IllegalArgumentException(subnet);
    }
    return new IpSubnetFilterRule(address, bits, IpFilterRuleType.ACCEPT);
  }
}
