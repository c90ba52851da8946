package hexfleet.host.net;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.client.Link;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.PreviewRequest;
import java.io.IOException;

/** Ways for a player's account to come back to its seat on another connection. */
public final class Rejoin {
  private Rejoin() {}

  /** Returns the new client. */
  public static BattleClient as(BattleClient player, BattleClient fresh) throws IOException {
    fresh.signIn(Identity.token(player.token()));
    fresh.join(request(player));
    return fresh;
  }

  /** Returns the link, with nothing left to read. */
  public static Link as(BattleClient player, Link link) throws IOException {
    link.send(Identity.token(player.token()).message());
    link.send(ClientMessage.newBuilder().setJoin(request(player)).build());
    link.send(ClientMessage.newBuilder().setPreview(PreviewRequest.getDefaultInstance()).build());
    // The preview comes after all that joining brings.
    for (var message = link.receive(TestServer.PATIENCE);
        !message.hasPreview();
        message = link.receive(TestServer.PATIENCE)) {
      assertThat(message.getRefusal().getCode()).isEmpty();
    }
    return link;
  }

  private static JoinBattle request(BattleClient player) {
    return JoinBattle.newBuilder().setBattle(player.seat().getBattle()).build();
  }
}
