package hexfleet.host.net;

import static hexfleet.host.net.TestServer.latest;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.BattleClient;
import hexfleet.host.RandomContent;
import hexfleet.host.content.Library;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.TurnOrder;
import hexfleet.protocol.messages.Until;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No sheet reaches another side, or a spectator, before it resolves. */
class SecrecyTest {
  private static final Library LIBRARY = RandomContent.library(new Random(2), 8);

  @RegisterExtension final TestServer server = new TestServer(LIBRARY, null);

  static Set<String> scenarios() {
    return new TreeSet<>(LIBRARY.scenarios().keySet());
  }

  /**
   * The same battle twice. In each phase seat 0 first commits a different random sheet in each, and
   * everyone else looks as hard as they can. Then both battles go on with the same sheets.
   */
  @ParameterizedTest
  @MethodSource("scenarios")
  void whatOthersAreSentDoesNotDependOnAPendingSheet(String scenario) throws IOException {
    var random = new Random(scenario.hashCode());
    var a = new Party(scenario);
    var b = new Party(scenario);
    int differing = 0;
    while (!latest(a.seats.get(0)).hasResult()) {
      int due = a.seats.get(0).state().getAwaited();
      if ((due & 1) != 0) {
        differing += a.commitSecret(random).equals(b.commitSecret(random)) ? 0 : 1;
        assertThat(b.pry()).isEqualTo(a.pry());
      }
      for (int seat = 0; seat < a.seats.size(); seat++) {
        if ((due & 1 << seat) != 0) {
          latest(a.seats.get(seat));
          latest(b.seats.get(seat));
          var sheet = randomSheet(a.seats.get(seat), random);
          a.seats.get(seat).commit(Until.UNTIL_NEXT_PHASE, sheet);
          b.seats.get(seat).commit(Until.UNTIL_NEXT_PHASE, sheet);
        }
      }
    }
    assertThat(differing).isPositive();
  }

  /** A turn for one ship, and an order chosen from its preview, as any client could make. */
  private static List<ShipOrders> randomSheet(BattleClient client, Random random)
      throws IOException {
    var ship =
        RandomContent.pick(
            random,
            client.state().getShipsList().stream()
                .filter(
                    own ->
                        own.hasBridge()
                            && own.getSeat() == client.seat().getSeat()
                            && own.getPresence() == ShipState.Presence.SEEN)
                .toList());
    var choices =
        client.preview(List.of(), ship.getId()).getWeaponsList().stream()
            .flatMap(weapon -> weapon.getChoicesList().stream())
            .filter(choice -> !choice.hasRefusal())
            .toList();
    var turn =
        TurnOrder.newBuilder().setSteps(1 + random.nextInt(3)).setAfterHexes(random.nextInt(3));
    var orders =
        ShipOrders.newBuilder()
            .setShip(ship.getId())
            .setStanding(ship.getBridge().getStanding().toBuilder().clearTurns().addTurns(turn));
    return List.of(
        (choices.isEmpty()
                ? orders
                : orders.addFire(RandomContent.pick(random, choices).getOrder()))
            .build());
  }

  private final class Party {
    private final List<BattleClient> seats;
    private final Map<BattleClient, List<ServerMessage>> outsiders = new LinkedHashMap<>();

    Party(String scenario) throws IOException {
      seats = server.seatAll(scenario);
      var others =
          new ArrayList<>(seats.stream().filter(seat -> seat.seat().getSide() != 0).toList());
      others.add(server.watch(seats.get(0).seat().getBattle()));
      for (var client : others) {
        var heard = new ArrayList<ServerMessage>();
        client.listen(heard::add);
        outsiders.put(client, heard);
      }
    }

    List<ShipOrders> commitSecret(Random random) throws IOException {
      for (var outsider : outsiders.entrySet()) {
        latest(outsider.getKey());
        outsider.getValue().clear();
      }
      latest(seats.get(0));
      var sheet = randomSheet(seats.get(0), random);
      seats
          .get(0)
          .commit(
              RandomContent.pick(
                  random,
                  List.of(Until.UNTIL_NEXT_PHASE, Until.UNTIL_CONTACT, Until.UNTIL_ROUND_END)),
              sheet);

      return sheet;
    }

    /** All that other sides and spectators have been sent, with previews and a fresh snapshot. */
    List<ServerMessage> pry() throws IOException {
      var all = new ArrayList<ServerMessage>();
      for (var outsider : outsiders.entrySet()) {
        for (var ship : latest(outsider.getKey()).getShipsList()) {
          if (ship.getSeat() == 0) {
            outsider.getKey().preview(List.of(), ship.getId());
          }
        }
        all.addAll(outsider.getValue());
        all.add(ServerMessage.getDefaultInstance());
      }
      var newcomer = server.client();
      newcomer.listen(all::add);
      newcomer.join(JoinBattle.newBuilder().setBattle(seats.get(0).seat().getBattle()).build());
      assertThat(all.toString()).contains("awaited").doesNotContain(seats.get(0).token());
      return all.stream().map(SecrecyTest::withoutAccounts).toList();
    }
  }

  /** The two battles have different guests. */
  private static ServerMessage withoutAccounts(ServerMessage message) {
    if (!message.hasSnapshot()) {
      return message;
    }
    var copy = message.toBuilder();
    copy.getSnapshotBuilder()
        .getStateBuilder()
        .getSeatsBuilder()
        .getSeatsBuilderList()
        .forEach(seat -> seat.clearName().clearPlayer());
    return copy.build();
  }
}
