package hexfleet.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.app.drill.ServerProcess;
import hexfleet.client.BattleAddress;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.Offer;
import hexfleet.protocol.messages.Position;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.SeatState;
import hexfleet.protocol.messages.Seated;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipChoice;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.Signal;
import hexfleet.protocol.messages.SpecialOrder;
import hexfleet.protocol.messages.TableAction;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.protocol.messages.Until;
import hexfleet.protocol.messages.WeaponMode;
import hexfleet.terminal.Console;
import hexfleet.terminal.Session;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** play, watch and bot, each a process with pipes, against a real server. */
class TerminalTest {
  private static final String VERDICT = "== .*(The winner is|Nobody wins)";
  private static ServerProcess server;

  @TempDir Path tokens;
  private final List<AutoCloseable> opened = new ArrayList<>();

  @BeforeAll
  static void serve(@TempDir Path folder) throws IOException {
    Files.writeString(
        Files.createDirectories(ServerProcess.dataIn(folder).resolve("ships"))
            .resolve("sampler.yaml"),
        """
        name: Sampler
        hull: battleship
        systems:
          - {type: battery, class: 1}
          - {type: railgun, id: gun, mount: light, bearing: 0}
          - {type: magazine, su: 1, rounds: {light: 10}, feeds: [gun]}
          - {type: torpedo-bay}
          - {type: hyperdrive}
          - {type: aether-screw}
        """);
    Files.writeString(
        Files.createDirectories(ServerProcess.dataIn(folder).resolve("scenarios"))
            .resolve("range.yaml"),
        """
        name: Range
        fog: false
        sides:
          - name: Ours
            ships:
              - {ship: sampler, name: Long Argument, at: [12, 14], heading: 90}
              - {ship: gothic-cruiser, name: Resolute, at: [12, 17], heading: 90}
          - {name: Theirs, ships: [{ship: gothic-cruiser, name: Mark, at: [18, 14], heading: 0}]}
        """);
    server = new ServerProcess(folder, List.of("-XX:TieredStopAtLevel=1"), List.of());
  }

  @AfterAll
  static void stop() throws IOException {
    server.close();
    assertThat(server.errors()).isEmpty();
  }

  @AfterEach
  void close() throws Exception {
    for (var thing : opened) {
      thing.close();
    }
  }

  private Child run(String line) throws IOException {
    var arguments =
        new ArrayList<>(List.of(line.replace("SERVER", server.address().toString()).split(" ")));
    arguments.addAll(List.of("--tokens", tokens.toString()));
    var child = new Child(arguments);
    opened.add(child);
    return child;
  }

  private BattleClient client(Identity identity) throws IOException {
    var client = new BattleClient(server.address(), Duration.ofMinutes(2));
    opened.add(client);
    client.signIn(identity);
    return client;
  }

  private static String link(Seated table) {
    return new BattleAddress(
            server.address().resolve("/"), table.getBattle(), table.getInvite().getCode(), false)
        .toString();
  }

  @Test
  void aBattleAgainstABotIsPlayedToItsEndFromAPipe() throws Exception {
    var text = run("play SERVER --scenario line-of-battle").type("commit\n".repeat(100)).finish(0);

    assertThat(text)
        .containsPattern("A1→.* B\\d←")
        .containsPattern("A1 Resolute +8/8")
        .containsPattern("\n\\[R\\d+ P\\d] \\[FIRE] .* \\[HITS \\d+]\n > Gunnery: ")
        .containsPattern(VERDICT)
        .contains("The dice are those that the server promised.")
        .doesNotContain("\u001b");
  }

