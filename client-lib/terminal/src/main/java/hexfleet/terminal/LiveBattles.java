package hexfleet.terminal;

import hexfleet.client.BattleAddress;
import hexfleet.client.BattleClient;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Listings;
import hexfleet.protocol.messages.LobbyRequest;
import hexfleet.protocol.messages.SeatState;
import java.io.IOException;
import java.net.URI;
import java.util.stream.Collectors;

/** The lobby's most watched battles, with the link to each. */
public final class LiveBattles {
  private LiveBattles() {}

  public static void print(Console console, BattleClient client, URI server) throws IOException {
    Listings live =
        client
            .request(
                ClientMessage.newBuilder()
                    .setLobby(LobbyRequest.newBuilder().setLiveBattles(0))
                    .build())
            .getListings();
    Screen screen = new Screen(console);
    for (Listing battle : live.getListingsList()) {
      screen.notice(
          battle.getName()
              + ", round "
              + battle.getRound()
              + ": "
              + battle.getSeats().getSeatsList().stream()
                  .map(SeatState::getName)
                  .collect(Collectors.joining(", ")));
      screen.link(new BattleAddress(server, battle.getBattle(), "", true));
    }
    if (live.getListingsCount() == 0) {
      screen.notice("No listed battle is in play.");
    }
  }
}
