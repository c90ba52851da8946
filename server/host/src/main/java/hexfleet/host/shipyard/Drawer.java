package hexfleet.host.shipyard;

import com.google.protobuf.ByteString;
import hexfleet.host.store.Secrets;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.SaveFile;
import hexfleet.protocol.messages.SavedFile;
import hexfleet.protocol.messages.SavedFiles;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The files that players have saved. */
public final class Drawer {
  private static final int MAX_FILES = 100;
  private static final int MAX_BYTES = 512 * 1024;
  private static final int LEAST_KEY_BYTES = 16;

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
    return find(db, id, reader).orElseThrow(Drawer::noSuchFile);
  }

  /** The label has all but the id and the revision. */
  static SavedFile save(Handle db, String account, SaveFile file, SavedFile label) throws Rejected {
    if (!file.getId().isEmpty()) {
      return replace(db, account, file, label);
    }
    if (file.getKey().isEmpty()) {
      return create(db, account, Secrets.token(), file, label);
    }
    if (file.getKey().size() < LEAST_KEY_BYTES) {
      throw new Rejected("bad-key", "A file's key has at least " + LEAST_KEY_BYTES + " bytes.");
    }
    String id = Secrets.tokenFrom(file.getKey());
    Optional<SavedFile> earlier = find(db, id, account);
    return earlier.isPresent()
        ? earlier.filter(SavedFile::getYours).orElseThrow(Drawer::noSuchFile)
        : create(db, account, id, file, label).toBuilder().setContent(file.getContent()).build();
  }

  private static Optional<SavedFile> find(Handle db, String id, String reader) {
    return db.select("SELECT * FROM saved_files WHERE id = ?", id)
        .map(
            (row, context) ->
                label(row)
                    .setYours(row.getString("account").equals(reader))
                    .setContent(ByteString.copyFrom(row.getBytes("content")))
                    .build())
        .findOne();
  }

  private static SavedFile create(
      Handle db, String account, String id, SaveFile file, SavedFile label) throws Rejected {
    refuseIfFull(db, account, MAX_FILES, file.getContent().size());
    return insert(db, account, file, label.toBuilder().setId(id).setRevision(1));
  }

  private static SavedFile replace(Handle db, String account, SaveFile file, SavedFile label)
      throws Rejected {
    SavedFile old = open(db, file.getId(), account);
    delete(db, account, old.getId());
    if (old.getRevision() != file.getRevision()) {
      throw new Rejected(
          "changed-elsewhere",
          "It has been saved from somewhere else since you opened it. Save yours as a copy.");
    }
    // A guest's files may have taken the account over its limits, and must stay editable.
    if (file.getContent().size() > old.getContent().size()) {
      refuseIfFull(db, account, Integer.MAX_VALUE, file.getContent().size());
    }
    return insert(
        db, account, file, label.toBuilder().setId(old.getId()).setRevision(old.getRevision() + 1));
  }

  private static SavedFile insert(
      Handle db, String account, SaveFile file, SavedFile.Builder saved) {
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
    return saved.setYours(true).build();
  }

  /**
   * Gives a guest's files to the account that the guest signs in to, with the same ids. That may
   * take the account past its limits, so that nothing is lost, but not if it is past them already.
   */
  public static void handOver(Handle db, String guest, String account) throws Rejected {
    if (list(db, guest).getFilesCount() > 0 && isOver(db, account, MAX_FILES, MAX_BYTES)) {
      throw new Rejected(
          "too-many-files",
          "That account has no room for your designs and fleets. Export and delete them, or delete"
              + " some of its own, and sign in again.");
    }
    db.execute("UPDATE saved_files SET account = ? WHERE account = ?", account, guest);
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

  private static boolean isOver(Handle db, String account, int files, int bytes) {
    return db.select(
            "SELECT COUNT(*) > ? OR COALESCE(SUM(LENGTH(content)), 0) > ? FROM saved_files WHERE account = ?",
            files,
            bytes,
            account)
        .mapTo(Boolean.class)
        .one();
  }

  private static void refuseIfFull(Handle db, String account, int maxFiles, int more)
      throws Rejected {
    if (isOver(db, account, maxFiles - 1, MAX_BYTES - more)) {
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