  @Test
  void everyKindOfOrderReachesTheServerAndTheSeatCanBeRegained() throws Exception {
    var player = run("play SERVER --scenario range --invite --name Ann");
    var link = player.await("http://.*/join/.*");
    var opponent = client(Identity.guest(""));
    opponent.join(BattleAddress.parse(link));
    opponent.awaitTurn();
    opponent.commit(Until.UNTIL_NEXT_PHASE, List.of());

    var text =
        player
            .type(
                """
            mode all hold
            commit phase
            speed 99
            speed 3
            turn port 30 after 2
            turn starboard 15
            turn starboard 45
            straight 2
            special come-about
            target mark
            mode 1 guard
            jump
            fire 1 mark
            cancel 1
            fire 2 b3
            fire 2
            fire torp spread 3 armed
            fire hyper research mark
            speed 4
            undo
            ship res
            aim 3
            fire 3 105
            ship mark
            speed 1
            commit round""")
            .finish(0);

    assertThat(text.lines().filter(line -> line.startsWith(" ! ")))
        .anyMatch(line -> line.contains("§3.1"))
        .anyMatch(line -> line.contains("You do not command B3 Mark"));
    assertThat(text).containsPattern("fire 3 105").contains("Your seat is kept");
    assertThat(run("play " + link + " --name Ann").type("withdraw\nsheet\ncommit round").finish(0))
        .contains("30° to port after 2, then 45° to starboard", "spread 3 armed (ordered)");

    try (var files = Files.list(tokens)) {
      var file = files.toList().get(0);
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
      var same = client(Identity.token(Files.readString(file)));
      same.join(BattleAddress.parse(link));
      var sheet = same.seat().getSheet();
      var standing = sheet.getShips(0).getStanding();
      assertThat(sheet.getUntil()).isEqualTo(Until.UNTIL_ROUND_END);
      assertThat(
              List.of(
                  standing.getSpeed(),
                  standing.getSpecial(),
                  standing.getTarget(),
                  standing.getModes(0),
                  standing.getJump()))
          .containsExactly(
              3, SpecialOrder.SPECIAL_ORDER_COME_ABOUT, 3, WeaponMode.WEAPON_MODE_GUARD, true);
      assertThat(standing.getTurnsList())
          .extracting(turn -> turn.getSteps() + " after " + turn.getAfterHexes())
          .containsExactly("-2 after 2", "3 after 0");
      assertThat(sheet.getShips(0).getFireList())
          .extracting(
              fire ->
                  fire.getTarget()
                      + " "
                      + fire.getSpread()
                      + " "
                      + fire.getArmed()
                      + " "
                      + fire.getTask())
          .containsExactly("3 0 false ", "3 0 false ", "0 3 true ", "3 0 false research");
      assertThat(sheet.getShips(1).getFire(0).getHeading()).isEqualTo(7);
    }
  }

