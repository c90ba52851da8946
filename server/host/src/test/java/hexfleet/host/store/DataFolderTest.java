package hexfleet.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which data folders a server opens, and what a backup and a restore make of them. */
class DataFolderTest {
  private static final String ADD_BATTLES =
      """
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
      INSERT INTO battle_records SELECT hex(randomblob(6)), 0, 0, randomblob(?), x'00' FROM n
      """;

  @TempDir Path top;
  private Path live;
  private Path file;

  @BeforeEach
  void makeAUsedFolder() throws IOException {
    live = Files.createDirectory(top.resolve("live"));
    file = live.resolve(Sqlite.FILE);
    new Store(live).close();
    addBattles(100, 2_000);
  }

  private void addBattles(int count, int bytes) {
    try (var db = new Sqlite(live).open()) {
      db.execute(ADD_BATTLES, count, bytes);
    }
  }

  private static int battlesServedFrom(Path folder) throws IOException {
    try (var store = new Store(folder)) {
      return store
          .query(db -> db.select("SELECT COUNT(*) FROM battle_records").mapTo(Integer.class).one())
          .join();
    }
  }

  /** Whatever uses the folder refuses it, and leaves the database's bytes as they were. */
  private void assertRefused(Path folder, String cause) throws IOException {
    var database = folder.resolve(Sqlite.FILE);
    var before = Files.exists(database) ? Files.readAllBytes(database) : null;

    assertThatThrownBy(() -> new Store(folder).close()).hasMessageContaining(cause);
    assertThatThrownBy(() -> new Sqlite(folder).change(db -> 0)).hasMessageContaining(cause);
    assertThatThrownBy(() -> Backup.make(folder, top.resolve("copy"))).hasMessageContaining(cause);

    assertThat(top.resolve("copy")).doesNotExist();
    assertThat(Files.exists(database) ? Files.readAllBytes(database) : null).isEqualTo(before);
  }

  /** The files as they are just now, which is what kill -9 leaves. */
  private Path snapshot(Path folder) throws IOException {
    var copy = top.resolve("snapshot");
    Folders.copy(folder, copy);
    return copy;
  }

  private Path crashed() throws IOException {
    try (var db = new Sqlite(live).open()) {
      db.execute(ADD_BATTLES, 5, 2_000);
      return snapshot(live);
    }
  }

  private static void cut(Path file, long length) throws IOException {
    try (var open = new RandomAccessFile(file.toFile(), "rw")) {
      open.setLength(length);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "journal_mode,wal",
    "synchronous,2",
    "fullfsync,1",
    "foreign_keys,1",
    "busy_timeout,1000"
  })
  void everyPragmaReadsBackAsItWasSet(String pragma, String value) {
    try (var db = new Sqlite(live).open()) {
      assertThat(db.select("PRAGMA " + pragma).mapTo(String.class).one()).isEqualTo(value);
    }
  }

