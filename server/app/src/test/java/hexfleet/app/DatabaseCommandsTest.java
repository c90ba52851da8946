package hexfleet.app;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.store.Postgres;
import hexfleet.host.store.Store;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** The commands that take --database, as processes, so that their logs are seen too. */
class DatabaseCommandsTest {
  private static final String SERVICE = "HEXFLEET_TEST_DATABASE";

  @TempDir Path folder;

  private Child start(String url, String words) throws Exception {
    return new Child(
        List.of(words.split(" ")),
        Map.of("HEXFLEET_DATABASE", url, "HEXFLEET_DATA", folder.toString(), "HEXFLEET_PORT", "0"));
  }

  private String run(int status, String url, String words) throws Exception {
    try (var child = start(url, words)) {
      var printed = child.finish(status);
      assertThat(printed).doesNotContain("hunter2");
      return printed;
    }
  }

  @Test
  void aMistakeIsNamedWithoutThePassword() throws Exception {
    var url = "postgres://ann:hunter2@127.0.0.1";

    assertThat(run(1, "", "serve --database " + url)).hasLineCount(1).contains("must be like");
    assertThat(run(2, "", "serve --databse " + url + "/fleet")).contains("--databse", "***");
    assertThat(run(2, "", "transfer")).contains("Missing required option");
    assertThat(run(1, url + "/fleet", "backup " + folder)).contains("pg_dump");
    try (var silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      var place = ":" + silent.getLocalPort() + "/fleet";
      assertThat(run(1, url + place + "?socketTimeout=1", "serve"))
          .hasLineCount(1)
          .startsWith("Cannot use postgres://127.0.0.1" + place + ": ");
    }
  }

  @Test
  void aMistakeAboutNatsIsNamedWithoutThePassword() throws Exception {
    var database = "postgres://ann:hunter2@127.0.0.1/fleet";
    int free;
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      free = socket.getLocalPort();
    }
    var serve = "serve --nats nats://ann:hunter2@127.0.0.1:" + free;

    assertThat(run(1, database, "serve --nats ann:hunter2@here"))
        .hasLineCount(1)
        .contains("must be like nats://");
    assertThat(run(1, "", serve)).hasLineCount(1).contains("--nats needs --database");
    assertThat(run(1, database, serve))
        .hasLineCount(1)
        .startsWith("Cannot use nats://127.0.0.1:" + free + ": no NATS server answers there");
  }

  @Test
  @EnabledIfEnvironmentVariable(named = SERVICE, matches = ".+")
  void aFolderIsTransferredThenServedAndAdministered() throws Exception {
    var home = System.getenv(SERVICE);
    var password = URI.create(home).getUserInfo().split(":", 2)[1];
    var name = "commands_" + ProcessHandle.current().pid();
    var url = home.replaceFirst("[^/]+$", name);
    new Store(folder).close();

    assertThat(run(1, url, "serve")).hasLineCount(1).contains("does not exist");
    try (var db = Postgres.at(home).open()) {
      db.execute("CREATE DATABASE " + name);
    }
    assertThat(run(1, url.replace(password, "hunter2"), "serve"))
        .hasLineCount(1)
        .contains("password authentication failed");
    assertThat(run(1, url, "admin Ann")).contains("no server has used it");
    assertThat(run(0, url, "transfer")).contains("1  play_time", "stay files");
    try (var server = start(url, "serve")) {
      assertThat(server.await("Database: .*")).endsWith(name).doesNotContain(password);
      assertThat(run(1, url, "serve")).hasLineCount(1).contains("another server is using it");
      assertThat(run(1, url, "admin Ann")).contains("There is no such player");
    }
  }
}
