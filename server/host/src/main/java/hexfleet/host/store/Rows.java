package hexfleet.host.store;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import java.io.UncheckedIOException;
import org.jdbi.v3.core.mapper.RowMapper;

/** Messages that are kept whole in one column. */
public final class Rows {
  private Rows() {}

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