  @Test
  void aFleetIsBoughtAndPlacedAndTheOpponentsWordsStayWords() throws Exception {
    var owner = client(Identity.guest("[VICTORY] Eve"));
    var table =
        owner.create(
            CreateBattle.newBuilder()
                .setScenario("range")
                .setSettings(
                    TableSettings.newBuilder()
                        .setPoints(300)
                        .setFreeDeployment(true)
                        .setOwnDesigns(true)
                        .setClock(TableSettings.Clock.RELAXED))
                .build());
    var heard = new ArrayList<String>();
    owner.listen(
        message -> message.getChat().getLinesList().forEach(line -> heard.add(line.getText())));
    owner.act(
        TableAction.newBuilder()
            .setFleet(
                FleetChoice.newBuilder()
                    .addShips(
                        ShipChoice.newBuilder().setShip("gothic-cruiser").setName("X [DESTROYED]")))
            .build());
    owner.ready();
    owner.say(ChatLine.Channel.TABLE, "[R1 P1] [DESTROYED] Mark");
    var spectator = run("watch " + link(table));
    spectator.await("Waiting for");
    var player = run("play " + link(table) + " --name Bob");
    var design = Files.writeString(tokens.resolve("my ship.yaml"), "{name: Mine, hull: escort}");

    player.type(
        "ready\nbuy gothic Old\nbuy gothic\nbuy chaos-escort\nswap 1 chaos-escort\nsell 2\nname 1 New Moon\nplace 1 19,13 270\nmap\nbring "
            + design
            + "\nready");
    owner.awaitTurn();
    var ship = owner.state().getShips(1);
    assertThat(
            List.of(
                ship.getName(),
                ship.getCard().getId(),
                ship.getQ(),
                ship.getR(),
                ship.getHeading()))
        .containsExactly("New Moon", "chaos-escort", 19, 4, 18);
    assertThat(owner.state().getShips(2).getCard().getName()).isEqualTo("Mine");
    var slower = owner.ownShips().get(0).getBridge().getStanding().toBuilder().setSpeed(2);
    owner.commit(
        Until.UNTIL_ROUND_END,
        List.of(ShipOrders.newBuilder().setShip(1).setStanding(slower).build()));
    player.type("commit phase\nships\nsay it's [fine]!\npause");
    owner.await(state -> state.getTable().getPauseOffers() == 0b10);
    owner.act(
        TableAction.newBuilder().setOffer(Offer.newBuilder().setKind(Offer.Kind.PAUSE)).build());
    player.await("The clock is paused");
    player.type("resume\ndraw\nresign");
    owner.await(state -> state.getTable().getDrawOffers() == 0b10);
    assertThat(owner.state().getClock().hasPausedWith()).isFalse();
    player.type("resign yes");

    assertThat(owner.await(BattleState::hasResult).getResult().getReason())
        .isEqualTo(BattleResult.Reason.RESIGNATION);
    assertThat(heard).contains("it's [fine]!");
    var played = player.finish(0);
    assertThat(played)
        .contains("the limit is 300", "If you mean it", "Defeat.")
        .containsPattern("\n\\[R1 P\\d] .*X \\(DESTROYED\\)");
    assertThat(List.of(played, spectator.finish(0)))
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains(" | (table) (VICTORY) Eve: (R1 P1) (DESTROYED) Mark")
                    .containsPattern(VERDICT)
                    .doesNotContain("X [DESTROYED]", "[VICTORY] Eve", "[DESTROYED] Mark"));
  }

  @Test
  void stockBotsBuyFleetsAreMarkedAndFightToTheEnd() throws Exception {
    var owner = client(Identity.guest(""));
    var table =
        owner.create(
            CreateBattle.newBuilder()
                .setScenario("three-way-salvage")
                .setSettings(TableSettings.newBuilder().setPoints(260))
                .build());
    owner.act(
        TableAction.newBuilder()
            .setFleet(
                FleetChoice.newBuilder().addShips(ShipChoice.newBuilder().setShip("chaos-escort")))
            .build());
    owner.ready();
    var captain = run("bot " + link(table));
    var cadet = run("bot " + link(table) + " --bot cadet --name Tin");
    owner.awaitTurn();
    assertThat(owner.state().getSeats().getSeatsList())
        .extracting(SeatState::getBot)
        .containsExactly(false, true, true);
    owner.act(TableAction.newBuilder().setResign(Nothing.getDefaultInstance()).build());

    var end = owner.await(BattleState::hasResult);

    assertThat(captain.finish(0))
        .containsPattern("The captain (won|lost|drew) in round " + end.getRound());
    assertThat(cadet.finish(0)).contains("Tin has seat");
    var replay =
        ReplayView.parseFrom(
            server
                .address()
                .resolve("/replays/" + table.getBattle() + "/all")
                .toURL()
                .openStream());
    // Standing orders would fire, but only a sheet turns a ship.
    assertThat(replay.getDiffsList())
        .flatMap(diff -> Events.of(diff))
        .filteredOn(event -> event.getKind() == BattleEvent.Kind.TURNED)
        .extracting(event -> event.getActor().getSide())
        .contains(1, 2);
  }

  @Test
  void onATerminalTabCompletesAndAnAgreedRematchIsFollowed() throws Exception {
    var owner = client(Identity.guest(""));
    var table = owner.create(CreateBattle.newBuilder().setScenario("range").build());
    var player = client(Identity.guest(""));
    var terminal = new LineDisciplineTerminal("test", "xterm", new ByteArrayOutputStream(), UTF_8);
    terminal.setSize(new Size(80, 24));
    try (var console = Console.on(terminal, Map.of())) {
      var session =
          new Session(
              console,
              player,
              server.address(),
              same -> same.join(BattleAddress.parse(link(table))));
      var rematch = new FutureTask<>(session::run);
      new Thread(rematch).start();
      owner.awaitTurn();

      terminal.processInputBytes("resi\tyes\nrem\t\n".getBytes(UTF_8));
      owner.await(state -> state.getTable().getRematchOffers() == 0b10);
      owner.act(
          TableAction.newBuilder()
              .setOffer(Offer.newBuilder().setKind(Offer.Kind.REMATCH))
              .build());

      var next =
          owner.await(state -> !state.getTable().getRematch().isEmpty()).getTable().getRematch();
      assertThat(rematch.get(2, TimeUnit.MINUTES)).contains(next);
    }
  }

  @Test
  void anOwnerArrangesTheTableAndTalksToATeamMate() throws Exception {
    var owner = run("play SERVER --scenario hold-the-beacon --invite --name Owen");
    var old = owner.await("http://.*/join/.*");
    var link = owner.type("invite renew").await("http://.*/join/.*");
    assertThat(link).isNotEqualTo(old);
    assertThat(run("play " + link + " --name Quitter").type("move 4\nleave").finish(0))
        .contains("Seat 4 is taken by Quitter")
        .doesNotContain("Your seat is kept");
    var mate = client(Identity.guest("Mate"));
    var heard = new ArrayList<ServerMessage>();
    mate.listen(heard::add);
    mate.join(BattleAddress.parse(link));
    owner.await("Ready: Mate");

    owner.type("bot 3 admiral\nclear 3\nbot 4 captain\nstart\nping 5,9\nteam follow me");

    mate.await(state -> heard.stream().anyMatch(message -> message.getChat().getLinesCount() > 0));
    assertThat(mate.state().getSeats().getSeatsList())
        .extracting(SeatState::getName)
        .containsExactly("Owen", "Mate", "Cadet bot", "Captain bot");
    assertThat(heard)
        .filteredOn(ServerMessage::hasSignal)
        .extracting(message -> message.getSignal().getPing().getR())
        .containsExactly(7);
    mate.say(ChatLine.Channel.TEAM, "never");
    owner.await("\\(team\\) Mate: never");
    owner.type("report mate rude\nmute mate").await("You have muted Mate");
    mate.say(ChatLine.Channel.TEAM, "unheard");
    mate.signal(Signal.newBuilder().setPing(Position.newBuilder().setQ(4).setR(1)).build());
    owner.await("Mate points at 4,3");
    assertThat(owner.finish(0)).contains("The host has been told").doesNotContain("unheard");
  }

  @Test
  void aTokenThatTheServerHasForgottenIsReplaced() throws Exception {
    run("play SERVER").finish(0);
    try (var files = Files.list(tokens)) {
      var file = Files.writeString(files.toList().get(0), "forgotten");

      run("play SERVER").finish(0);

      assertThat(client(Identity.token(Files.readString(file))).welcome()).isPresent();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "play example.org | A link starts with http://",
        "play SERVER/#/b/nothing | no such battle",
        "play SERVER/#/b/any/watch | That link is for watching",
        "play SERVER/#/b/any --points 5 | --points is for a new battle",
        "play SERVER --scenario nowhere | There is no scenario \"nowhere\". Choose ",
        "bot SERVER | A bot needs the link to a seat",
        "watch SERVER/healthz/#/b/any | is not a Hexfleet server"
      })
  void aBadLinkSaysWhatIsWrong(String line, String message) throws Exception {
    assertThat(run(line).finish(1)).contains(message).doesNotContain("\tat ");
  }
}
