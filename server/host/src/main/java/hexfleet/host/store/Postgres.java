package hexfleet.host.store;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL database. */
public final class Postgres extends Database {
  /**
   * A session that has stopped or vanished must soon let go of its locks, which others wait for. A
   * slow statement is cancelled before the socket times out, so that it does not pass for an
   * outage.
   */
  private static final String SESSION =
      """
      SET statement_timeout = %d;
      SET idle_in_transaction_session_timeout = '3s';
      SET tcp_keepalives_idle = 5;
      SET tcp_keepalives_interval = 2;
      SET tcp_keepalives_count = 3;
      SET tcp_user_timeout = '10s';
      SET default_transaction_isolation = 'read committed';
      SELECT set_config('synchronous_commit', 'on', FALSE) WHERE current_setting('synchronous_commit') = 'off'
      """;

  /** Advisory locks. Two sites may share a database, in a schema each. */
  enum Lock {
    TENANCY,
    MIGRATION,
    TURN;

    String key() {
      return "hashtext('hexfleet " + name() + "'), hashtext(current_schema())";
    }
  }

  private final PostgresUrl url;

  private Postgres(PostgresUrl url) {
    this.url = url;
  }

  /** It connects to nothing yet. The message of what it throws follows the URL's name. */
  public static Postgres at(String url) throws IOException {
    return new Postgres(PostgresUrl.parse(url));
  }

  /** Without the user and the password. */
  @Override
  public String toString() {
    return url.toString();
  }

  @Override
  Connection connect() throws SQLException {
    PGSimpleDataSource source = source();
    Connection connection = source.getConnection();
    try (Statement settings = connection.createStatement()) {
      settings.execute(SESSION.formatted(source.getSocketTimeout() * 800));
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  @Override
  boolean isUsed() {
    try (Handle db = open()) {
      return Rows.exist(db, "SELECT 1 WHERE to_regclass(?) IS NOT NULL", Migrations.HISTORY);
    }
  }

  @Override
  Tenancy hold(boolean shared) throws IOException {
    try {
      return new PostgresTenancy(this, shared);
    } catch (SQLException | JdbiException | FlywayException e) {
      throw explained(e);
    }
  }

  @Override
  Fault classify(SQLException fault) {
    String state = Objects.requireNonNullElse(fault.getSQLState(), "");
    if (startsWithAny(state, "08", "57P", "25P03", "53300")) {
      return Fault.AWAY;
    } else if (state.startsWith("40")) {
      return Fault.CONFLICT;
    }
    // Read-only, refused, out of room, locked, cancelled, or broken underneath.
    return startsWithAny(state, "25006", "28", "3D", "42501", "53", "55", "57", "58", "XX")
        ? Fault.OUTAGE
        : Fault.OWN;
  }

  /** With no time limits, for work on whole tables. */
  Handle openPatiently() throws SQLException {
    return Jdbi.open(patientSource());
  }

  /** One node at a time, however many start together. */
  void migrate() throws IOException, SQLException {
    try (Handle db = openPatiently()) {
      String encoding = db.select("SHOW server_encoding").mapTo(String.class).one();
      if (!encoding.equals("UTF8")) {
        throw new IOException("its encoding is " + encoding + ", and must be UTF8");
      }
      db.execute("SELECT pg_advisory_lock(" + Lock.MIGRATION.key() + ")");
      if (!isUsed()
          && Rows.exist(db, "SELECT 1 FROM pg_tables WHERE schemaname = current_schema()")) {
        throw new IOException("it holds another program's tables. Give Hexfleet its own database");
      }
      new Migrations(patientSource(), "classpath:hexfleet/postgres").run();
      db.useTransaction(Postgres::sortTextByBytes);
    }
  }

  // As SQLite does. Ids, cursors and searches by the start of a name rely on it.
  private static void sortTextByBytes(Handle db) {
    db.select(
            """
            SELECT format('ALTER TABLE %I ALTER %I TYPE TEXT COLLATE "C"', table_name, column_name)
            FROM information_schema.columns JOIN pg_tables ON (schemaname, tablename) = (table_schema, table_name)
            WHERE table_schema = current_schema() AND data_type = 'text' AND collation_name IS NULL
            """)
        .mapTo(String.class)
        .list()
        .forEach(db::execute);
  }

  private PGSimpleDataSource patientSource() throws SQLException {
    PGSimpleDataSource source = source();
    source.setSocketTimeout(0);
    source.setTcpKeepAlive(true);
    return source;
  }

  private PGSimpleDataSource source() throws SQLException {
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setServerNames(new String[] {url.host()});
    source.setPortNumbers(new int[] {url.port()});
    source.setDatabaseName(url.database());
    for (Map.Entry<String, String> setting : url.settings().entrySet()) {
      source.setProperty(setting.getKey(), setting.getValue());
    }
    source.setApplicationName("hexfleet");
    source.setConnectTimeout(source.getSocketTimeout());
    source.setLoginTimeout(source.getSocketTimeout());
    source.setReWriteBatchedInserts(true);
    // The details of an error quote the row, which may hold a secret.
    source.setLogServerErrorDetail(false);
    return source;
  }

  private static boolean startsWithAny(String state, String... starts) {
    return Stream.of(starts).anyMatch(state::startsWith);
  }
}
