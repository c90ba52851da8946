package hexfleet.host.shipyard;

import com.google.protobuf.ByteString;
import hexfleet.host.store.Secrets;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.SaveFile;
import hexfleet.protocol.messages.SavedFile;
import hexfleet.protocol.messages.SavedFiles;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;

/** The files that players have saved. */
final class Drawer {
  private static final int MAX_FILES = 100;
  private static final int MAX_BYTES = 512 * 1024;

  private Drawer() {}

  static SavedFiles list(Handle db, String account) {
    return SavedFiles.newBuilder()
        .addAllFiles(
            db.select(
                    "SELECT id, revision, kind, name, points, legal, changed FROM saved_files WHERE account = ? ORDER BY changed DESC, id",
                    account)
                .map((row, context) -> label(row).setYours(true).build())
                .list())
        .build();
  }

  static SavedFile open(Handle db, String id, String reader) throws Rejected {
    return db.select("SELECT * FROM saved_files WHERE id = ?", id)
        .map(
            (row, context) ->
                label(row)
                    .setYours(row.getString("account").equals(reader))
                    .setContent(ByteString.copyFrom(row.getBytes("content")))
                    .build())
        .findOne()
        .orElseThrow(Drawer::noSuchFile);
  }

  /** The label has all but the id and the revision. */
  static SavedFile save(Handle db, String account, SaveFile file, SavedFile label) throws Rejected {
    SavedFile.Builder saved =
        label.toBuilder().setYours(true).setId(Secrets.token()).setRevision(1);
    if (!file.getId().isEmpty()) {
      SavedFile old = open(db, file.getId(), account);
      delete(db, account, old.getId());
      if (old.getRevision() != file.getRevision()) {
        throw new Rejected(
            "changed-elsewhere",
            "It has been saved from somewhere else since you opened it. Save yours as a copy.");
      }
      saved.setId(old.getId()).setRevision(old.getRevision() + 1);
    }
    refuseIfFull(db, account, file.getContent().size());
    db.execute(
        "INSERT INTO saved_files (id, account, revision, kind, name, points, legal, changed, content) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        saved.getId(),
        account,
        saved.getRevision(),
        saved.getKindValue(),
        saved.getName(),
        saved.getPoints(),
        saved.getLegal(),
        saved.getChanged(),
        file.getContent().toByteArray());
    return saved.build();
  }

  static void delete(Handle db, String account, String id) throws Rejected {
    if (db.execute("DELETE FROM saved_files WHERE id = ? AND account = ?", id, account) == 0) {
      throw noSuchFile();
    }
  }

  static Rejected noSuchFile() {
    return new Rejected(
        "no-such-file", "There is no such design or fleet. Its owner may have deleted it.");
  }

  private static void refuseIfFull(Handle db, String account, int more) throws Rejected {
    boolean full =
        db.select(
                "SELECT COUNT(*) >= ? OR COALESCE(SUM(LENGTH(content)), 0) > ? FROM saved_files WHERE account = ?",
                MAX_FILES,
                MAX_BYTES - more,
                account)
            .mapTo(Boolean.class)
            .one();
    if (full) {
      throw new Rejected(
          "too-many-files",
          "An account keeps up to "
              + MAX_FILES
              + " designs and fleets, of "
              + MAX_BYTES / 1024
              + " kB in all. Delete one, or export this as a file.");
    }
  }

  private static SavedFile.Builder label(ResultSet row) throws SQLException {
    return SavedFile.newBuilder()
        .setId(row.getString("id"))
        .setRevision(row.getInt("revision"))
        .setKindValue(row.getInt("kind"))
        .setName(row.getString("name"))
        .setPoints(row.getInt("points"))
        .setLegal(row.getBoolean("legal"))
        .setChanged(row.getLong("changed"));
  }
}
