package hexfleet.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hexfleet.bots.Bot;
import hexfleet.bots.Simulation;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.host.content.Library;
import hexfleet.host.net.Server;
import hexfleet.host.net.Settings;
import hexfleet.host.store.Store;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.Seated;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.state.Sheet;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  @TempDir Path folder;

  private record Run(int status, String out, String err) {
    JsonNode json() throws IOException {
      assertThat(status).as(err).isZero();
      return new ObjectMapper().readTree(out);
    }
  }

  /** FOLDER stands for a folder of the test's own, which is also the data folder. */
  private Run run(String line) {
    var out = new StringWriter();
    var err = new StringWriter();
    var words =
        (line.matches("(serve|ships|scenarios|simulate).*") ? line + " --data FOLDER" : line)
            .split(" ", -1);
    var args =
        Stream.of(words)
            .filter(word -> !word.isEmpty())
            .map(word -> word.replace("FOLDER", folder.toString()))
            .toArray(String[]::new);
    return new Run(
        Hexfleet.run(new PrintWriter(out), new PrintWriter(err, true), Map.of(), args),
        out.toString(),
        err.toString());
  }

  @Test
  void shipsAndScenariosAreListed() throws IOException {
    var gothic = run("ships --json").json().get(0);

    assertThat(Stream.of("id", "name", "hp", "points").map(key -> gothic.get(key).asText()))
        .containsExactly("gothic-cruiser", "Gothic cruiser", "8", "240");
    assertThat(run("scenarios --json").json().findValuesAsText("id"))
        .hasSizeGreaterThanOrEqualTo(8)
        .contains("line-of-battle");
    assertThat(run("ships").out()).containsPattern("ork-kroozer +Ork Kroozer +cruiser +6 +110");
    assertThat(run("scenarios").out()).containsPattern("patrol +Patrol +2 +8");
  }

  // Any change to the rules, the bot or the scenario changes this digest. A change of JVM must not.
  @Test
  void aSeedGivesTheSameBattlesOnEveryJvm() throws IOException {
    var series = run("simulate slingshot --battles 20 --seed 7 --bots cadet --json").json();

    assertThat(series.get("digest").asText())
        .isEqualTo("d732d1fe9fba10767758f9acee0c916f41c6fb89e44a6e99f793ed3a92910442");
    assertThat(
            series.at("/wins/0").asInt()
                + series.at("/wins/1").asInt()
                + series.get("draws").asInt())
        .isEqualTo(20);
    assertThat(series.get("medianRounds").asDouble()).isBetween(1.0, 12.0);
    assertThat(series.get("atLimit").asInt()).isBetween(0, 20);
    assertThat(run("simulate slingshot --battles 20 --seed 8 --json").json().get("digest"))
        .isNotEqualTo(series.get("digest"));
  }

  @Test
  void swappedBotsAreCountedApartFromTheirSides() throws IOException {
    Files.writeString(
        folder.resolve("rout.yaml"),
        """
        name: Rout
        sides:
          - {name: Big, ships: [{ship: hades-heavy-cruiser, name: A, at: [14, 14], heading: 0}]}
          - {name: Small, ships: [{ship: ork-asteroid, name: B, at: [18, 14]}]}
        """);
    var series =
        run("simulate FOLDER/rout.yaml --bots admiral,cadet --swap --battles 5 --json").json();

    assertThat(series.get("wins").toString()).isEqualTo("[5,0]");
    assertThat(series.get("entrants").findValuesAsText("name")).containsExactly("admiral", "cadet");
    assertThat(series.get("entrants").findValuesAsText("won")).containsExactly("3", "2");
    // Wilson's interval for 3 of 5, and an asteroid's 18 boxes in each of those three battles.
    assertThat(series.at("/entrants/0/low").asDouble()).isCloseTo(0.2307, within(0.0001));
    assertThat(series.at("/entrants/0/high").asDouble()).isCloseTo(0.8824, within(0.0001));
    assertThat(series.at("/entrants/0/damage/beam/hull").asDouble()).isEqualTo(3 * 18 / 5.0);
  }

  @Test
  void everyFleetMeetsEveryOtherFromBothEnds() throws IOException {
    Files.writeString(
        folder.resolve("a.yaml"), "{name: Big, ships: [{ship: hades-heavy-cruiser, count: 3}]}");
    Files.writeString(
        folder.resolve("b.yaml"), "{name: Middling, ships: [{ship: chaos-escort, count: 2}]}");
    Files.writeString(
        folder.resolve("c.yaml"), "{name: Small, ships: [{design: {name: Hulk, hull: escort}}]}");
    var line = "simulate duel --battles 2 --fleets FOLDER/a.yaml FOLDER/b.yaml,FOLDER/c.yaml";
    var series = run(line + " --json").json();

    assertThat(series.get("wins").toString()).isEqualTo("[3,3]");
    assertThat(series.get("entrants").findValues("beat").toString())
        .isEqualTo("[[0,2,2], [0,0,2], [0,0,0]]");
    assertThat(series.at("/entrants/2/damage")).isEmpty();
    assertThat(run(line).out()).containsPattern("Middling +2 +50.0% +15.0% to 85.0%");
    assertThat(run(line).err()).isEmpty();
  }

  @Test
  void theCadetBeatsAFleetThatOnlyFliesStraight() {
    var scenario = Library.stock().scenarios().get("ghosts-and-scrap");
    Bot idle = (view, seat) -> Sheet.EMPTY;
    for (int side = 0; side < 2; side++) {
      var bots =
          side == 0 ? List.of(Bot.STOCK.get("cadet"), idle) : List.of(idle, Bot.STOCK.get("cadet"));
      var winner = OptionalInt.of(side);
      var won =
          IntStream.range(0, 40)
              .mapToObj(number -> KeyedChance.seeded(1, number))
              .filter(
                  chance ->
                      Simulation.play(
                              scenario.begin(List.of(), chance),
                              bots,
                              chance,
                              (sheets, phase) -> {})
                          .result()
                          .winner()
                          .equals(winner));
      assertThat(won.count()).isGreaterThan(30);
    }
  }

  @Test
  void theLogGivesReadoutsAndReportsAndKeepsOutOfTheJson() throws IOException {
    assertThat(run("simulate line-of-battle --log").out())
        .containsPattern(
            "\\[R\\d P\\d] \\[FIRE] \\w+ [\\w ]+ > \\w+ \\[DICE[ 1-6]+] \\[HITS \\d+]\\RGunnery: ")
        .containsPattern("\\[FLEET HP] \\[YOU \\d+/20] \\[ENEMY \\d+/12]");
    var both = run("simulate line-of-battle --log --json");
    assertThat(both.json().has("wins")).isTrue();
    assertThat(both.err()).contains("[FIRE]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      battery-1 --range 6                                   | 0.5      | 0.666667 | 0
      battery-1 --range 7                                   | 0        | 0        | 0
      battery-4 --range 24 --screens 2 --shields 1          | 0.333333 | 0        | 0.333333
      beam --range 3 --accuracy 10                          | 0.6      | 3.6      | 0
      beam --range 3 --strength 2 --shields 1               | 0.75     | 1.5      | 4.5
      macro --range 3 --armour 6 --cover --holofield        | 0.046667 | 0.28     | 0
      macro --range 3 --armour 16                           | 0        | 0        | 0
      railgun-heavy --range 32 --fire-control 10 --armour 5 | 0.05     | 1.5      | 0
      railgun-light --range 1 --targeting 10 --shields 1    | 0.95     | 0        | 2.85
      gatling --range 3 --speed 4                           | 0.583333 | 2.041667 | 0
      cannon --range 5 --speed 6 --skill 4                  | 0.583333 | 6.125    | 0
      projector --range 1                                   | 1        | 21       | 0
      projector --range 1 --shields 5                       | 1        | 29.016   | 6
      """)
  void oddsAreExact(String line, double hit, double hull, double shield) throws IOException {
    var odds = run("odds " + line + " --json").json();

    assertThat(
            Stream.of("hit", "hull", "shield")
                .mapToDouble(key -> odds.get(key).asDouble())
                .toArray())
        .containsExactly(new double[] {hit, hull, shield}, within(0.0005));
  }

  @Test
  void aDesignGetsItsSheetOrItsErrors() throws IOException {
    Files.writeString(
        folder.resolve("good.yaml"),
        "name: Good\nhull: escort\nshields: 1\nsystems: [{type: hangar}, {type: battery, class: 1}]");
    Files.writeString(
        folder.resolve("bad.yaml"),
        "name: Bad\nhull: escort\nsystems: [{type: battery, class: 4, arcs: [1, 2, 3]}]");

    var good = run("design FOLDER/good.yaml --json").json();
    assertThat(List.of(good.get("mass").asInt(), good.get("points").asInt()))
        .containsExactly(10, 67);
    assertThat(good.get("systems").findValuesAsText("points")).containsExactly("30", "3");
    assertThat(run("design FOLDER/good.yaml").out())
        .contains("Good, escort, 67 points, mass 10 of 24", "DECK PLAN");
    assertThat(run("design FOLDER/bad.yaml"))
        .isEqualTo(
            new Run(
                1,
                "",
                folder.resolve("bad.yaml")
                    + ":3: class 4 takes 1 or 2 arcs, not 3"
                    + System.lineSeparator()));
    assertThat(run("schema ship").json().at("/required").toString())
        .isEqualTo("[\"name\",\"hull\"]");
  }

  @Test
  void designWarnsOfAGunThatCanNeverFire() throws Exception {
    Files.writeString(
        folder.resolve("weak.yaml"),
        """
        name: Weak
        hull: cruiser
        systems:
          - {type: railgun, id: spine, mount: heavy}
          - {type: magazine, su: 1, rounds: {heavy: 5}, feeds: spine}
        """);
    var weak = run("design FOLDER/weak.yaml");
    assertThat(weak.status()).isZero();
    assertThat(weak.out()).contains("Warning: Spine railgun can never fire");
    assertThat(run("design FOLDER/weak.yaml --json").json().get("warnings")).hasSize(1);
    assertThat(run("design lancer-rail-cruiser").out()).doesNotContain("Warning");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      simulate nowhere                     | 1 | There is no scenario or file "nowhere". Choose line-of-battle
      simulate patrol --bots hal           | 1 | There is no bot "hal". Choose cadet, captain or admiral.
      simulate patrol --options no-guns    | 1 | There is no option "no-guns"
      simulate patrol --battles 0          | 1 | --battles is 0, but must be from 1
      simulate duel --fleets FOLDER/a      | 1 | --fleets takes 2 to 32 files.
      simulate duel --fleets FOLDER/a,b    | 1 | there is no such file
      simulate duel --fleets a,b --save c  | 1 | --save cannot be used with --fleets
      simulate three-way-salvage --fleets a,b | 1 | needs a scenario of two sides
      simulate duel --fleets a,b,c --bots cadet,captain | 1 | A round robin takes one bot
      schema planet                        | 1 | Choose ship, fleet or scenario.
      odds sword --range 1                 | 1 | There is no weapon "sword"
      odds beam --range -1                 | 1 | --range is -1
      odds cannon --range 1 --shields 9    | 1 | --shields is 9, but must be from 0 to 5.
      design FOLDER/missing.yaml           | 1 | there is no such file
      design FOLDER                        | 1 | cannot be read
      serve --public-url ftp://example.org | 1 | --public-url must be an http or https address
      verify FOLDER/missing               | 1 | there is no such file
          backup --data FOLDER FOLDER/copy     | 1 | is not a data folder
          odds beam                            | 2 | Missing required option
      simulate patrol --battles many       | 2 | is not an int
      frobnicate                           | 2 | Unmatched argument
      ''                                   | 2 | Missing required subcommand
      """)
  void badInputExitsOneAndBadUsageTwoWithNoStackTrace(String line, int status, String message) {
    var run = run(line);

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).contains(message).doesNotContain("\tat ");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aSavedReplayVerifiesAndAChangedOneSaysWhere() throws IOException {
    var digest = run("simulate hold-the-beacon --battles 3 --json").json().get("digest");
    assertThat(
            run("simulate hold-the-beacon --battles 3 --json --save FOLDER/last.hexreplay")
                .json()
                .get("digest"))
        .isEqualTo(digest);
    assertThat(run("verify FOLDER/last.hexreplay --json").json().get("rolls").asInt())
        .isGreaterThan(100);

    var bytes = Files.readAllBytes(folder.resolve("last.hexreplay"));
    bytes[100] ^= 1;
    Files.write(folder.resolve("last.hexreplay"), bytes);

    var failed = run("verify FOLDER/last.hexreplay");
    assertThat(failed.status()).isOne();
    assertThat(failed.err()).contains("last.hexreplay fails: record 0 does not match its hash.");
  }

  @Test
  void aBackupOfARunningServerHoldsItsBattlesAndFiles() throws Exception {
    var settings = new Settings();
    settings.address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    Files.writeString(
        Files.createDirectories(folder.resolve("live/ships")).resolve("mine.yaml"),
        "{name: Mine, hull: escort}");
    Seated seated;
    String token;
    try (var store = new Store(folder.resolve("live"));
        var server = new Server(settings, Library.stock(), store);
        var client = new BattleClient(URI.create("http://127.0.0.1:" + server.port()))) {
      // Ready would race with the backup.
      client.readyByItself(false);
      seated = client.create(CreateBattle.newBuilder().setScenario("patrol").build());
      token = client.token();
      assertThat(run("backup --data FOLDER/live FOLDER/copy").status()).isZero();
      assertThat(run("backup --data FOLDER/live FOLDER/copy").err()).contains("is not empty");
    }

    try (var store = new Store(folder.resolve("copy"));
        var server = new Server(settings, Library.stock(), store);
        var client = new BattleClient(URI.create("http://127.0.0.1:" + server.port()))) {
      client.signIn(Identity.token(token));
      client.join(JoinBattle.newBuilder().setBattle(seated.getBattle()).build());
      assertThat(client.seat()).isEqualTo(seated);
    }
    assertThat(folder.resolve("copy/ships/mine.yaml")).exists();
  }

  @Test
  void aPortInUseIsNamed() throws IOException {
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      var run = run("serve --port " + taken.getLocalPort());

      assertThat(run.status()).isEqualTo(1);
      assertThat(run.err()).startsWith("Cannot listen on 127.0.0.1 port " + taken.getLocalPort());
    }
  }
}
