package example;

import hexfleet.client.BattleAddress;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipPlan;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.WeaponPreview;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Takes the seat that a link offers, turns away from danger and fires at even odds or better. */
public final class SampleBot {
  public static void main(String[] args) throws IOException {
    BattleAddress link = BattleAddress.parse(args[0]);
    try (BattleClient client = new BattleClient(link.server())) {
      client.signIn(Identity.bot(""));
      client.join(link);
      System.out.println(client.play(SampleBot::orders));
    }
  }

  private static List<ShipOrders> orders(BattleClient client) throws IOException {
    List<ShipOrders> sheet = new ArrayList<>();
    for (ShipState ship : client.ownShips()) {
      Preview preview = client.preview(List.of(), ship.getId());
      ShipOrders.Builder orders = ShipOrders.newBuilder().setShip(ship.getId());
      for (ShipPlan plan : preview.getPlansList()) {
        if (plan.getShip() == ship.getId() && !plan.getHazard().isEmpty()) {
          orders.setStanding(ship.getBridge().getStanding().toBuilder().clearTurns());
          orders.getStandingBuilder().addTurnsBuilder().setSteps(plan.getHelm().getTurnSteps());
        }
      }
      for (WeaponPreview weapon : preview.getWeaponsList()) {
        if (weapon.getChoicesCount() > 0 && weapon.getChoices(0).getOdds().getHit() >= 0.5) {
          orders.addFire(weapon.getChoices(0).getOrder());
          // The server is the judge: the ship may lack the power, say, to fire this one too.
          if (client.preview(List.of(orders.build()), 0).hasRefusal()) {
            orders.removeFire(orders.getFireCount() - 1);
          }
        }
      }
      sheet.add(orders.build());
    }
    return sheet;
  }
}
