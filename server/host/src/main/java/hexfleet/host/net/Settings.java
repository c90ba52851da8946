package hexfleet.host.net;

import com.google.protobuf.ByteString;
import hexfleet.bots.Bot;
import hexfleet.host.lobby.Retention;
import hexfleet.host.people.Quotas;
import hexfleet.host.room.Bots;
import hexfleet.host.store.Secrets;
import hexfleet.host.store.StoredPlayTime;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a server is started with. Change what is wanted before starting it. */
public final class Settings {
  public InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  /** Where players reach it, if that is not its own address. It ends in a slash. */
  public @Nullable URI publicUrl;

  public Proxies proxies = new Proxies(List.of());
  public Quotas quotas =
      new Quotas(Quotas.CONNECTIONS, Quotas.BATTLES_AN_HOUR, Quotas.GUESTS_AN_HOUR);
  public Retention retention = new Retention(Duration.ZERO, Duration.ofDays(Retention.CHAT_DAYS));

  /** By name, the weakest first. */
  public Map<String, Bot> bots = Bot.STOCK;

  /** The size of the heap, from which the budgets of memory are taken. */
  public long heapBytes = Runtime.getRuntime().maxMemory();

  /** For each address, before its {@link Quotas#scale}. */
  public long storedBytesADay = Quotas.STORED_MB_A_DAY * 1_000_000L;

  /** The cores that costly work is shared out over. */
  public int botThreads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

  public Duration botPatience = Bots.PATIENCE;

  /** Gives each new battle its own. */
  public Supplier<ByteString> diceSecrets = Secrets::diceSecret;

  /** For dates. */
  public InstantSource clock = InstantSource.system();

  /** For deadlines. */
  public InstantSource uptime = StoredPlayTime.steadyClock();
}
