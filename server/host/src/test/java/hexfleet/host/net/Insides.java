package hexfleet.host.net;

import hexfleet.client.Link;
import hexfleet.host.lobby.Lobby;

/** For tests in other packages that start their own servers. */
public final class Insides {
  private Insides() {}

  public static Lobby lobby(Server server) {
    return server.lobby();
  }

  public static void sweep(Server server) {
    server.sweep().join();
  }

  public static Person personOn(Link link) {
    return new Person(link);
  }
}
