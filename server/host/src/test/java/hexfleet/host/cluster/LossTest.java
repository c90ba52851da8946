package hexfleet.host.cluster;

import static hexfleet.host.cluster.TestCluster.moment;
import static hexfleet.host.cluster.TestCluster.until;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import hexfleet.host.store.Chains;
import hexfleet.host.store.NeedsServices;
import hexfleet.host.store.Rows;
import hexfleet.host.store.Sealed;
import hexfleet.protocol.messages.Seek;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.cluster.Letter;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** NATS delivers at most once. Each of these takes messages off the wire. */
@NeedsServices
class LossTest {
  @RegisterExtension final TestCluster cluster = new TestCluster();
  private TestCluster.Member owner;
  private TestCluster.Member far;

  @BeforeEach
  void start() throws Exception {
    owner = cluster.add();
    far = cluster.add();
  }

  @Test
  void aLostSheetOrAnswerOrLastDiffIsMadeGoodAndNoSheetCountsTwice() throws Exception {
    var duel = cluster.duel(owner, far, owner);
    List<Supplier<CompletableFuture<Letter>>> losses =
        List.of(
            () -> owner.nats.loseNext(letter -> letter.getRequest().getMessage().hasSheet()),
            () -> far.nats.loseNext(Letter::hasTaken),
            () -> far.nats.loseNext(letter -> parsed(letter.getSend()).hasAccepted()),
            () -> far.nats.loseNext(letter -> endsPhase(parsed(letter.getPublish().getMessage()))));
    for (var loss : losses) {
      var lost = loss.get();
      cluster.playPhase(duel);
      assertThat(lost).isDone();
    }

    try (var db = cluster.database.postgres().open()) {
      assertThat(Sealed.open(Chains.of(db, duel.id())))
          .filteredOn(record -> record.hasSheetGiven() && record.getSheetGiven().getSeat() == 0)
          .hasSize(losses.size());
    }
  }

  @Test
  void aLostJoinOrSubscriptionLeavesNoSpectatorBehind() throws Exception {
    var duel = cluster.duel(owner, owner, owner);
    List<Supplier<CompletableFuture<Letter>>> losses =
        List.of(
            () -> owner.nats.loseNext(Letter::hasJoin),
            () -> far.nats.loseNext(Letter::hasEntered),
            () -> far.nats.loseNext(Letter::hasSubscribe));
    for (var loss : losses) {
      var lost = loss.get();
      try (var spectator = far.watch(duel.id())) {
        cluster.playPhase(duel);
        spectator.await(state -> moment(state) == moment(duel.first().state()));
      }
      assertThat(lost).isDone();
    }
  }

  @Test
  void aLostLeaveFreesTheSeatEvenIfTheWordOfTheLossIsLostToo() throws Exception {
    var host = owner.guest("").opens("scenario: 'calm'");
    var sitter = far.guest("").sitsWith(host);
    var spectator = far.stranger().joins(host.battle());
    var lostLeave = owner.nats.loseNext(Letter::hasLeave);
    var lostWord = far.nats.loseNext(Letter::hasMissed);
    sitter.hangUp();

    host.await(state -> !state.getSeats().getSeats(1).getConnected() && state.getSpectators() == 0);
    spectator.ending();
    assertThat(lostLeave).isDone();
    assertThat(lostWord).isDone();
  }

  @Test
  void aBattleIsPlayedThroughSteadyLoss() throws Exception {
    var duel = cluster.duel(owner, far, far);
    var lost = new AtomicInteger();
    for (var member : List.of(owner, far)) {
      var random = new Random(member.node.number());
      member.nats.lose(envelope -> random.nextInt(25) == 0 && lost.incrementAndGet() > 0);
    }
    for (int phases = 0; phases < 12 || lost.get() < 8; phases++) {
      cluster.playPhase(duel);
    }
    try (var db = cluster.database.postgres().open()) {
      assertThat(Sealed.open(Chains.of(db, duel.id())))
          .noneMatch(record -> record.getSheetGiven().getTimedOut());
    }
  }

  @Test
  void aLostBanKickOrLineOfChatIsSentAgain() throws Exception {
    var admin = owner.admin();
    var kicked = far.guest("Kit");
    var banned = far.guest("Ben");
    var follower = far.stranger();
    follower.does("lobby {follow {}}");

    var lost = far.nats.loseNext(letter -> letter.getQuestion().getNotice().hasKick());
    admin.does("admin {kick: %s}", kicked);
    assertThat(kicked.ending().getCode()).isEqualTo("kicked");
    assertThat(lost).isDone();

    lost = far.nats.loseNext(letter -> letter.getQuestion().getNotice().hasAccountChanged());
    admin.does("admin {ban {player: %s}}", banned);
    assertThat(banned.ending().getCode()).isEqualTo("banned");
    assertThat(lost).isDone();

    lost = far.nats.loseNext(letter -> letter.getQuestion().getNotice().hasSaid());
    admin.says("LOBBY", "Still here");
    follower.hear(message -> message.getChat().getLinesCount() > 0);
    assertThat(lost).isDone();
  }

  @Test
  void aBanHoldsThoughItsNodeLeavesBeforeAnyoneHearsOfIt() throws Exception {
    var admin = owner.admin();
    var banned = far.guest("Ben");
    var follower = far.stranger();
    follower.does("lobby {follow {}}");
    // Its second digest follows the look at the database that it takes as it starts.
    until(() -> owner.nats.letters().stream().filter(Letter::hasDigest).count() >= 2);
    far.nats.lose(envelope -> envelope.getSender() == owner.node.number());
    admin.says("LOBBY", "Last words");
    admin.does("admin {ban {player: %s}}", banned);
    assertThat(banned.tries("ping {}")).isEqualTo("done");
    owner.node.close();

    assertThat(banned.ending().getCode()).isEqualTo("banned");
    follower.hear(message -> message.getChat().getLinesCount() > 0);
  }

  @Test
  void aSeekerWhoseMatchIsLostSeeksAgain() throws Exception {
    var lost = far.nats.loseNext(letter -> parsed(letter.getSend()).hasMatched());
    owner.guest("").does("lobby {seek {pool: 'Calm'}}");
    var seeker = far.client();
    var seated =
        cluster.threads.submit(() -> seeker.quickMatch(Seek.newBuilder().setPool("Calm").build()));
    lost.join();

    owner.guest("").does("lobby {seek {pool: 'Calm'}}");
    assertThat(seated.get().getBattle())
        .isNotEqualTo(parsed(lost.join().getSend()).getMatched().getBattle());
  }

  private static boolean endsPhase(ServerMessage message) {
    return message.getDiff().getChanges().hasPhase();
  }

  private static ServerMessage parsed(ByteString message) {
    return Rows.parse(ServerMessage.parser(), message.toByteArray());
  }
}
