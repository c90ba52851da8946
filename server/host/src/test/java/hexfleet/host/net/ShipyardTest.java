package hexfleet.host.net;

import static hexfleet.host.net.TestServer.refusal;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.protocol.messages.AccountRequest;
import hexfleet.protocol.messages.BatterySize;
import hexfleet.protocol.messages.CheckScenario;
import hexfleet.protocol.messages.CheckShip;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.FileKind;
import hexfleet.protocol.messages.FileProblem;
import hexfleet.protocol.messages.FleetEntry;
import hexfleet.protocol.messages.LevelOffer;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.PartOffer;
import hexfleet.protocol.messages.PartReport;
import hexfleet.protocol.messages.SaveFile;
import hexfleet.protocol.messages.SavedFile;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipReport;
import hexfleet.protocol.messages.ShipyardRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShipyardTest {
  private static final Nothing NOTHING = Nothing.getDefaultInstance();
  private static final String WASP = "name: Wasp\nhull: escort\nsystems: [{type: gatling}]\n";

  @RegisterExtension final TestServer server = new TestServer();

  @Test
  void theYardOffersEverySystemOfTheRulebookAndNoCardWeapon() throws IOException {
    var yard = ask(server.client(), request().setYard(NOTHING)).getYard();
    assertThat(yard.getPartsList().stream().map(PartOffer::getType).distinct())
        .containsExactly(
            "battery",
            "railgun",
            "magazine",
            "gatling",
            "cannon",
            "projector",
            "torpedo-bay",
            "missile-bay",
            "hangar",
            "hyperdrive",
            "aether-screw",
            "fire-control",
            "targeting",
            "ballistic-fire-control");
    assertThat(yard.getPartsList())
        .extracting(PartOffer::getName, PartOffer::getMass)
        .contains(tuple("Class 3 battery", 3), tuple("Heavy railgun", 14), tuple("Magazine", 1));
    assertThat(yard.getBatteriesList())
        .extracting(BatterySize::getGrade, BatterySize::getArcs, BatterySize::getMass)
        .containsExactly(
            tuple(1, 6, 1),
            tuple(2, 3, 2),
            tuple(2, 6, 3),
            tuple(3, 1, 3),
            tuple(3, 2, 4),
            tuple(3, 3, 5),
            tuple(4, 1, 5),
            tuple(4, 2, 8));
    assertThat(yard.getHulls(1).getLevelsList())
        .extracting(LevelOffer::getKey, LevelOffer::getLeast, LevelOffer::getMost)
        .containsExactly(
            tuple("armour", 2, 6),
            tuple("shields", 0, 5),
            tuple("screens", 0, 2),
            tuple("skill", 3, 4));
  }

  @Test
  void everyStockShipIsReportedAsTheCatalogueHasIt() throws IOException {
    var client = server.client();
    for (var card : client.catalogue().getShipsList()) {
      var file = ask(client, request().setOpenStock(card.getId())).getSavedFile().getContent();
      var report = check(client, CheckShip.newBuilder().setContent(file).setTarget(card.getId()));
      assertThat(report.getProblemsList()).isEmpty();
      assertThat(report.getCard().toBuilder().setId(card.getId()).build()).isEqualTo(card);
    }
  }

  @Test
  void anIllegalShipHasEveryProblemOnItsCauseAndStillHasItsFigures() throws IOException {
    var report =
        check(
            server.client(),
            ship(
                """
                name: Muddle
                hull: escort
                sheilds: 2
                systems:
                  - {type: death-ray}
                  - {type: targeting, bonus: 5}
                  - {type: railgun, mount: heavy, turret: true}
                  - {type: battery, class: 4, arcs: [1, 3]}
                """));
    assertThat(report.getProblemsList())
        .extracting(FileProblem::getLine, problem -> String.join("/", problem.getPathList()))
        .containsExactly(
            tuple(2, "hull"), tuple(3, ""), tuple(5, "systems/0/type"), tuple(8, "systems/3/arcs"));
    assertThat(report.getPartsList())
        .extracting(PartReport::getType, PartReport::hasSystem, PartReport::getUnfed)
        .containsExactly(
            tuple("", false, false),
            tuple("targeting", false, false),
            tuple("railgun", true, true),
            tuple("battery", true, false));
    assertThat(report.getMass())
        .isEqualTo(report.getPartsList().stream().mapToInt(PartReport::getMass).sum())
        .isGreaterThan(report.getCapacity());
    assertThat(report.getCard().getSystems(report.getParts(3).getSystem()).getType())
        .isEqualTo("battery");
  }

  @Test
  void anOverfullDeckKeepsItsFittingsAndLeavesTheLastPartsOut() throws IOException {
    var report =
        check(
            server.client(),
            ship("name: A\nhull: escort\nsystems:\n" + "- {type: battery, class: 1}\n".repeat(8)));
    assertThat(report.getProblemsList()).singleElement().asString().contains("take 11 cells");
    assertThat(report.getCard().getSystemsCount()).isEqualTo(9);
    assertThat(report.getPartsList())
        .extracting(PartReport::hasSystem)
        .containsExactly(true, true, true, true, true, true, false, false);
  }

  @Test
  void damageFollowsTheRulebooksTables() throws IOException {
    var file =
        ship("""
                name: A
                hull: cruiser
                systems:
                  - {type: battery, class: 2, arcs: [1, 2, 3], count: 2}
                  - {type: railgun, id: a, mount: heavy}
                  - {type: magazine, su: 1, rounds: {heavy: 5}, feeds: a}
                """)
            .setTarget("gothic-cruiser");
    var client = server.client();
    var shielded = check(client, file);
    var bank = shielded.getParts(0).getCurve();
    // §8.2: a die scores 4/6 of a point. §9.5: 75% of 9 or 27, in every other round.
    assertThat(bank.getDamageCount()).isEqualTo(13);
    assertThat(bank.getDamage(6)).isCloseTo(4 * 4 / 6f, within(1e-4f));
    assertThat(bank.getDamage(7)).isCloseTo(2 * 4 / 6f, within(1e-4f));
    assertThat(bank.getBearsList()).containsExactly(true, true, false, false);
    assertThat(shielded.getParts(1).getCurve().getDamage(1)).isEqualTo(0.75f * 9 / 2);
    assertThat(check(client, file.setShieldsDown(true)).getParts(1).getCurve().getDamage(1))
        .isEqualTo(0.75f * 27 / 2);
    assertThat(shielded.getParts(2).hasCurve()).isFalse();
  }

  @Test
  void whatCannotBeReadSaysWhyAndHasNoCard() throws IOException {
    var client = server.client();
    var broken = check(client, ship("name: A\nhull: [escort\n"));
    assertThat(broken.hasCard()).isFalse();
    assertThat(broken.getProblems(0).getMessage()).startsWith("not valid YAML");
    var repetitive =
        "a: &a ["
            + "1,".repeat(2_000)
            + "]\nb: &b ["
            + "*a,".repeat(20)
            + "]\nc: ["
            + "*b,".repeat(20)
            + "]";
    assertThat(check(client, ship(repetitive)).getProblems(0).getMessage()).contains("aliases");
    assertThat(refusal(() -> check(client, ship("#".repeat(32 * 1024 + 1)))).getCode())
        .isEqualTo("file-too-large");
    assertThat(refusal(() -> check(client, ship(WASP).setTarget("nothing"))).getCode())
        .isEqualTo("unknown-value");
  }

  @Test
  void aFleetIsCostedByEntryAgainstItsLimit() throws IOException {
    var file =
        """
        name: Swarm
        limit: 50
        ships:
          - {ship: nothing}
          - {count: 3, design: {name: Wasp, hull: escort}}
        """;
    var report =
        ask(server.client(), request().setCheckFleet(ByteString.copyFromUtf8(file)))
            .getFleetReport();
    assertThat(report.getEntriesList()).extracting(FleetEntry::getCount).containsExactly(0, 3);
    assertThat(report.getPoints()).isEqualTo(3 * report.getEntries(1).getCard().getPoints());
    assertThat(report.getProblemsList())
        .extracting(problem -> String.join("/", problem.getPathList()))
        .containsExactly("limit", "ships/0/ship");
  }

  @Test
  void aScenarioIsOfferedOnlyWithTheShipsThatItNames() throws IOException {
    var scenario =
        """
        name: Swat
        sides:
          - {name: A, ships: {ship: wasp, name: One, at: [1, 1]}}
          - {name: B, ships: {ship: chaos-escort, name: Two, at: [9, 1]}}
        """;
    var files = CheckScenario.newBuilder();
    files.getScenarioFileBuilder().setId("swat").setContent(ByteString.copyFromUtf8(scenario));
    var client = server.client();
    assertThat(refusal(() -> ask(client, request().setCheckScenario(files))).getMessage())
        .startsWith("swat.yaml:3: there is no ship \"wasp\"");
    files.addShipFilesBuilder().setId("wasp").setContent(ByteString.copyFromUtf8(WASP));
    files
        .getScenarioFileBuilder()
        .setContent(ByteString.copyFromUtf8(scenario.replace("chaos-escort", "Chaos escort")));
    var offer = ask(client, request().setCheckScenario(files)).getScenarioOffer();
    assertThat(offer.getSeats(0).getShips(0).getCard()).isEqualTo("Wasp");
  }

  @Test
  void anyBytesAreKeptAcrossARestartAndReadByWhoeverHasTheId() throws IOException {
    var owner = guest("Owner");
    var files =
        List.of(
            ByteString.copyFrom(WASP.replace("\n", " # é\r\n"), UTF_16),
            ByteString.copyFromUtf8(WASP + "shields: 9"),
            ByteString.copyFrom(new byte[] {'[', 0, (byte) 0xE9}),
            ByteString.EMPTY);
    for (var file : files) {
      server.now = server.now.plusSeconds(1);
      save(owner, SaveFile.newBuilder().setContent(file));
    }
    var listed = list(owner);
    assertThat(listed)
        .extracting(SavedFile::getName, SavedFile::getLegal)
        .containsExactly(
            tuple("", false), tuple("", false), tuple("Wasp", false), tuple("Wasp", true));
    server.restart();
    var stranger = server.client();
    for (int i = 0; i < files.size(); i++) {
      var opened = open(stranger, listed.get(files.size() - 1 - i));
      assertThat(opened.getContent()).isEqualTo(files.get(i));
      assertThat(opened.getYours()).isFalse();
    }
  }

  @Test
  void onlyItsOwnerChangesAFileAndNeverOverANewerOne() throws IOException {
    var owner = guest("Owner");
    var other = guest("Other");
    var first = save(owner, wasp());
    var change =
        wasp().setId(first.getId()).setRevision(1).setContent(ByteString.copyFromUtf8("name: B"));
    var delete = request().setDelete(first.getId());
    assertThat(refusal(() -> save(other, change)).getCode()).isEqualTo("no-such-file");
    assertThat(refusal(() -> ask(other, delete)).getCode()).isEqualTo("no-such-file");
    assertThat(refusal(() -> save(server.client(), change)).getCode()).isEqualTo("not-signed-in");
    assertThat(list(other)).isEmpty();

    assertThat(save(owner, change).getRevision()).isEqualTo(2);
    assertThat(refusal(() -> save(owner, wasp().setId(first.getId()).setRevision(1))).getCode())
        .isEqualTo("changed-elsewhere");
    assertThat(open(owner, first).getContent()).isEqualTo(change.getContent());
    ask(owner, delete);
    assertThat(refusal(() -> open(other, first)).getCode()).isEqualTo("no-such-file");
  }

  @Test
  void aNewFileThatIsSentAgainWithItsKeyIsSavedOnce() throws IOException {
    var owner = guest("Owner");
    var key = ByteString.copyFromUtf8("sixteen or more bytes");
    var first = save(owner, wasp().setKey(key));
    server.restart();
    var back = server.client();
    back.signIn(Identity.token(owner.token()));
    assertThat(save(back, wasp().setKey(key).setContent(ByteString.EMPTY))).isEqualTo(first);
    assertThat(first.getContent().toStringUtf8()).isEqualTo(WASP);
    assertThat(list(back)).hasSize(1);
    var other = guest("Other");
    assertThat(refusal(() -> save(other, wasp().setKey(key))).getCode()).isEqualTo("no-such-file");
    assertThat(refusal(() -> save(back, wasp().setKey(key.substring(6)))).getCode())
        .isEqualTo("bad-key");
  }

  @Test
  void anAccountsFilesAreLimitedInNumberAndInSize() throws IOException {
    var many = guest("Many");
    for (int i = 0; i < 100; i++) {
      server.now = server.now.plusSeconds(1);
      save(many, wasp());
    }
    assertThat(refusal(() -> save(many, wasp())).getCode()).isEqualTo("too-many-files");
    assertThat(save(many, wasp().setId(list(many).get(0).getId()).setRevision(1)).getLegal())
        .isTrue();

    var large = guest("Large");
    for (int i = 0; i < 16; i++) {
      save(large, wasp().setContent(ByteString.copyFromUtf8("#".repeat(32 * 1024))));
    }
    assertThat(refusal(() -> save(large, wasp())).getCode()).isEqualTo("too-many-files");
  }

  @Test
  void savesAndChecksAreRationed() throws IOException {
    var client = guest("Hasty");
    for (int i = 0; i < 30; i++) {
      save(client, wasp());
    }
    assertThat(refusal(() -> save(client, wasp())).getCode()).isEqualTo("too-fast");
    for (int i = 31; i < 200; i++) {
      check(client, ship(WASP));
    }
    assertThat(refusal(() -> check(client, ship(WASP))).getCode()).isEqualTo("too-fast");
    server.now = server.now.plusSeconds(1);
    assertThat(save(client, wasp()).getLegal()).isTrue();
  }

  @Test
  void filesKeepAnIdleGuestAndGoWithADeletedAccount() throws IOException {
    var designer = guest("Designer");
    var saved = save(designer, wasp());
    String token = designer.token();
    var idler = guest("Idler");
    String idle = idler.token();
    designer.close();
    idler.close();
    server.restart();
    server.now = server.now.plus(Duration.ofDays(31));
    server.sweep();
    assertThat(refusal(() -> server.client().signIn(Identity.token(idle))).getCode())
        .isEqualTo("bad-token");

    var back = server.client();
    back.signIn(Identity.token(token));
    assertThat(open(back, saved).getYours()).isTrue();
    back.request(
        ClientMessage.newBuilder()
            .setAccount(AccountRequest.newBuilder().setDeleteAccount(""))
            .build());
    assertThat(refusal(() -> open(server.client(), saved)).getCode()).isEqualTo("no-such-file");
  }

  private BattleClient guest(String name) throws IOException {
    var client = server.client();
    client.signIn(Identity.guest(name));
    return client;
  }

  private static ShipyardRequest.Builder request() {
    return ShipyardRequest.newBuilder();
  }

  private static CheckShip.Builder ship(String text) {
    return CheckShip.newBuilder().setContent(ByteString.copyFromUtf8(text));
  }

  private static SaveFile.Builder wasp() {
    return SaveFile.newBuilder()
        .setKind(FileKind.FILE_KIND_SHIP)
        .setContent(ByteString.copyFromUtf8(WASP));
  }

  private static ServerMessage ask(BattleClient client, ShipyardRequest.Builder request)
      throws IOException {
    return client.request(ClientMessage.newBuilder().setShipyard(request).build());
  }

  private static ShipReport check(BattleClient client, CheckShip.Builder ship) throws IOException {
    return ask(client, request().setCheckShip(ship)).getShipReport();
  }

  private static SavedFile save(BattleClient client, SaveFile.Builder file) throws IOException {
    return ask(client, request().setSave(file)).getSavedFile();
  }

  private static SavedFile open(BattleClient client, SavedFile file) throws IOException {
    return ask(client, request().setOpen(file.getId())).getSavedFile();
  }

  private static List<SavedFile> list(BattleClient client) throws IOException {
    return ask(client, request().setList(NOTHING)).getSavedFiles().getFilesList();
  }
}
