package hexfleet.host.store;

import com.google.protobuf.ByteString;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Reads battles' records. A battle that does not exist has none. */
public final class Chains {
  private Chains() {}

  public static List<Sealed> of(Handle db, String battle) {
    return read(db, battle, "number");
  }

  public static List<Sealed> lastOf(Handle db, String battle) {
    return read(db, battle, "number DESC LIMIT 1");
  }

  private static List<Sealed> read(Handle db, String battle, String order) {
    return db.select(
            "SELECT number, body, hash FROM battle_records WHERE battle = ? ORDER BY " + order,
            battle)
        .map(
            (row, context) ->
                new Sealed(
                    row.getInt(1),
                    ByteString.copyFrom(row.getBytes(2)),
                    ByteString.copyFrom(row.getBytes(3))))
        .list();
  }
}
