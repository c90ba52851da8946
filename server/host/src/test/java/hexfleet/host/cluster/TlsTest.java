package hexfleet.host.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.store.NeedsServices;
import hexfleet.host.store.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A NATS and a PostgreSQL of its own, with a trusted certificate for "localhost". Dialled as
 * 127.0.0.1, each is a server that shows another host's certificate.
 */
@NeedsServices
class TlsTest {
  private static final String SERVICES = "../../scripts/services";

  @TempDir static Path folder;
  private static SSLContext usual;

  private static void run(String... command) throws Exception {
    var process = new ProcessBuilder(command).redirectErrorStream(true).start();
    var said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(said).isZero();
  }

  @BeforeAll
  static void startAndTrustThem() throws Exception {
    usual = SSLContext.getDefault();
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
    for (var name : List.of("own", "other")) {
      run(
          "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout %1$s.key -out %1$s.crt"
              .formatted(folder.resolve(name))
              .split(" "));
    }
    Files.writeString(
        Files.createDirectory(folder.resolve("services")).resolve("tls.pem"),
        Files.readString(folder.resolve("own.key")) + Files.readString(folder.resolve("own.crt")));
    run(SERVICES, "start", folder + "/services");
    var trusted = KeyStore.getInstance("PKCS12");
    trusted.load(null, null);
    try (var in = Files.newInputStream(folder.resolve("own.crt"))) {
      trusted.setCertificateEntry(
          "own", CertificateFactory.getInstance("X.509").generateCertificate(in));
    }
    var managers = TrustManagerFactory.getInstance("PKIX");
    managers.init(trusted);
    var context = SSLContext.getInstance("TLS");
    context.init(null, managers.getTrustManagers(), null);
    SSLContext.setDefault(context);
  }

  @AfterAll
  static void stop() throws Exception {
    SSLContext.setDefault(usual);
    run(SERVICES, "stop", folder + "/services");
  }

  private static String url(String scheme, String host) throws IOException {
    var found =
        Pattern.compile(scheme + "://.*").matcher(Files.readString(folder.resolve("services/env")));
    assertThat(found.find()).isTrue();
    return found.group().replace("127.0.0.1", host);
  }

  private static void connectToNats(String host) throws Exception {
    var connection = new NatsUrl(url("nats", host).replace("nats://", "tls://")).connect();
    assertThat(connection.RTT()).isNotNull();
    connection.close();
  }

  private static void connectToPostgres(String host, String settings) throws IOException {
    try (var db = Postgres.at(url("postgres", host) + settings.formatted(folder)).open()) {
      assertThat(
              db.select("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
                  .mapTo(Boolean.class)
                  .one())
          .isTrue();
    }
  }

  @Test
  void natsMustShowACertificateForItsOwnName() throws Exception {
    connectToNats("localhost");

    assertThatThrownBy(() -> connectToNats("127.0.0.1"))
        .hasMessageContainingAll("TLS cannot be trusted", "127.0.0.1");
  }

  @Test
  void postgresIsCheckedAgainstARootCertificateThatTheUrlNames() throws Exception {
    connectToPostgres("localhost", "?sslrootcert=%s/own.crt");
    connectToPostgres("127.0.0.1", "?sslmode=require&sslrootcert=%s/own.crt");

    assertThatThrownBy(() -> connectToPostgres("127.0.0.1", "?sslrootcert=%s/own.crt"))
        .hasMessageContaining("could not be verified");
    assertThatThrownBy(
            () -> connectToPostgres("localhost", "?sslmode=require&sslrootcert=%s/other.crt"))
        .hasMessageContaining("SSL error");
  }
}
