package hexfleet.host.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hexfleet.host.Stock;
import hexfleet.host.store.Store;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which of the machine's addresses the game and its metrics answer on. */
@SuppressWarnings("AddressSelection") // They are literal addresses.
class BindTest {
  @TempDir Path data;

  @ParameterizedTest
  @CsvSource({"0.0.0.0,false", "::,true"})
  void ipv6IsLetInOnlyWhenItIsAskedFor(String bind, boolean answers) throws IOException {
    assumeTrue(
        NetworkInterface.getByInetAddress(InetAddress.getByName("::1")) != null, "No IPv6 here");
    var settings = new Settings();
    settings.address = new InetSocketAddress(bind, 0);
    try (var store = new Store(data);
        var server = new Server(settings, Stock.LIBRARY, store)) {
      for (int port : List.of(server.port(), server.serveMetrics(settings.address))) {
        assertThat(answers("127.0.0.1", port)).isTrue();
        assertThat(answers("::1", port)).isEqualTo(answers);
      }
    }
  }

  private static boolean answers(String host, int port) throws IOException {
    try (var socket = new Socket(InetAddress.getByName(host), port)) {
      return socket.isConnected();
    } catch (ConnectException refused) {
      return false;
    }
  }
}
