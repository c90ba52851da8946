package hexfleet.host.net;

import static hexfleet.host.net.TestServer.latest;
import static hexfleet.host.net.TestServer.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.Link;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.FireOrder;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.TurnOrder;
import hexfleet.protocol.messages.Until;
import hexfleet.protocol.messages.WeaponMode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SheetsTest {
  @RegisterExtension final TestServer server = new TestServer();
  private TestServer.Duel duel;

  @BeforeEach
  void open() throws IOException {
    duel = server.duel();
  }

  private void bothCommit(Until first, Until second) throws IOException {
    latest(duel.first());
    latest(duel.second());
    duel.first().commit(first, List.of());
    duel.second().commit(second, List.of());
  }

  private static ClientMessage sheet(int round, int phase, int revision, Until until) {
    return ClientMessage.newBuilder()
        .setSheet(
            OrderSheet.newBuilder()
                .setRound(round)
                .setPhase(phase)
                .setRevision(revision)
                .setUntil(until))
        .build();
  }

  private Link firstSeatByLink() throws IOException {
    return Rejoin.as(duel.first(), server.link());
  }

  /** "accepted", or the refusal's code. */
  private static String answer(Link link, ClientMessage message) throws IOException {
    link.send(message);
    while (true) {
      var next = link.receive(TestServer.PATIENCE);
      if (next.hasAccepted() || next.hasRefusal()) {
        return next.hasAccepted() ? "accepted" : next.getRefusal().getCode();
      }
    }
  }

  @Test
  void anIllegalSheetIsRefusedWholeNamingTheOrderAndTheRule() throws IOException {
    bothCommit(Until.UNTIL_NEXT_PHASE, Until.UNTIL_NEXT_PHASE);
    var before = latest(duel.first());
    var resolute = before.getShips(0);
    var malice = before.getShips(5);
    var orders =
        ShipOrders.newBuilder()
            .setShip(resolute.getId())
            .setStanding(resolute.getBridge().getStanding().toBuilder().setSpeed(2))
            .addFire(FireOrder.newBuilder().setSystem(2).setHeading(6))
            .addFire(FireOrder.newBuilder().setSystem(0).setTarget(malice.getId()));

    var refusal =
        refusal(() -> duel.first().commit(Until.UNTIL_NEXT_PHASE, List.of(orders.build())));

    assertThat(refusal)
        .isEqualTo(
            Refusal.newBuilder()
                .setCode("out-of-range")
                .setRule("7.1")
                .setShip(resolute.getId())
                .setFire(1)
                .setRevision(2)
                .setMessage("Malice is at range 24, and Port battery reaches 6.")
                .build());
    assertThat(latest(duel.first())).isEqualTo(before);
    assertThat(duel.first().preview(List.of(orders.build()), 0).getRefusal().getCode())
        .isEqualTo("out-of-range");
  }

  @Test
  void wildValuesAreRefusedAndHarmNothing() throws IOException {
    bothCommit(Until.UNTIL_NEXT_PHASE, Until.UNTIL_NEXT_PHASE);
    var state = latest(duel.first());
    var standing = state.getShips(0).getBridge().getStanding();
    var own = ShipOrders.newBuilder().setShip(1).build();
    var cases =
        Map.of(
            own.toBuilder().setShip(state.getShips(5).getId()), "not-your-ship",
            own.toBuilder().setShip(-7), "not-your-ship",
            own.toBuilder().addFire(FireOrder.newBuilder().setSystem(-1)), "no-such-weapon",
            own.toBuilder()
                    .addFire(FireOrder.newBuilder().setSystem(2).setHeading(Integer.MIN_VALUE)),
                "out-of-arc",
            own.toBuilder().addFire(FireOrder.newBuilder().setTarget(2)), "no-such-target",
            own.toBuilder().setStanding(standing.toBuilder().setSpeed(-1)), "bad-speed",
            own.toBuilder()
                    .setStanding(
                        standing.toBuilder()
                            .addTurns(TurnOrder.newBuilder().setSteps(Integer.MIN_VALUE))),
                "bad-turn",
            own.toBuilder()
                    .setStanding(standing.toBuilder().setModes(0, WeaponMode.WEAPON_MODE_GUARD)),
                "bad-mode",
            own.toBuilder().setStanding(standing.toBuilder().setJump(true)), "no-hyperdrive",
            own.toBuilder().setStanding(standing.toBuilder().setSpecialValue(99)), "unknown-value");

    for (var wild : cases.entrySet()) {
      var draft = List.of(wild.getKey().build());
      assertThat(refusal(() -> duel.first().commit(Until.UNTIL_NEXT_PHASE, draft)).getCode())
          .isEqualTo(wild.getValue());
      assertThat(duel.first().preview(draft, 1).getRefusal().getCode()).isEqualTo(wild.getValue());
    }
    assertThat(
            refusal(() -> duel.first().commit(Until.UNTIL_NEXT_PHASE, List.of(own, own))).getCode())
        .isEqualTo("ship-ordered-twice");
    assertThat(latest(duel.first())).isEqualTo(state);
  }

  @Test
  void aResentSheetAppliesOnceAndNeverToTheNextPhase() throws IOException {
    var sheet = sheet(1, 0, 5, Until.UNTIL_NEXT_PHASE);
    var link = firstSeatByLink();
    assertThat(answer(link, sheet)).isEqualTo("accepted");
    assertThat(answer(link, sheet(1, 0, 4, Until.UNTIL_ROUND_END))).isEqualTo("stale-revision");
    duel.second().commit(Until.UNTIL_NEXT_PHASE, List.of());

    var reconnected = firstSeatByLink();
    assertThat(answer(reconnected, sheet)).isEqualTo("accepted");
    assertThat(answer(reconnected, sheet(1, 0, 6, Until.UNTIL_NEXT_PHASE)))
        .isEqualTo("wrong-phase");

    assertThat(latest(duel.second()).getPhase()).isEqualTo(1);
    assertThat(duel.second().state().getAwaited()).isEqualTo(0b11);
  }

  @Test
  void aSheetMayBeReplacedUntilThePhaseResolves() throws IOException {
    var standing = duel.first().state().getShips(0).getBridge().getStanding();
    for (int speed : List.of(2, 3)) {
      duel.first()
          .commit(
              Until.UNTIL_NEXT_PHASE,
              List.of(
                  ShipOrders.newBuilder()
                      .setShip(1)
                      .setStanding(standing.toBuilder().setSpeed(speed))
                      .build()));
    }
    duel.second().commit(Until.UNTIL_NEXT_PHASE, List.of());

    assertThat(latest(duel.first()).getShips(0).getSpeed()).isEqualTo(3);
  }

  @Test
  void seatsThatCommitAtTheSameInstantResolveEachPhaseOnce() throws Exception {
    var threads = Executors.newFixedThreadPool(2);
    List<Callable<List<Integer>>> players =
        Stream.of(duel.first(), duel.second())
            .<Callable<List<Integer>>>map(
                client ->
                    () -> {
                      var phases = new ArrayList<Integer>();
                      while (client.awaitTurn()) {
                        phases.add(6 * (client.state().getRound() - 1) + client.state().getPhase());
                        client.commit(Until.UNTIL_NEXT_PHASE, List.of());
                      }
                      return phases;
                    })
            .toList();

    for (var played : threads.invokeAll(players)) {
      assertThat(played.get())
          .hasSizeGreaterThan(12)
          .isEqualTo(IntStream.range(0, played.get().size()).boxed().toList());
    }
    threads.shutdown();
  }

  @Test
  void committingUntilTheRoundEndsCoversEverySheetOfThatRound() throws IOException {
    bothCommit(Until.UNTIL_ROUND_END, Until.UNTIL_ROUND_END);

    var state = latest(duel.first());
    assertThat(List.of(state.getRound(), state.getPhase(), state.getAwaited()))
        .containsExactly(2, 1, 0b11);
  }

  @Test
  void commitUntilCanBeTakenBackInALaterPhase() throws IOException {
    bothCommit(Until.UNTIL_ROUND_END, Until.UNTIL_NEXT_PHASE);
    assertThat(latest(duel.first()).getAwaited()).isEqualTo(0b10);

    duel.first().withdraw();
    duel.second().commit(Until.UNTIL_ROUND_END, List.of());

    var state = latest(duel.first());
    assertThat(List.of(state.getPhase(), state.getAwaited())).containsExactly(1, 0b01);
  }

  @Test
  void contactPausesOneSeatAndTellsOnlyItWhy() throws IOException {
    bothCommit(Until.UNTIL_NEXT_PHASE, Until.UNTIL_NEXT_PHASE);
    var reasons = new ArrayList<String>();
    for (var client : List.of(duel.first(), duel.second())) {
      latest(client);
      client.listen(
          message -> {
            if (message.hasPaused()) {
              reasons.add(client.seat().getSeat() + ": " + message.getPaused().getReason());
            }
          });
    }

    duel.second().commit(Until.UNTIL_CONTACT, List.of());
    duel.first()
        .commit(
            Until.UNTIL_CONTACT,
            List.of(
                ShipOrders.newBuilder()
                    .setShip(1)
                    .addFire(FireOrder.newBuilder().setSystem(2).setHeading(4))
                    .build()));

    latest(duel.second());
    var state = latest(duel.first());
    assertThat(List.of(state.getPhase(), state.getAwaited())).containsExactly(2, 0b10);
    assertThat(reasons).containsExactly("1: Hostile salvo in sight.");
  }

  @Test
  void oneSeatCannotFillTheDiskOrTheHeapYetIsNeverLeftUnableToCommit() throws IOException {
    var longTask =
        ShipOrders.newBuilder()
            .setShip(1)
            .addFire(FireOrder.newBuilder().setTask("x".repeat(60_000)))
            .build();
    assertThat(
            refusal(() -> duel.first().commit(Until.UNTIL_NEXT_PHASE, List.of(longTask))).getCode())
        .isEqualTo("unknown-value");
    assertThat(
            refusal(
                    () ->
                        duel.first()
                            .preview(
                                Collections.nCopies(30_000, ShipOrders.getDefaultInstance()), 0))
                .getCode())
        .isEqualTo("too-many-orders");
    for (int change = 1; change < 200; change++) {
      duel.first().withdraw();
    }

    assertThat(refusal(duel.first()::withdraw).getCode()).isEqualTo("too-many-changes");
    duel.first().commit(Until.UNTIL_NEXT_PHASE, List.of());
    assertThat(refusal(() -> duel.first().commit(Until.UNTIL_CONTACT, List.of())).getCode())
        .isEqualTo("too-many-changes");
    duel.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
    duel.first().withdraw();
    assertThat(latest(duel.first()).getPhase()).isOne();
  }

  @Test
  void aBurstOfRequestsIsAnsweredWholeAndInOrder() throws IOException {
    var link = firstSeatByLink();
    for (int request = 1; request <= 1_000; request++) {
      link.send(
          ClientMessage.newBuilder()
              .setPreview(PreviewRequest.newBuilder().setRequest(request))
              .build());
    }

    var answered = new ArrayList<Integer>();
    while (answered.size() < 1_000) {
      var message = link.receive(TestServer.PATIENCE);
      if (message.hasPreview()) {
        answered.add(message.getPreview().getRequest());
      }
    }
    assertThat(answered).isSorted().doesNotHaveDuplicates();
  }
}
