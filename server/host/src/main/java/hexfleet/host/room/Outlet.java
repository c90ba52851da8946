package hexfleet.host.room;

import hexfleet.rules.state.Audience;

/**
 * How a room reaches its clients, whom it knows only by number, so that it may live anywhere. What
 * one room sends to one client arrives in order.
 */
public interface Outlet {
  void send(long client, byte[] message);

  /** From now on the client gets what is published to this topic, until it goes. */
  void subscribe(long client, Topic topic);

  void publish(Topic topic, byte[] message);

  /** After all that has been sent to it. */
  void close(long client);

  /** One audience of one battle. */
  record Topic(String battle, Audience audience) {}
}
