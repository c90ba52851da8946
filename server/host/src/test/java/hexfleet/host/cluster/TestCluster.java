package hexfleet.host.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.client.Link;
import hexfleet.host.admin.Moderation;
import hexfleet.host.lobby.Lobby;
import hexfleet.host.net.Insides;
import hexfleet.host.net.Person;
import hexfleet.host.net.Settings;
import hexfleet.host.net.Site;
import hexfleet.host.net.TestServer;
import hexfleet.host.people.Quotas;
import hexfleet.host.store.Chains;
import hexfleet.host.store.Postgres;
import hexfleet.host.store.Rows;
import hexfleet.host.store.Sealed;
import hexfleet.host.store.TestDatabase;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.TableAction;
import hexfleet.protocol.messages.Until;
import hexfleet.protocol.messages.cluster.Envelope;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Real nodes in this JVM, on a database of their own, each behind its own two cables. */
final class TestCluster implements AfterEachCallback {
  static final String NATS = System.getenv("HEXFLEET_TEST_NATS");

  final TestDatabase database = new TestDatabase();
  final ExecutorService threads = Executors.newCachedThreadPool();

  /** For dates. Play time is the database's. */
  volatile Duration dateAhead = Duration.ZERO;

  private final List<Member> members = new ArrayList<>();
  private final List<AutoCloseable> clients = new CopyOnWriteArrayList<>();

  final class Member {
    final Cable nats = new Cable(NATS);
    final Cable postgres = new Cable(database.url());
    Node node;

    Member() throws IOException {
      members.add(this);
    }

    Member start() throws Exception {
      var settings = new Settings();
      settings.quotas = new Quotas(10_000, 10_000, 10_000);
      settings.clock = () -> Instant.now().plus(dateAhead);
      node =
          new Node(
              settings, Site.LIBRARY, Postgres.at(postgres.url()), new NatsUrl(nats.url()), null);
      return this;
    }

    URI address() {
      return URI.create("http://127.0.0.1:" + node.port());
    }

    Lobby lobby() {
      return Insides.lobby(node.server());
    }

    /** As if its process had been stopped, as far as the others can tell. */
    void freeze() {
      nats.freeze();
      postgres.freeze();
    }

    void mend() {
      nats.mend();
      postgres.mend();
    }

    BattleClient client() throws IOException {
      var client = new BattleClient(address(), TestServer.PATIENCE);
      clients.add(client);
      return client;
    }

    BattleClient watch(String battle) throws IOException {
      var client = client();
      client.join(JoinBattle.newBuilder().setBattle(battle).setWatch(true).build());
      return client;
    }

    Person stranger() throws IOException {
      var link = new Link(address());
      clients.add(link);
      return Insides.personOn(link);
    }

    Person guest(String name) throws IOException {
      var guest = stranger();
      guest.does("account {new_guest {name: %s}}", name);
      return guest;
    }

    Person again(Person person) throws IOException {
      var fresh = stranger();
      fresh.does("account {token: %s}", person.welcome.getToken());
      return fresh;
    }

    Person admin() throws Exception {
      var admin = guest("Warden");
      admin.does("account {set_password {password: %s}}", Site.PASSWORD);
      database.postgres().change(db -> Moderation.setAdmin(db, "Warden", true, 1));
      return admin;
    }
  }

  /** Once every node has heard from it. */
  Member add() throws Exception {
    return joined(new Member().start());
  }

  Member joined(Member member) throws Exception {
    for (var other : members) {
      if (other != member && nodes().contains(other.node.number())) {
        until(() -> hasHeard(other, member) && hasHeard(member, other));
      }
    }
    return member;
  }

  /**
   * A blitz battle that the first node owns, with a player on each of the other two, at deployment.
   */
  TestServer.Duel duel(Member owner, Member west, Member east) throws Exception {
    var opener = owner.guest("").opens("scenario: 'calm' settings {clock: BLITZ}");
    var first = west.client();
    first.signIn(Identity.token(opener.welcome.getToken()));
    first.join(JoinBattle.newBuilder().setBattle(opener.battle()).build());
    var second = east.client();
    second.join(
        JoinBattle.newBuilder().setBattle(opener.battle()).setInvite(opener.invite()).build());
    first.await(state -> !state.getMustering());
    second.await(state -> !state.getMustering());
    return new TestServer.Duel(first, second, opener.battle());
  }

  /** Both give a sheet, and see the next phase. */
  void playPhase(TestServer.Duel duel) throws Exception {
    int before = moment(duel.first().state());
    var other = threads.submit(() -> playOn(duel.second(), before));
    playOn(duel.first(), before);
    assertThat(other.get()).isEqualTo(moment(duel.first().state()));
  }

  static int moment(BattleState state) {
    return state.getRound() * 100 + state.getPhase();
  }

  /** Ends the battle, and checks its chain of records and its dice. */
  void finish(TestServer.Duel duel) throws Exception {
    duel.first().act(TableAction.newBuilder().setResign(Nothing.getDefaultInstance()).build());
    duel.first().await(BattleState::hasResult);
    duel.second().await(BattleState::hasResult);
    try (var db = database.postgres().open()) {
      assertThat(Sealed.open(Chains.of(db, duel.id()))).isNotEmpty();
    }
    assertThat(duel.first().diceCheckOut()).isTrue();
  }

  List<Integer> nodes() {
    return numbers("SELECT id FROM nodes ORDER BY id").stream().map(Long::intValue).toList();
  }

  /** 0 for none. */
  int ownerOf(String battle) {
    return (int) number("SELECT COALESCE(max(node), 0) FROM owners WHERE battle = ?", battle);
  }

  long playTime() {
    return number("SELECT millis FROM play_time");
  }

  void passPlayTime(Duration time) {
    var unused =
        number("UPDATE play_time SET millis = millis + ? RETURNING millis", time.toMillis());
  }

  long number(String query, Object... values) {
    return numbers(query, values).get(0);
  }

  List<Long> numbers(String query, Object... values) {
    try (var db = database.postgres().open()) {
      return db.select(query, values).mapTo(Long.class).list();
    }
  }

  /** For what sends no word when it happens, such as a row's change. */
  static void until(Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + TestServer.PATIENCE.toNanos();
    while (!condition.call()) {
      assertThat(System.nanoTime()).as("It has not happened").isLessThan(end);
      Thread.sleep(50);
    }
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    for (var client : clients) {
      client.close();
    }
    threads.shutdownNow();
    for (var member : members) {
      member.mend();
      if (member.node != null) {
        member.node.close();
      }
      member.nats.close();
      member.postgres.close();
    }
    database.close();
  }

  private static int playOn(BattleClient client, int before) throws IOException {
    if (client.isSheetDue()) {
      client.commit(Until.UNTIL_NEXT_PHASE, List.of());
    }
    return moment(client.await(state -> moment(state) > before));
  }

  private static boolean hasHeard(Member listener, Member speaker) {
    return listener.nats.payloads.stream()
        .anyMatch(
            payload -> Rows.parse(Envelope.parser(), payload).getSender() == speaker.node.number());
  }
}
