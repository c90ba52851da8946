package hexfleet.host.cluster;

import hexfleet.host.people.Account;
import hexfleet.host.people.Caller;
import hexfleet.host.room.Room;
import hexfleet.host.wire.Outlet;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.cluster.Feed;
import hexfleet.protocol.messages.cluster.Letter;
import hexfleet.protocol.messages.cluster.Request;
import hexfleet.rules.state.Audience;

/** Clients and their requests, as they cross between nodes. */
final class Letters {
  static final Nothing NOTHING = Nothing.getDefaultInstance();

  /** A client's number is its node's, followed by this many bits of the node's own count. */
  private static final int CLIENT_BITS = 40;

  private Letters() {}

  static long clientsFrom(int node) {
    return (long) node << CLIENT_BITS;
  }

  static int nodeOf(long client) {
    return (int) (client >>> CLIENT_BITS);
  }

  static Letter.Builder about(long client) {
    return Letter.newBuilder().setClient(client);
  }

  /** Without the caller's password hash, and with an alias in place of their address. */
  static Request request(Caller caller, ClientMessage message, Links links) {
    Request.Builder request =
        Request.newBuilder()
            .setMessage(message)
            .setNumber(caller.request())
            .setAddress(links.aliasOf(caller.address()));
    Account account = caller.account();
    if (account != null) {
      request
          .setPlayer(account.player())
          .setMutedUntil(account.mutedUntil())
          .setSanctionReason(account.muteReason());
    }
    return request.build();
  }

  static Caller caller(long client, Request request) {
    return new Caller(
        client,
        request.getAddress(),
        request.getNumber(),
        request.hasPlayer()
            ? Account.visiting(
                request.getPlayer(), request.getMutedUntil(), request.getSanctionReason())
            : null);
  }

  static Feed feed(Outlet.Topic topic) {
    return Feed.newBuilder()
        .setBattle(topic.battle())
        .setAudience(topic.audience().index())
        .build();
  }

  static Outlet.Topic topic(Feed feed) {
    return new Outlet.Topic(feed.getBattle(), new Audience(feed.getAudience()));
  }

  /** The answer to a request that came after its sender was turned away. */
  static byte[] notJoined(Caller caller, ClientMessage message) {
    return caller.refusal(Room.notJoined(), Rejected.revisionOf(message)).build().toByteArray();
  }
}
