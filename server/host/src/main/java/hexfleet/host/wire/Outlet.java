package hexfleet.host.wire;

import hexfleet.rules.state.Audience;

/**
 * How rooms and the lobby reach clients, whom they know only by number, so that they may live
 * anywhere. What one thread sends to one client arrives in order.
 */
public interface Outlet {
  void send(long client, byte[] message);

  /** From now on the client gets what is published to this topic, in place of any other. */
  void subscribe(long client, Topic topic);

  /** The lobby's messages keep their own order, but any other may overtake them. */
  void publish(Topic topic, byte[] message);

  int listeners(Topic topic);

  /** To every client, whatever its topic. */
  void broadcast(byte[] message);

  /** After all that has been sent to it. */
  void close(long client);

  /** One audience of one battle, or the lobby. */
  record Topic(String battle, Audience audience) {
    public static final Topic LOBBY = new Topic("", Audience.PUBLIC);
  }
}
