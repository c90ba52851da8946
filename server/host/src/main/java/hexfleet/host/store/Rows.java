package hexfleet.host.store;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import java.io.UncheckedIOException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;

/**
 * What queries give: messages that are kept whole in one column, or just whether there is a row.
 */
public final class Rows {
  private Rows() {}

  public static boolean exist(Handle db, String query, Object... values) {
    return db.select(query, values).mapTo(Integer.class).findFirst().isPresent();
  }

  /** From the first column. */
  public static <T> RowMapper<T> of(Parser<T> parser) {
    return (row, context) -> parse(parser, row.getBytes(1));
  }

  public static <T> T parse(Parser<T> parser, byte[] stored) {
    try {
      return parser.parseFrom(stored);
    } catch (InvalidProtocolBufferException e) {
      throw new UncheckedIOException(e);
    }
  }
}
