package hexfleet.host.cluster;

import static hexfleet.host.cluster.TestCluster.moment;
import static hexfleet.host.cluster.TestCluster.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.store.NeedsServices;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.Until;
import java.io.EOFException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Nodes and services that stop, stall and come back. */
@NeedsServices
class TakeoverTest {
  @RegisterExtension final TestCluster cluster = new TestCluster();
  private TestCluster.Member a;
  private TestCluster.Member b;

  @BeforeEach
  void start() throws Exception {
    a = cluster.add();
    b = cluster.add();
  }

  @Test
  void aStalledNodesBattleIsTakenOverWithNoTimeLostAndTheNodeComesBackAsAnother() throws Exception {
    var duel = cluster.duel(a, b, b);
    cluster.playPhase(duel);
    duel.first().commit(Until.UNTIL_NEXT_PHASE, List.of());
    var stranded = a.stranger().joins(duel.id());
    int old = a.node.number();
    int port = a.node.port();
    a.freeze();
    long stopped =
        cluster.number(
            "SELECT millis + GREATEST(0, able - counted) FROM play_time, cluster, nodes WHERE id = ?",
            old);
    until(() -> !cluster.nodes().contains(old));
    assertThat(cluster.playTime()).isLessThanOrEqualTo(stopped);

    // The first seat's sheet was acknowledged, so it is not asked for again.
    int before = moment(duel.first().state());
    duel.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
    duel.second().await(state -> moment(state) > before);
    duel.first().await(state -> moment(state) > before);
    assertThat(cluster.ownerOf(duel.id())).isEqualTo(b.node.number());

    a.mend();
    stranded.ending();
    until(() -> a.node.number() != old);
    assertThat(a.node.port()).isEqualTo(port);
    assertThat(moment(a.watch(duel.id()).state())).isEqualTo(moment(duel.first().state()));
    assertThat(cluster.numbers("SELECT epoch FROM battle_records ORDER BY number")).isSorted();
    cluster.finish(duel);
  }

  @Test
  void aNodesBattlesAreSharedOutThoughAllTheirPlayersComeBackToOneNode() throws Exception {
    var c = cluster.add();
    var battles = new ArrayList<String>();
    while (battles.size() < 12) {
      battles.add(a.guest("").opens("scenario: 'calm'").battle());
    }
    a.node.close();

    for (var battle : battles) {
      b.stranger().joins(battle);
    }

    assertThat(battles.stream().map(cluster::ownerOf).distinct())
        .containsExactlyInAnyOrder(b.node.number(), c.node.number());
  }

  @Test
  void aNodeThatLeavesHandsOverAtOnceAndTheClocksAreSetRight() throws Exception {
    var duel = cluster.duel(a, b, b);
    cluster.playPhase(duel);
    long deadline = duel.first().state().getClock().getDeadline();
    until(() -> cluster.playTime() > 60_500);
    a.node.close();

    assertThat(cluster.nodes()).containsExactly(b.node.number());
    var spectator = b.stranger().joins(duel.id());
    assertThat(spectator.state().getClock().getDeadline()).isEqualTo(deadline);
    var told = spectator.hear(ServerMessage::hasOutage).getOutage();
    assertThat(told.getMessage()).isEmpty();
    assertThat(told.getPlayTime()).isBetween(60_500L, cluster.playTime());
    cluster.playPhase(duel);
    cluster.finish(duel);
  }

  @Test
  void aNodeThatIsCutOffFromEitherServiceAloneGivesUpItsBattlesAndItsClients() throws Exception {
    for (var cable : List.of(a.nats, a.postgres)) {
      var duel = cluster.duel(a, b, b);
      var stranded = a.stranger();
      int old = a.node.number();
      cable.cut();
      cluster.playPhase(duel);
      assertThat(cluster.ownerOf(duel.id())).isEqualTo(b.node.number());
      assertThatThrownBy(() -> stranded.hear(message -> false))
          .hasCauseInstanceOf(EOFException.class);

      cable.mend();
      until(() -> a.node.number() != old);
      cluster.joined(a);
    }
  }

  @Test
  void anOutageOfNatsLongerThanALeaseCostsNoLeaseAndNoTime() throws Exception {
    var duel = cluster.duel(a, a, b);
    var nodes = cluster.nodes();
    var spectator = b.stranger().joins(duel.id());
    a.nats.cut();
    b.nats.cut();
    spectator.hear(message -> message.getOutage().getMessage().contains("Play is paused"));
    var phase =
        cluster.threads.submit(
            () -> {
              cluster.playPhase(duel);
              return 0;
            });
    until(() -> cluster.number("SELECT millis_now() - max(renewed) FROM nodes") > 2_000);
    long stopped = cluster.playTime();
    until(
        () ->
            cluster.number("SELECT millis_now() - max(renewed) FROM nodes")
                > Lease.TERM.toMillis() + 500);
    assertThat(cluster.playTime()).isEqualTo(stopped);
    assertThat(phase).isNotDone();
    a.nats.mend();
    b.nats.mend();

    phase.get();
    assertThat(cluster.nodes()).isEqualTo(nodes);
    cluster.finish(duel);
  }

  @Test
  void anOutageOfTheDatabaseLongerThanALeaseCostsNoLeaseAndAcknowledgesNothing() throws Exception {
    var duel = cluster.duel(a, a, b);
    var nodes = cluster.nodes();
    a.postgres.cut();
    b.postgres.cut();
    var sheet =
        cluster.threads.submit(
            () -> {
              duel.second().commit(Until.UNTIL_NEXT_PHASE, List.of());
              return 0;
            });
    until(
        () ->
            cluster.number("SELECT millis_now() - max(renewed) FROM nodes")
                > Lease.TERM.toMillis() + 500);
    assertThat(sheet).isNotDone();
    long stopped = cluster.playTime();
    // The first back finds the other's lease overdue.
    long renewed = cluster.number("SELECT max(renewed) FROM nodes");
    b.postgres.mend();
    until(() -> cluster.number("SELECT max(renewed) FROM nodes") > renewed);
    assertThat(cluster.playTime()).isLessThan(stopped + 1_500);
    a.postgres.mend();

    sheet.get();
    cluster.playPhase(duel);
    assertThat(cluster.nodes()).isEqualTo(nodes);
    cluster.finish(duel);
  }

  @Test
  void aDeadlinePassesByTheDatabasesClock() throws Exception {
    var duel = cluster.duel(a, b, b);
    int before = moment(duel.first().state());
    cluster.passPlayTime(Duration.ofSeconds(61));

    assertThat(
            duel.first().await(state -> moment(state) > before).getSeats().getSeats(0).getMissed())
        .isOne();
  }
}
