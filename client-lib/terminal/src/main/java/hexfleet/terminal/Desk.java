package hexfleet.terminal;

import hexfleet.client.BattleAddress;
import hexfleet.client.BattleClient;
import hexfleet.protocol.messages.Catalogue;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.ShipState;
import java.io.IOException;
import java.net.URI;

/** What every command works with: the client, the screen, the ship in focus and the draft. */
final class Desk {
  final BattleClient client;
  final Screen screen;
  final Draft draft;
  private final URI server;
  private final Catalogue catalogue;
  private int focus;

  Desk(BattleClient client, URI server, Screen screen) throws IOException {
    this.client = client;
    this.server = server;
    this.screen = screen;
    this.draft = new Draft(client, screen);
    this.catalogue = client.catalogue();
  }

  Scene scene() {
    return new Scene(
        client.state(),
        catalogue,
        client.isSeated() ? client.seat() : null,
        client.ownShips(),
        focus);
  }

  /** 0 is the seat's first ship. */
  void focusOn(int ship) {
    focus = ship;
  }

  ShipState focused() throws Mistake {
    return scene()
        .focused()
        .orElseThrow(
            () ->
                new Mistake(
                    client.state().getShipsCount() == 0
                        ? "No ship is in sight yet."
                        : "Choose a ship first, with: ship NAME"));
  }

  /** The ship in focus, which must be the seat's own. */
  ShipState commanded() throws Mistake {
    ShipState ship = focused();
    if (!client.ownShips().contains(ship)) {
      throw new Mistake(
          "You do not command "
              + scene().title(ship.getId())
              + ". Choose one of your own, with: ship NAME");
    }
    return ship;
  }

  Scene.Weapon weapon(Words words) throws Mistake {
    return words.next("weapon", Scene.weapons(focused()), Scene.Weapon::names);
  }

  /** Of the draft, with the weapons of the ship in focus. It is empty where there is no battle. */
  Preview preview() throws IOException {
    return client.state().getMustering() || client.state().getShipsCount() == 0
        ? Preview.getDefaultInstance()
        : client.preview(draft.ships(), scene().focused().map(ShipState::getId).orElse(0));
  }

  /** A link for others, on the address that the host gives out if it has one. */
  BattleAddress link(String invite, boolean watch) {
    URI base = catalogue.getPublicUrl().isEmpty() ? server : URI.create(catalogue.getPublicUrl());
    return new BattleAddress(base, client.seat().getBattle(), invite, watch);
  }
}
