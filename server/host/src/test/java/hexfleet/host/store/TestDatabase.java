package hexfleet.host.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.UUID;

/** A new, empty database in the PostgreSQL of scripts/services, until it is closed. */
public final class TestDatabase implements AutoCloseable {
  private final String name = "test_" + UUID.randomUUID().toString().replace("-", "");
  private final String home =
      Objects.requireNonNull(
          System.getenv("HEXFLEET_TEST_DATABASE"), "Run this under scripts/services run");

  public TestDatabase() {
    administer("CREATE DATABASE " + name);
  }

  public String url() {
    return home.substring(0, home.lastIndexOf('/') + 1) + name;
  }

  public Postgres postgres() {
    return at(url());
  }

  /** While it is shut, its connections are ended and no more are let in. */
  public void shut(boolean shut) {
    administer("ALTER DATABASE " + name + " ALLOW_CONNECTIONS " + !shut);
    if (shut) {
      administer(
          "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '"
              + name
              + "'");
    }
  }

  @Override
  public void close() {
    administer("DROP DATABASE " + name + " WITH (FORCE)");
  }

  private void administer(String statement) {
    try (var db = at(home + "?socketTimeout=120").open()) {
      db.execute(statement);
    }
  }

  private static Postgres at(String url) {
    try {
      return Postgres.at(url);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
