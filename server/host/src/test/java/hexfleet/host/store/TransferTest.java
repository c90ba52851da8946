package hexfleet.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** FormatOneTest and FormatTwoTest play on from these copies when they run on PostgreSQL. */
@NeedsServices
class TransferTest {
  private final TestDatabase database = new TestDatabase();
  @TempDir Path folder;

  @AfterEach
  void close() {
    database.close();
  }

  private void fill(String fixture) throws IOException {
    try (var in = getClass().getResourceAsStream("/" + fixture + "/" + Sqlite.FILE)) {
      Files.copy(in, folder.resolve(Sqlite.FILE));
    }
  }

  private static long count(Database in, String table) throws Exception {
    return in.change(db -> db.select("SELECT COUNT(*) FROM " + table).mapTo(Long.class).one());
  }

  private void assertRefused(String why) {
    assertThatThrownBy(() -> Transfer.copy(folder, database.postgres())).hasMessageContaining(why);
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1", "format-2"})
  void everyTableIsCopiedAndTheFolderIsLeftAsItWas(String fixture) throws Exception {
    fill(fixture);
    long format = count(new Sqlite(folder), Migrations.HISTORY);
    var before = Files.readAllBytes(folder.resolve(Sqlite.FILE));

    var counts = Transfer.copy(folder, database.postgres());

    assertThat(folder.resolve(Sqlite.FILE)).hasBinaryContent(before);
    assertThat(fixture).isEqualTo("format-" + format);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(Sqlite.FILE, "lock");
    assertThat(counts).containsKeys("accounts", "play_time", "saved_files");
    assertThat(counts.get("battle_records")).isPositive();
    new Store(folder).close();
    for (var table : counts.keySet()) {
      assertThat(count(database.postgres(), table))
          .isEqualTo(counts.get(table))
          .isEqualTo(count(new Sqlite(folder), table));
    }
    assertRefused("the database is not empty");
  }

  @Test
  void whatIsMissingOrInUseIsRefused() throws IOException {
    assertRefused("the folder has no hexfleet.db");
    fill("format-2");
    try (var unused = new Store(folder)) {
      assertRefused("the folder cannot be used: another server");
    }
    try (var unused = new Store(database.postgres(), false)) {
      assertRefused("the database cannot be used: another server");
    }
  }

  @Test
  void aCopyThatDiffersIsUndoneWholeAndCanBeMadeAgain() throws Exception {
    fill("format-2");
    new Store(database.postgres(), false).close();
    try (var db = database.postgres().open()) {
      db.execute(
          "CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.created = 1; RETURN NEW; END'");
      db.execute(
          "CREATE TRIGGER spoil BEFORE INSERT ON sessions FOR EACH ROW EXECUTE FUNCTION spoil()");

      assertRefused("the copy of sessions differs");
      assertThat(count(database.postgres(), "accounts")).isZero();
      assertThat(count(database.postgres(), "play_time")).isOne();

      db.execute("DROP TRIGGER spoil ON sessions");
    }
    assertThat(Transfer.copy(folder, database.postgres()).get("sessions")).isPositive();
  }
}
