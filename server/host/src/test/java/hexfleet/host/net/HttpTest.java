package hexfleet.host.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.BattleClient;
import hexfleet.host.Stock;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.TableAction;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a host sees over HTTP: headers, a sub-path, and metrics. */
class HttpTest {
  @RegisterExtension
  final TestServer server =
      new TestServer(Stock.LIBRARY, URI.create("https://example.org/games/fleet/"));

  @Test
  void everyAnswerHasTheSecurityHeaders() throws Exception {
    var duel = server.duel();
    duel.first().act(TableAction.newBuilder().setResign(Nothing.getDefaultInstance()).build());
    duel.second().await(state -> state.hasResult());
    var statuses =
        Map.ofEntries(
            Map.entry("/", 200),
            Map.entry("/healthz", 200),
            Map.entry("/replays/" + duel.id(), 200),
            Map.entry("/games/fleet", 301),
            Map.entry("/ws", 400),
            Map.entry("/replays/none", 404),
            Map.entry("/missing.js", 404));

    for (var path : statuses.keySet()) {
      var response = server.get(path);
      var headers = response.headers();
      assertThat(response.statusCode()).as(path).isEqualTo(statuses.get(path));
      assertThat(headers.allValues("x-content-type-options")).containsExactly("nosniff");
      assertThat(headers.allValues("referrer-policy")).containsExactly("no-referrer");
      assertThat(headers.map()).doesNotContainKeys("set-cookie", "access-control-allow-origin");
      assertThat(headers.firstValue("content-security-policy").orElseThrow().split("; "))
          .contains("default-src 'self'", "base-uri 'none'", "frame-ancestors 'none'")
          .noneMatch(rule -> rule.startsWith("script-src") || rule.startsWith("connect-src"));
    }
  }

  @Test
  void thePrefixMayBeLeftOnOrTakenOff() throws Exception {
    assertThat(server.get("/games/fleet/").body()).isEqualTo(server.get("/").body());
    assertThat(server.get("/games/fleet/healthz").statusCode()).isEqualTo(200);
    assertThat(server.get("/games/healthz").statusCode()).isEqualTo(404);
    assertThat(server.get("/games/fleet").headers().allValues("location"))
        .containsExactly("/games/fleet/");
    try (var client = new BattleClient(server.address().resolve("/games/fleet/"))) {
      assertThat(client.catalogue().getPublicUrl()).isEqualTo("https://example.org/games/fleet/");
    }
  }

  @Test
  void metricsAreOnlyOnTheirOwnPortAndNothingElseIs() throws Exception {
    var metrics = server.serveMetrics();

    assertThat(server.get(metrics.toString()).statusCode()).isEqualTo(200);
    assertThat(server.get("/metrics").statusCode()).isEqualTo(404);
    assertThat(server.get("/games/fleet/metrics").statusCode()).isEqualTo(404);
    for (var path : new String[] {"/", "/ws", "/healthz"}) {
      assertThat(server.get(metrics.resolve(path).toString()).statusCode()).isEqualTo(404);
    }
  }

  @Test
  void metricsCountWhatIsThereAndNameNobody() throws Exception {
    var metrics = server.serveMetrics();
    assertThat(scrape(metrics)).contains("hexfleet_connections 0.0\n");
    var duel = server.duel();
    var owner = server.client();
    owner.create(CreateBattle.newBuilder().setScenario("patrol").build());
    server.watch(duel.id());
    server.watch(owner.seat().getBattle());

    assertThat(scrape(metrics))
        .contains(
            "hexfleet_connections 5.0\n",
            "hexfleet_players_online 3.0\n",
            "hexfleet_tables_waiting 1.0\n",
            "hexfleet_battles_playing 1.0\n",
            "hexfleet_storage_stalled 0.0\n")
        .doesNotContain(
            duel.id(),
            owner.token(),
            owner.welcome().orElseThrow().getYou().getName(),
            "127.0.0.1");
  }

  private String scrape(URI metrics) throws IOException, InterruptedException {
    return new String(server.get(metrics.toString()).body(), UTF_8);
  }
}
