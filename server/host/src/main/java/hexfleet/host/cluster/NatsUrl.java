package hexfleet.host.cluster;

import hexfleet.host.store.UrlEscapes;
import io.nats.client.AuthenticationException;
import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.Nats;
import io.nats.client.Options;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where NATS is, as a host types it. Neither its text nor a complaint has the password. */
public final class NatsUrl {
  private static final Logger LOG = LoggerFactory.getLogger(NatsUrl.class);
  private static final String HOST = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::\\d{1,5})?";
  private static final Pattern FORM =
      Pattern.compile(
          "(?<scheme>nats|tls)://(?:(?<user>[^:/]*)(?::(?<password>.*))?@)?(?<hosts>%s(?:,%s)*)/?"
              .formatted(HOST, HOST));
  private static final int MAX_UNSENT = 100_000;
  static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);

  private final String scheme;
  private final String hosts;
  private final @Nullable String user;
  private final @Nullable String password;

  /** It connects to nothing yet. The message of what it throws follows the URL's name. */
  public NatsUrl(String text) throws IOException {
    Matcher url = FORM.matcher(text);
    if (!url.matches()) {
      throw new IOException("must be like nats://user:password@host:4222");
    }
    scheme = url.group("scheme");
    hosts = url.group("hosts");
    user = decoded(url.group("user"));
    password = decoded(url.group("password"));
  }

  @Override
  public String toString() {
    return scheme + "://" + hosts;
  }

  /** Publishing on it never blocks: what cannot be sent just now is lost, and links repair that. */
  Connection connect() throws IOException, InterruptedException {
    Troubles troubles = new Troubles();
    try {
      Options.Builder options =
          Options.builder()
              .servers(
                  Stream.of(hosts.split(",", -1))
                      .map(host -> scheme + "://" + host)
                      .toArray(String[]::new))
              .connectionName("hexfleet")
              .connectionTimeout(CONNECT_TIMEOUT)
              .pingInterval(Duration.ofSeconds(2))
              .maxReconnects(-1)
              .reconnectWait(Duration.ofMillis(200))
              .reconnectBufferSize(0)
              .maxMessagesInOutgoingQueue(MAX_UNSENT)
              .discardMessagesWhenOutgoingQueueFull()
              .errorListener(troubles);
      if (scheme.equals("tls")) {
        options
            .dataPortType(CheckedTlsPort.class.getName())
            // Other modes hand the port an IP address in place of the name to be checked.
            .hostnameResolveMode(Options.HostnameResolveMode.HappyEyeballs)
            // A server names its peers before TLS begins, so anyone on the way could add one.
            .ignoreDiscoveredServers();
      }
      // Apart from the address, which the library quotes in its complaints.
      if (user != null && password != null) {
        options.userInfo(user, password);
      } else if (user != null) {
        options.token(user.toCharArray());
      }
      Connection connection = Nats.connect(options.build());
      troubles.started = true;
      return connection;
    } catch (AuthenticationException refused) {
      throw new IOException("it refused the user and password", refused);
    } catch (IOException | IllegalArgumentException e) {
      throw new IOException(
          (troubles.inTls ? "its TLS cannot be trusted" : "no NATS server answers there")
              + troubles.last,
          e);
    }
  }

  private static @Nullable String decoded(@Nullable String part) throws IOException {
    return part == null ? null : UrlEscapes.decoded(part);
  }

  /** A link that breaks is logged once by whoever misses its heartbeats, not at each retry. */
  private static final class Troubles implements ErrorListener {
    volatile String last = "";
    volatile boolean inTls;
    volatile boolean started;

    @Override
    public void exceptionOccurred(Connection connection, Exception fault) {
      last = " (" + Objects.requireNonNullElse(fault.getMessage(), fault.toString()) + ")";
      inTls =
          fault instanceof SSLHandshakeException
              || fault.getCause() instanceof SSLHandshakeException;
    }

    @Override
    public void errorOccurred(Connection connection, String error) {
      if (started) {
        LOG.warn("NATS says: {}", error);
      }
    }

    @Override
    public void slowConsumerDetected(Connection connection, io.nats.client.Consumer consumer) {
      LOG.warn("This node has fallen behind NATS, and is dropping messages");
    }
  }
}
