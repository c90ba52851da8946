package hexfleet.host.cluster;

import static hexfleet.host.cluster.TestCluster.until;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.host.net.TestServer;
import hexfleet.host.store.NeedsServices;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.cluster.Letter;
import hexfleet.rules.state.Audience;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Battles whose people are on different nodes. */
@NeedsServices
class RoutingTest {
  @RegisterExtension final TestCluster cluster = new TestCluster();

  @Test
  void aDiffCrossesOnceForEachAudienceAndNodeAndNoSecretOfAnAccountDoes() throws Exception {
    var a = cluster.add();
    var b = cluster.add();
    var c = cluster.add();
    var duel = cluster.duel(a, b, a);
    var crowd =
        List.of(b.watch(duel.id()), b.watch(duel.id()), b.watch(duel.id()), a.watch(duel.id()));
    var registered = b.guest("Ada");
    registered.does("account {set_password {password: %s}}", Site.PASSWORD);
    registered.joins(duel.id()).says("SPECTATORS", "Good luck");
    cluster.playPhase(duel);
    cluster.playPhase(duel);

    for (var spectator : crowd) {
      assertThat(TestServer.latest(spectator)).isEqualTo(registered.state());
    }
    var crossed =
        b.nats.letters().stream().filter(Letter::hasPublish).map(Letter::getPublish).toList();
    assertThat(crossed).doesNotHaveDuplicates();
    assertThat(crossed.stream().map(diff -> diff.getFeed().getAudience()))
        .containsOnly(0, Audience.PUBLIC.index());
    assertThat(c.nats.letters()).noneMatch(Letter::hasPublish);
    String traffic =
        Stream.of(a, b, c)
            .flatMap(member -> member.nats.payloads.stream())
            .map(payload -> new String(payload, ISO_8859_1))
            .collect(Collectors.joining());
    assertThat(traffic)
        .contains("Good luck")
        .doesNotContain(registered.welcome.getToken(), duel.first().token(), "argon2", "127.0.0.1");
    assertThat(cluster.numbers("SELECT DISTINCT epoch FROM battle_records"))
        .containsExactly((long) a.node.number());
    cluster.finish(duel);
  }

  @Test
  void aRefusedJoinLeavesTheConnectionFreeAndRequestsMayFollowAJoinAtOnce() throws Exception {
    var a = cluster.add();
    var b = cluster.add();
    var owner = a.guest("").opens("scenario: 'calm'");
    var other = b.guest("");

    assertThat(other.tries("join {battle: 'nowhere'}")).isEqualTo("no-such-battle");
    var refused = other.start("join {battle: %s invite: 'wrong'}", owner.battle());
    var early = other.start("say {channel: TABLE text: 'Hello'}");
    assertThat(Person.outcome(refused.get())).isEqualTo("bad-invite");
    assertThat(Person.outcome(early.get())).isEqualTo("not-joined");
    var unused = other.start("join {battle: %s invite: %s}", owner.battle(), owner.invite());
    var lines =
        IntStream.range(0, 6)
            .mapToObj(n -> other.start("say {channel: TABLE text: %s}", "" + n))
            .toList();

    assertThat(lines).allMatch(answer -> answer.get().hasDone());
    assertThat(owner.chat()).containsExactly("0", "1", "2", "3", "4", "5");
    assertThat(cluster.numbers("SELECT node FROM owners")).hasSize(1);
    other.hangUp();
    owner.await(state -> !state.getSeats().getSeats(1).getConnected());
  }

  @Test
  void aClosedTableSaysSoThoughAnotherNodeIsGivenItToLoad() throws Exception {
    var busy = cluster.add();
    var idle = cluster.add();
    var closed = busy.guest("").opens("scenario: 'calm'");
    var unused = closed.ask("table {leave {}}");
    until(() -> cluster.ownerOf(closed.battle()) == 0);
    for (int count = 0; count < 5; count++) {
      busy.guest("").opens("scenario: 'calm'");
    }

    assertThat(busy.stranger().tries("join {battle: %s}", closed.battle()))
        .isEqualTo("table-closed");
    assertThat(idle.nats.letters()).filteredOn(Letter::hasJoin).hasSize(1);
  }

  @Test
  void aSeatMovesToAWindowOnAnotherNode() throws Exception {
    var a = cluster.add();
    var b = cluster.add();
    var first = a.guest("").opens("scenario: 'calm'");
    var second = b.again(first).joins(first.battle());
    assertThat(first.ending().getCode()).isEqualTo("seat-moved");

    a.again(first).joins(first.battle());
    assertThat(second.ending().getCode()).isEqualTo("seat-moved");
  }

  @Test
  void aMessageLargerThanNatsTakesGoesInParts() throws Exception {
    var a = cluster.new Member();
    a.nats.maxPayload = 400;
    a.start();
    var b = cluster.add();
    var duel = cluster.duel(a, b, b);
    cluster.playPhase(duel);

    assertThat(duel.first().state().getSerializedSize()).isGreaterThan(400);
    assertThat(b.nats.payloads).allMatch(payload -> payload.length <= 400);

    var lost = new AtomicBoolean();
    b.nats.lose(envelope -> envelope.getContinues() && lost.compareAndSet(false, true));
    assertThat(b.watch(duel.id()).state().getShipsCount()).isEqualTo(4);
    assertThat(lost).isTrue();
  }

  @Test
  void aBattleThatLeavesMemoryIsFreedAndOneNodeWakesItForItsDeadline() throws Exception {
    var a = cluster.add();
    var b = cluster.add();
    var owner = a.guest("").opens("scenario: 'calm'");
    owner.hangUp();
    until(
        () -> {
          cluster.dateAhead = cluster.dateAhead.plusMinutes(3);
          a.lobby().unloadIdle();
          return cluster.ownerOf(owner.battle()) == 0;
        });
    var back = b.again(owner).joins(owner.battle());
    assertThat(cluster.ownerOf(owner.battle())).isEqualTo(b.node.number());
    assertThat(a.lobby().battlesInMemory()).isZero();

    back.hangUp();
    b.node.close();
    cluster.passPlayTime(Duration.ofHours(25));
    until(() -> cluster.number("SELECT stage FROM battles") == Listing.Stage.CLOSED_VALUE);
    until(() -> cluster.ownerOf(owner.battle()) == 0);
  }

  @Test
  void ofManyWhoAskForAnUnownedBattleAtOnceAllComeToOneRoom() throws Exception {
    var first = cluster.add();
    var battles = new ArrayList<String>();
    for (int count = 0; count < 10; count++) {
      battles.add(first.guest("").opens("scenario: 'calm'").battle());
    }
    var members = List.of(cluster.add(), cluster.add(), cluster.add());
    first.node.close();

    for (String battle : battles) {
      var crowd = new ArrayList<Person>();
      for (var member : members) {
        crowd.add(member.stranger());
      }
      var joins = crowd.stream().map(person -> person.start("join {battle: %s}", battle)).toList();
      assertThat(joins).allMatch(answer -> answer.get().hasSnapshot());
      assertThat(crowd).allMatch(person -> person.state().getSpectators() == 3);
      assertThat(members).filteredOn(member -> member.lobby().isInMemory(battle)).hasSize(1);
    }
  }
}
