package hexfleet.app.drill;

import hexfleet.client.BattleClient;
import hexfleet.client.LinkState;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.Until;
import hexfleet.protocol.messages.WeaponMode;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** A player or spectator in the drill: an ordinary client, with a witness at its shoulder. */
final class Attendee implements AutoCloseable {
  final BattleClient client;
  final Witness witness;
  private final Tally tally;
  private final Headway headway;
  private final Map<Integer, List<WeaponMode>> firstModes = new HashMap<>();

  Attendee(String role, URI server, Tally tally, Headway headway, Consumer<String> complain)
      throws Exception {
    this.headway = headway;
    this.tally = tally;
    client = Drill.despiteKills(() -> new BattleClient(server, Drill.PATIENCE));
    witness = new Witness(complain);
    client.listen(
        message -> {
          witness.hear(message, client.state());
          if (message.hasSnapshot() || message.hasDiff()) {
            headway.saw(role, Step.of(client.state()));
          }
        });
    client.listenToLink(
        state -> {
          if (state == LinkState.CONNECTED) {
            tally.rejoins.incrementAndGet();
          }
        });
  }

  /** Plays to the end. Sheets come at uneven times, so that kills find battles in every state. */
  void play(int table, Random random, int thinkMillis) throws IOException, InterruptedException {
    while (client.awaitTurn()) {
      headway.think(Step.of(client.state()), random.nextInt(thinkMillis));
      var sheet = sheet(client.state(), random);
      witness.offer(sheet);
      int kills = tally.kills.get();
      client.commit(sheet.getUntil(), sheet.getShipsList());
      tally.acknowledged(table);
      if (tally.kills.get() > kills) {
        tally.sheetsAcrossAKill.incrementAndGet();
      }
    }
  }

  private OrderSheet sheet(BattleState state, Random random) {
    var sheet =
        OrderSheet.newBuilder()
            .setRound(state.getRound())
            .setPhase(state.getPhase())
            .setUntil(random.nextInt(8) == 0 ? Until.UNTIL_ROUND_END : Until.UNTIL_NEXT_PHASE);
    for (var ship : client.ownShips()) {
      var standing = ship.getBridge().getStanding();
      var modes =
          firstModes.computeIfAbsent(ship.getId(), id -> standing.getModesList()).stream()
              .map(mode -> random.nextInt(4) == 0 ? WeaponMode.WEAPON_MODE_HOLD : mode)
              .toList();
      sheet.addShips(
          ShipOrders.newBuilder()
              .setShip(ship.getId())
              .setStanding(standing.toBuilder().clearModes().addAllModes(modes)));
    }
    return sheet.build();
  }

  @Override
  public void close() {
    client.close();
  }
}
