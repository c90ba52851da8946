package hexfleet.host.faults;

import hexfleet.client.BattleClient;
import hexfleet.host.net.Rejoin;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.util.List;

/** The two players of a battle, each on whatever link the test gave it. */
record Pair(BattleClient first, BattleClient second) {
  /** Seats them, with the same dice values every time, and waits for deployment. */
  static Pair seat(String scenario, BattleClient first, BattleClient second) throws IOException {
    first.diceValue(new byte[] {1});
    second.diceValue(new byte[] {2});
    var seated = first.create(CreateBattle.newBuilder().setScenario(scenario).build());
    var pair = new Pair(first, second);
    second.join(pair.asSpectator().toBuilder().setInvite(seated.getInvite().getCode()).build());
    pair.awaitTurn();
    return pair;
  }

  String id() {
    return first.seat().getBattle();
  }

  JoinBattle asSpectator() {
    return JoinBattle.newBuilder().setBattle(id()).build();
  }

  /** Takes the first player's seat, as a reloaded page would. */
  BattleClient asFirst(BattleClient fresh) throws IOException {
    return Rejoin.as(first, fresh);
  }

  /** A sheet for the first player whose effect shows as the speed of ship 1. */
  List<ShipOrders> speed(int speed) {
    var standing = first.state().getShips(0).getBridge().getStanding().toBuilder().setSpeed(speed);
    return List.of(ShipOrders.newBuilder().setShip(1).setStanding(standing).build());
  }

  /** False once the battle is over. */
  boolean awaitTurn() throws IOException {
    boolean goesOn = first.awaitTurn();
    return second.awaitTurn() && goesOn;
  }

  boolean playPhase() throws IOException {
    first.commit(Until.UNTIL_NEXT_PHASE, List.of());
    second.commit(Until.UNTIL_NEXT_PHASE, List.of());
    return awaitTurn();
  }
}
