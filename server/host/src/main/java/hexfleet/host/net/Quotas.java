package hexfleet.host.net;

import com.google.protobuf.ByteString;
import hexfleet.host.wire.Rejected;
import io.github.bucket4j.Bucket;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** What each address may take of a server. For any thread. */
public final class Quotas {
  public static final int CONNECTIONS = 500;
  public static final int BATTLES_AN_HOUR = 300;

  /** One IPv6 customer has all the addresses that share this many leading bytes. */
  private static final int PREFIX_BYTES = 8;

  private final int maxConnections;
  private final int battlesAnHour;
  private final Map<ByteString, Integer> connections = new HashMap<>();
  private final Map<ByteString, Bucket> battles = new HashMap<>();

  public Quotas(int maxConnections, int battlesAnHour) {
    this.maxConnections = maxConnections;
    this.battlesAnHour = battlesAnHour;
  }

  /** Each connection that is let in must be given back. */
  synchronized boolean connect(InetAddress address) {
    boolean room = connections.getOrDefault(key(address), 0) < maxConnections;
    if (room) {
      connections.merge(key(address), 1, Integer::sum);
    }
    return room;
  }

  synchronized void disconnect(InetAddress address) {
    connections.computeIfPresent(key(address), (same, count) -> count == 1 ? null : count - 1);
  }

  synchronized void createBattle(InetAddress address) throws Rejected {
    Bucket bucket =
        battles.computeIfAbsent(
            key(address),
            same ->
                Bucket.builder()
                    .addLimit(
                        limit ->
                            limit
                                .capacity(battlesAnHour)
                                .refillGreedy(battlesAnHour, Duration.ofHours(1)))
                    .build());
    if (!bucket.tryConsume(1)) {
      throw new Rejected(
          "too-many-battles",
          "One address may open " + battlesAnHour + " battles an hour. Try again later.");
    }
  }

  synchronized void forgetQuiet() {
    battles.values().removeIf(bucket -> bucket.getAvailableTokens() == battlesAnHour);
  }

  private static ByteString key(InetAddress address) {
    byte[] bytes = address.getAddress();
    return ByteString.copyFrom(bytes, 0, Math.min(bytes.length, PREFIX_BYTES));
  }
}
