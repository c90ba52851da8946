package hexfleet.host.store;

import com.google.protobuf.UnsafeByteOperations;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Reads battles' records. A battle that does not exist has none. */
public final class Chains {
  /** A page ends with the record that takes it past either. Most battles fit in one. */
  private static final int PAGE_BYTES = 128 * 1024;

  private static final int PAGE_RECORDS = 500;

  public record Page(List<Sealed> records, boolean hasMore) {}

  private record Size(int number, int bytes) {}

  private Chains() {}

  /** All at once. A server uses {@link ChainReader}, since a battle can be larger than its heap. */
  public static List<Sealed> of(Handle db, String battle) {
    return read(db, "ORDER BY number", battle);
  }

  public static Optional<Sealed> lastOf(Handle db, String battle) {
    return read(db, "ORDER BY number DESC LIMIT 1", battle).stream().findFirst();
  }

  // The sizes come first, since a driver may fetch every row that a query finds.
  public static Page pageAfter(Handle db, String battle, int after) {
    List<Size> sizes =
        db.select(
                "SELECT number, LENGTH(body) FROM battle_records WHERE battle = ? AND number > ? ORDER BY number LIMIT ?",
                battle,
                after,
                PAGE_RECORDS + 1)
            .map((row, context) -> new Size(row.getInt(1), row.getInt(2)))
            .list();
    int count = 0;
    for (long bytes = 0; count < Math.min(sizes.size(), PAGE_RECORDS) && bytes < PAGE_BYTES; ) {
      bytes += sizes.get(count++).bytes;
    }
    int last = count == 0 ? after : sizes.get(count - 1).number;
    return new Page(
        read(db, "AND number > ? AND number <= ? ORDER BY number", battle, after, last),
        count < sizes.size());
  }

  private static List<Sealed> read(Handle db, String which, Object... values) {
    return db.select(
            "SELECT number, body, hash FROM battle_records WHERE battle = ? " + which, values)
        .map(
            (row, context) ->
                new Sealed(
                    row.getInt(1),
                    UnsafeByteOperations.unsafeWrap(row.getBytes(2)),
                    UnsafeByteOperations.unsafeWrap(row.getBytes(3))))
        .list();
  }
}
