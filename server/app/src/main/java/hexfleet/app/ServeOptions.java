package hexfleet.app;

import hexfleet.host.lobby.Retention;
import hexfleet.host.net.Proxies;
import hexfleet.host.net.Settings;
import hexfleet.host.people.Quotas;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a host may set. docs/hosting.md explains each. */
final class ServeOptions {
  private static final int MAX_DAYS = 36_500;

  @Option(names = "--port", description = "0 picks a free one. Default: 8080")
  int port = 8080;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "0.0.0.0 lets other machines in. Default: 127.0.0.1")
  String bind = "127.0.0.1";

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description =
          "Where players reach it through a proxy or tunnel. Sets the links and the allowed Origin.")
  @Nullable URI publicUrl;

  @Option(
      names = "--trusted-proxy",
      paramLabel = "ADDRESS",
      split = ",",
      description = "A proxy, or a subnet such as 10.0.0.0/8, whose X-Forwarded-For is believed.")
  List<String> proxies = new ArrayList<>();

  @Option(
      names = "--metrics-port",
      paramLabel = "PORT",
      description = "Serves /metrics there, for Prometheus.")
  @Nullable Integer metricsPort;

  @Option(names = "--metrics-bind", paramLabel = "ADDRESS", description = "Default: 127.0.0.1")
  String metricsBind = "127.0.0.1";

  @Option(
      names = "--keep-battles",
      paramLabel = "DAYS",
      description = "Once they are over. Default: 0, for ever")
  int battleDays;

  @Option(
      names = "--keep-chat",
      paramLabel = "DAYS",
      description = "0 is for ever. Default: " + Retention.CHAT_DAYS)
  int chatDays = Retention.CHAT_DAYS;

  @Option(
      names = "--bot-threads",
      paramLabel = "N",
      description =
          "The cores that bots and other costly work are shared out over. Default: half of them")
  @Nullable Integer botThreads;

  @Option(
      names = "--max-connections-per-address",
      paramLabel = "N",
      description = "Default: " + Quotas.CONNECTIONS)
  int maxConnections = Quotas.CONNECTIONS;

  @Option(
      names = "--max-new-battles-per-hour",
      paramLabel = "N",
      description = "For each address. Default: " + Quotas.BATTLES_AN_HOUR)
  int maxBattles = Quotas.BATTLES_AN_HOUR;

  @Option(
      names = "--max-new-guests-per-hour",
      paramLabel = "N",
      description = "For each address. Default: " + Quotas.GUESTS_AN_HOUR)
  int maxGuests = Quotas.GUESTS_AN_HOUR;

  @Option(
      names = "--max-stored-mb-per-day",
      paramLabel = "N",
      description = "For each address. Default: " + Quotas.STORED_MB_A_DAY)
  int maxStored = Quotas.STORED_MB_A_DAY;

  Settings settings() throws BadInput {
    Settings settings = new Settings();
    settings.botThreads = Objects.requireNonNullElse(botThreads, settings.botThreads);
    BadInput.requireWithin("--max-connections-per-address", maxConnections, 1, Integer.MAX_VALUE);
    BadInput.requireWithin("--max-new-battles-per-hour", maxBattles, 1, Integer.MAX_VALUE);
    BadInput.requireWithin("--max-new-guests-per-hour", maxGuests, 1, Integer.MAX_VALUE);
    BadInput.requireWithin("--max-stored-mb-per-day", maxStored, 1, Integer.MAX_VALUE);
    BadInput.requireWithin("--keep-battles", battleDays, 0, MAX_DAYS);
    BadInput.requireWithin("--keep-chat", chatDays, 0, MAX_DAYS);
    BadInput.requireWithin("--bot-threads", settings.botThreads, 1, 1_000);
    settings.address = address("--", bind, port);
    settings.publicUrl = publicUrl();
    settings.quotas = new Quotas(maxConnections, maxBattles, maxGuests);
    settings.storedBytesADay = maxStored * 1_000_000L;
    settings.retention = new Retention(Duration.ofDays(battleDays), Duration.ofDays(chatDays));
    try {
      settings.proxies = new Proxies(proxies);
    } catch (IllegalArgumentException e) {
      throw new BadInput(
          "--trusted-proxy takes IP addresses or subnets, such as 127.0.0.1 or 10.0.0.0/8, and not \""
              + e.getMessage()
              + "\".");
    }
    return settings;
  }

  @Nullable InetSocketAddress metricsAddress() throws BadInput {
    return metricsPort == null ? null : address("--metrics-", metricsBind, metricsPort);
  }

  private static InetSocketAddress address(String optionPrefix, String host, int port)
      throws BadInput {
    BadInput.requireWithin(optionPrefix + "port", port, 0, 65_535);
    InetSocketAddress address = new InetSocketAddress(host, port);
    if (address.isUnresolved()) {
      throw new BadInput(optionPrefix + "bind " + host + " is not an address of this machine.");
    }
    return address;
  }

  private @Nullable URI publicUrl() throws BadInput {
    URI url = publicUrl;
    if (url == null) {
      return null;
    }
    if (url.getHost() == null || !url.toString().matches("https?://[^?#@]+")) {
      throw new BadInput(
          "--public-url must be an http or https address, such as https://example.org/fleet/.");
    }
    return url.getPath().endsWith("/") ? url : URI.create(url + "/");
  }
}
