package hexfleet.host.net;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hexfleet.client.Link;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.List;

/** A proxy on loopback that adds a header to one connection. The addresses in it are only text. */
public final class Forwarder {
  private Forwarder() {}

  /** A stranger whom a proxy says is at this address, or these. */
  public static Person from(TestServer server, String forwardedFor) {
    try (var door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      var back = server.socket();
      back.setSoTimeout(0);
      inBackground(
          () -> {
            try (var front = door.accept()) {
              inBackground(
                  () -> {
                    back.getInputStream().transferTo(front.getOutputStream());
                    front.shutdownOutput();
                  });
              for (int next = 0; next != '\n' && next != -1; back.getOutputStream().write(next)) {
                next = front.getInputStream().read();
              }
              back.getOutputStream()
                  .write(("X-Forwarded-For: " + forwardedFor + "\r\n").getBytes(US_ASCII));
              front.getInputStream().transferTo(back.getOutputStream());
            }
          });
      return new Person(
          server.closing(new Link(URI.create("http://127.0.0.1:" + door.getLocalPort()))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Person guestFrom(TestServer server, String forwardedFor) {
    var guest = from(server, forwardedFor);
    guest.does("account {new_guest {}}");
    return guest;
  }

  /** Restarts the server so that it believes these. */
  public static void trust(Site site, String... proxies) {
    site.tune(settings -> settings.proxies = new Proxies(List.of(proxies)));
  }

  private interface Copying {
    void run() throws IOException;
  }

  private static void inBackground(Copying copying) {
    var thread =
        new Thread(
            () -> {
              try {
                copying.run();
              } catch (IOException closed) {
                // The test has ended, or one side has hung up.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }
}