  @ParameterizedTest
  @CsvSource({"0,is empty", "10,is not a database", "50,is cut short", "40960,is cut short"})
  void aDatabaseThatIsCutShortIsRefused(int length, String cause) throws IOException {
    cut(file, length);

    assertRefused(live, cause);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 400})
  void aCopyThatEndsInZerosIsRefusedWhetherSmallOrLarge(int battles) throws IOException {
    addBattles(battles, 100_000);
    var length = Files.size(file);
    assertThat(length > FolderCheck.SMALL_BYTES).isEqualTo(battles > 1);
    assertThat(battlesServedFrom(live)).isEqualTo(100 + battles);
    cut(file, length * 3 / 4);
    cut(file, length);

    assertRefused(live, "is damaged");
  }

  @Test
  void aLogWithNoDatabaseToGoWithItIsRefused() throws IOException {
    var backup = top.resolve("backup");
    Backup.make(live, backup);
    var folder = crashed();
    var database = folder.resolve(Sqlite.FILE);

    Files.copy(backup.resolve(Sqlite.FILE), database, StandardCopyOption.REPLACE_EXISTING);
    assertRefused(folder, "belongs to another database");
    cut(database, 0);
    assertRefused(folder, "is empty");
    Files.delete(database);
    assertRefused(folder, "is missing");
  }

  @Test
  void aDatabaseWhoseTablesWereAllInItsLostLogIsRefused() throws IOException {
    var folder = Files.createDirectory(top.resolve("young"));
    try (var db = new Sqlite(folder).open()) {
      assertThat(Rows.exist(db, "SELECT 1 FROM sqlite_schema")).isFalse();
      new Sqlite(folder).migrations().run();
      var copy = snapshot(folder);
      Files.delete(copy.resolve("hexfleet.db-wal"));

      assertRefused(copy, "none of Hexfleet's tables");
    }
  }

  /** An interrupted VACUUM INTO is a first transaction that has spilled to the file. */
  @Test
  void anEarlierVersionsInterruptedBackupIsRefused() throws Exception {
    var folder = Files.createDirectory(top.resolve("filling"));
    try (var db = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(Sqlite.FILE));
        var sql = db.createStatement()) {
      db.setAutoCommit(false);
      sql.execute("CREATE TABLE filler AS SELECT randomblob(5000000)");

      assertRefused(snapshot(folder), "interrupted backup");
    }
  }

  @Test
  void aFolderLeftByACrashOpensWhole() throws IOException {
    assertThat(battlesServedFrom(crashed())).isEqualTo(105);
  }

  @Test
  void aBackupThatWasBeingOpenedAtACrashOpensWhole() throws Exception {
    var backup = top.resolve("backup");
    Backup.make(live, backup);
    try (var db = DriverManager.getConnection("jdbc:sqlite:" + backup.resolve(Sqlite.FILE));
        var sql = db.createStatement()) {
      db.setAutoCommit(false);
      sql.execute("PRAGMA user_version = 1");
      var folder = snapshot(backup);

      assertThat(folder.resolve("hexfleet.db-journal")).isNotEmptyFile();
      assertThat(battlesServedFrom(folder)).isEqualTo(100);
    }
  }

  @Test
  void aCrashInTheFirstStartLeavesAFolderThatOpens() throws IOException {
    var folder = Files.createDirectory(top.resolve("new"));
    for (var name : List.of("lock", "hexfleet.db.new", "hexfleet.db.new-wal")) {
      Files.writeString(folder.resolve(name), "half");
    }

    assertThat(battlesServedFrom(folder)).isZero();
    assertThat(folder.toFile().list()).containsOnly("lock", Sqlite.FILE);
  }

  @Test
  void aBackupHoldsEveryOwnFileAndIsPrivate() throws IOException {
    Files.writeString(Files.createDirectories(live.resolve("ships/old")).resolve("a.yaml"), "a");
    var backup = top.resolve("backups/monday");

    var contents = Backup.make(live, backup);

    assertThat(contents.battles()).isEqualTo(100);
    assertThat(backup.resolve("ships/old/a.yaml")).hasContent("a");
    assertThat(backup.getParent().toFile().list()).containsOnly("monday");
    assertThat(backup.toFile().list()).containsOnly("ships", Sqlite.FILE);
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(backup.resolve(Sqlite.FILE))))
        .isEqualTo("rw-------");
    assertThatThrownBy(() -> Backup.make(live, live.resolve("ships/copy")))
        .hasMessageContaining("inside ships");
  }

  @Test
  void aRestoreKeepsWhatItReplacesLogAndAll() throws IOException {
    var backup = top.resolve("backup");
    Backup.make(live, backup);
    var bytes = Files.readAllBytes(backup.resolve(Sqlite.FILE));
    var data = crashed();
    Files.createFile(data.resolve(FolderCheck.RESTORING));
    assertRefused(data, "Run \"hexfleet restore\" again");

    Backup.restore(backup, data, data.resolve("replaced"));

    assertThat(battlesServedFrom(data)).isEqualTo(100);
    assertThat(battlesServedFrom(data.resolve("replaced"))).isEqualTo(105);
    assertThat(backup.resolve(Sqlite.FILE)).hasBinaryContent(bytes);
  }

  @Test
  @SuppressWarnings("try")
  void aRestoreTouchesNothingIfTheBackupIsBadOrAServerRuns() throws IOException {
    var backup = top.resolve("backup");
    Backup.make(live, backup);
    addBattles(1, 10);
    var replaced = live.resolve("replaced");

    try (var store = new Store(live)) {
      assertThatThrownBy(() -> Backup.restore(backup, live, replaced))
          .hasMessageContaining("another server");
    }
    assertThatThrownBy(() -> Backup.restore(backup, live, file.resolve("not a folder")))
        .isInstanceOf(IOException.class);
    try (var db = new Sqlite(backup).open()) {
      db.execute(
          "INSERT INTO flyway_schema_history SELECT 999, '999', description, type, script, checksum, installed_by, installed_on, execution_time, success FROM flyway_schema_history LIMIT 1");
    }
    assertThatThrownBy(() -> Backup.restore(backup, live, replaced)).hasMessageContaining("999");
    cut(backup.resolve(Sqlite.FILE), 40_960);
    assertThatThrownBy(() -> Backup.restore(backup, live, replaced))
        .hasMessageContaining("cut short");

    assertThat(battlesServedFrom(live)).isEqualTo(101);
    assertThat(live.toFile().list()).containsOnly("lock", Sqlite.FILE);
  }
}
