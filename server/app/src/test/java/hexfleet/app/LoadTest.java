package hexfleet.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hexfleet.app.load.Relay;
import hexfleet.host.content.Library;
import hexfleet.host.net.Server;
import hexfleet.host.net.Settings;
import hexfleet.host.people.Quotas;
import hexfleet.host.store.Store;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.Listing;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

@Timeout(180)
class LoadTest {
  private static final Quotas AMPLE = new Quotas(1_000, 1_000, 1_000);

  @TempDir Path folder;
  private Store store;
  private Server server;

  private record Run(int status, String out, String err) {
    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(out);
    }
  }

  @AfterEach
  void stop() throws IOException {
    if (server != null) {
      server.close();
      store.close();
    }
  }

  private int serve(Quotas quotas) throws IOException {
    var settings = new Settings();
    settings.address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    settings.quotas = quotas;
    store = new Store(folder);
    server = new Server(settings, Library.stock(), store);
    return server.port();
  }

  private static Run load(int port, String options) {
    var out = new StringWriter();
    var err = new StringWriter();
    var args = ("load http://127.0.0.1:" + port + " " + options).split(" ");
    int status = Hexfleet.run(new PrintWriter(out), new PrintWriter(err, true), Map.of(), args);
    return new Run(status, out.toString(), err.toString());
  }

  private List<Listing> storedBattles() throws IOException {
    var listings = new ArrayList<Listing>();
    for (var row :
        store
            .query(db -> db.select("SELECT listing FROM battles").mapTo(byte[].class).list())
            .join()) {
      listings.add(Listing.parseFrom(row));
    }
    return listings;
  }

  private void assertNothingIsLeftLive() throws IOException {
    assertThat(storedBattles())
        .extracting(Listing::getStage)
        .isNotEmpty()
        .isSubsetOf(Listing.Stage.OVER, Listing.Stage.CLOSED);
  }

  @Test
  void everyPhaseThatFallsDueIsPlayedInBattlesThatAreFoughtOutAndReplaced() throws IOException {
    var run = load(serve(AMPLE), "--battles 2 --rate 25 --warm-up 0 --duration 4 --json");

    assertThat(run.status).as(run.out + run.err).isZero();
    var json = run.json();
    assertThat(json.get("phases").asInt()).isEqualTo(2 * 25 * 4);
    assertThat(json.get("diffs").asInt()).isGreaterThanOrEqualTo(4 * 2 * 25 * 4);
    assertThat(json.get("faults")).isEmpty();
    assertThat(json.at("/sheetToDiff/p99").asDouble())
        .isPositive()
        .isLessThanOrEqualTo(json.at("/dueToDiff/p99").asDouble());
    // The round limit ends a battle within 91 phases.
    assertThat(storedBattles())
        .filteredOn(battle -> battle.getResult().getReason() != BattleResult.Reason.RESIGNATION)
        .hasSize(json.get("finishedBattles").asInt())
        .hasSizeGreaterThanOrEqualTo(2)
        .allMatch(battle -> battle.getRound() > 2)
        .allMatch(
            battle ->
                battle.getFleets().getSidesList().stream()
                    .anyMatch(side -> side.getHp() < side.getFullHp()));
    assertNothingIsLeftLive();
  }

  @Test
  void itSeatsEverySideOfAScenario() throws IOException {
    var run =
        load(
            serve(AMPLE),
            "--battles 1 --rate 10 --warm-up 0 --duration 1 --scenario three-way-salvage");

    assertThat(run.status).as(run.out + run.err).isZero();
    assertThat(run.out)
        .contains("10 phases measured", "Due to diff", "Nothing was dropped or refused.");
    assertNothingIsLeftLive();
  }

  @ParameterizedTest
  @CsvSource({"LOSE, a diff came out of its turn", "HANG_UP, a connection was dropped"})
  void aLostDiffOrConnectionFailsTheRunAndItsBattleIsStillEnded(Relay.Mishap mishap, String fault)
      throws IOException {
    try (var relay = new Relay(serve(AMPLE), mishap)) {
      var run = load(relay.port(), "--battles 1 --rate 10 --warm-up 0 --duration 1 --json");

      assertThat(run.status).isOne();
      assertThat(run.json().get("faults")).hasToString("{\"" + fault + "\":1}");
      assertThat(run.json().get("phases").asInt()).isEqualTo(10);
      assertNothingIsLeftLive();
    }
  }

  @Test
  void aStallIsChargedToEveryPhaseThatItHoldsUp() throws IOException {
    try (var relay = new Relay(serve(AMPLE), Relay.Mishap.STALL)) {
      var run = load(relay.port(), "--battles 1 --rate 10 --warm-up 0 --duration 1 --json");

      // It begins by the third phase and outlasts the measured second, so most wait over a second.
      assertThat(run.status).as(run.out + run.err).isZero();
      assertThat(run.json().at("/dueToDiff/p50").asDouble())
          .isGreaterThan(Relay.STALL_MILLIS - 1_000);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "6, 100, 100, hung up on a new connection",
    "100, 2, 100, limit of new battles",
    "100, 100, 3, limit of new guests"
  })
  void aLimitOfTheServerStopsItWithOneLineThatNamesTheFlags(
      int connections, int battles, int guests, String cause) throws IOException {
    var run = load(serve(new Quotas(connections, battles, guests)), "--battles 3");

    assertThat(run.status).isOne();
    assertThat(run.out).isEmpty();
    assertThat(run.err.lines().filter(line -> !line.contains("faults so far")))
        .singleElement()
        .asString()
        .contains(cause, "--max-connections-per-address", "--max-new-battles-per-hour")
        .contains("--max-new-guests-per-hour");
    assertNothingIsLeftLive();
  }

  @Test
  void anUnknownScenarioIsNamedByTheServer() throws IOException {
    var run = load(serve(AMPLE), "--scenario picnic");

    assertThat(run.status).isOne();
    assertThat(run.err).contains("no-such-scenario", "line-of-battle");
  }

  // The rest only read options, and never connect.
  private static LoadOptions options(String line) {
    return CommandLine.populateCommand(new LoadOptions(), line.split(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://example.org/fleet/",
        "http://192.0.2.1:8080",
        "http://0.0.0.0:8080",
        "http://[2001:db8::1]",
        "http://localhost.example.org",
        "http://127.0.0.1.example.org",
        "http://127.0.0.1@example.org"
      })
  void anAddressThatIsNotLoopbackNeedsItsOwnersWord(String url) throws BadInput {
    assertThatThrownBy(() -> options(url).plan()).hasMessageContaining("add --my-server");
    assertThat(options(url + " --my-server").plan().server().toString()).startsWith(url);
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://127.0.0.1:8080", "http://localhost", "http://[::1]:8080"})
  void aLoopbackAddressNeedsNone(String url) throws BadInput {
    assertThat(options(url).plan().server()).hasToString(url + "/");
  }

  @ParameterizedTest
  @CsvSource({"--battles 0", "--rate 0", "--rate NaN", "--spectators -1", "--duration 0"})
  void anOptionOutOfRangeIsNamed(String option) {
    assertThatThrownBy(() -> options("http://localhost " + option).plan())
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith(option.replaceFirst(" .*", " is "));
  }
}
