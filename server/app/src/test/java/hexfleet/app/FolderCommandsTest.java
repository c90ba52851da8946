package hexfleet.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import hexfleet.client.BattleClient;
import hexfleet.host.content.Library;
import hexfleet.host.net.Server;
import hexfleet.host.net.Settings;
import hexfleet.host.store.Chains;
import hexfleet.host.store.Sqlite;
import hexfleet.host.store.Store;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.SheetGiven;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that work on a data folder, as processes, on one with a battle of 100 MB. */
class FolderCommandsTest {
  @TempDir static Path data;
  private static String battle;

  @TempDir Path backups;

  @BeforeAll
  static void storeALargeBattle() throws Exception {
    var settings = new Settings();
    settings.address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try (var store = new Store(data);
        var server = new Server(settings, Library.stock(), store);
        var client = new BattleClient(URI.create("http://127.0.0.1:" + server.port()))) {
      var request = CreateBattle.newBuilder().setScenario("duel").setBot("cadet").addBotSeats(1);
      battle = client.create(request.build()).getBattle();
      client.await(state -> !state.getMustering());
    }
    var padding =
        UnknownFieldSet.Field.newBuilder()
            .addLengthDelimited(ByteString.copyFrom(new byte[1 << 20]));
    var withdrawal =
        BattleRecord.newBuilder()
            .setSheetGiven(SheetGiven.getDefaultInstance())
            .setUnknownFields(UnknownFieldSet.newBuilder().addField(999, padding.build()).build())
            .build();
    try (var db = new Sqlite(data).open()) {
      var last = Chains.lastOf(db, battle).orElseThrow();
      for (int megabytes = 0; megabytes < 100; megabytes++) {
        last = last.followedBy(withdrawal);
        db.execute(
            "INSERT INTO battle_records VALUES (?, ?, 0, ?, ?)",
            battle,
            last.number(),
            last.body().toByteArray(),
            last.hash().toByteArray());
      }
    }
  }

  private static String run(int status, String... arguments) {
    var text = new StringWriter();
    var out = new PrintWriter(text, true);
    assertThat(Hexfleet.run(out, out, Map.of("HEXFLEET_DATA", data.toString()), arguments))
        .as("%s", text)
        .isEqualTo(status);
    return text.toString();
  }

  private static Child backUp(Path target, String... launcher) throws IOException {
    return new Child(
        List.of(launcher), List.of("backup", "--data", "" + data, "" + target), Map.of());
  }

  private static void awaitFirstBytes(Child backup, Path folder) {
    while (folder.resolve(Sqlite.FILE).toFile().length() == 0) {
      assertThat(backup.isAlive()).isTrue();
      Thread.onSpinWait();
    }
  }

  @Test
  void aBackupThatIsStoppedSaysSoAndLeavesNothing() throws Exception {
    try (var backup = backUp(backups.resolve("monday"))) {
      awaitFirstBytes(backup, backups.resolve("monday.unfinished"));
      backup.terminate();

      assertThat(backup.finish(143)).contains("No backup was made", "it was stopped");
    }
    assertThat(backups).isEmptyDirectory();
  }

  @Test
  void aBackupThatRunsOutOfRoomSaysSoAndLeavesNothing() throws Exception {
    try (var backup = backUp(backups, "sh", "-c", "ulimit -f 20000 && exec \"$@\"", "sh")) {
      assertThat(backup.finish(1)).contains("No backup was made", "disk");
    }
    assertThat(backups).isEmptyDirectory();
  }

  @Test
  void whatAKilledBackupLeavesIsRefusedAndTheNextBackupReplacesIt() throws Exception {
    var backup = backUp(backups);
    try (backup) {
      awaitFirstBytes(backup, backups);
    }
    backup.finish(137);

    assertThat(run(1, "serve", "--port", "0", "--data", "" + backups)).contains("never finished");
    assertThat(run(1, "restore", "" + backups)).contains("Nothing was restored", "never finished");
    assertThat(run(0, "backup", "" + backups)).contains("checked the copy", "Battles: 1.");
  }

  @Test
  void aBattleLargerThanTheHeapIsListedAndClosed() throws Exception {
    var copy = backups.resolve("copy").toString();
    assertThat(run(0, "restore", "--data", copy, "" + data)).startsWith("Restored");
    var listed = new ObjectMapper().readTree(run(0, "tables", "--json", "--data", copy)).get(0);
    assertThat(listed.get("id").asText()).isEqualTo(battle);
    assertThat(listed.get("bytes").asLong()).isGreaterThan(100 << 20);
    assertThat(listed.get("players")).hasSize(2);
    assertThat(run(2, "tables", "--close", "--data", copy)).contains("needs ids");

    var close =
        List.of("tables", "--data", copy, "--close", "--owner", listed.get("owner").asText());
    try (var child = new Child(close, Map.of("JDK_JAVA_OPTIONS", "-Xmx48m"))) {
      assertThat(child.finish(0)).contains("Closed " + battle + ".");
    }

    assertThat(run(0, "tables", "--data", copy)).hasLineCount(1);
    try (var db = new Sqlite(Path.of(copy)).open()) {
      assertThat(
              Chains.lastOf(db, battle).orElseThrow().record().getPhase().getBattle().hasResult())
          .isTrue();
    }
  }

  @Test
  void aServerStartsWithABrokenFileThatTheCheckingCommandsRefuse() throws Exception {
    Files.writeString(Files.createDirectory(backups.resolve("ships")).resolve("bad.yaml"), "[");

    try (var server = new Child(List.of("serve", "--port", "0", "--data", "" + backups))) {
      server.await("bad.yaml:1: not valid YAML");
      server.await("http://");
    }
    for (var command : List.of("ships", "scenarios")) {
      assertThat(run(1, command, "--data", "" + backups)).contains("bad.yaml:1");
    }
  }
}
