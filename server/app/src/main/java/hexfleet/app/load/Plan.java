package hexfleet.app.load;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;

/**
 * The load to put on a server.
 *
 * @param server its address with any sub-path, ending in a slash
 * @param spectators for each battle
 * @param rate phases a second in each battle
 * @param ramp battles opened a second, until all are open. The warm-up follows that.
 */
public record Plan(
    URI server,
    String scenario,
    int battles,
    int spectators,
    double rate,
    int ramp,
    Duration warmUp,
    Duration duration) {

  /** By the address's text alone. No name is looked up, since it could mean another host later. */
  public static boolean isLoopback(URI server) {
    InetAddress literal = NetUtil.createInetAddressFromIpAddressString(server.getHost());
    return literal == null
        ? server.getHost().equalsIgnoreCase("localhost")
        : literal.isLoopbackAddress();
  }
}
