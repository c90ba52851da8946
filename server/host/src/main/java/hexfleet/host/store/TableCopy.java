package hexfleet.host.store;

import com.google.protobuf.ByteString;
import hexfleet.host.wire.Sha256;
import java.io.IOException;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One table's rows from SQLite to PostgreSQL, a few at a time. */
final class TableCopy {
  private static final int ROWS_A_STEP = 512;

  /** The sum of the rows' hashes does not depend on their order. */
  private record Contents(long rows, BigInteger hashes) {}

  private interface RowAction {
    void on(List<@Nullable Object> row, long number) throws SQLException;
  }

  private final String table;

  /** With PostgreSQL's types, since SQLite's values do not tell a boolean from a number. */
  private final Map<String, Integer> columns = new LinkedHashMap<>();

  private TableCopy(String table, Connection to) throws SQLException {
    this.table = table;
    try (PreparedStatement query = to.prepareStatement("SELECT * FROM " + table)) {
      ResultSetMetaData shape = query.getMetaData();
      for (int column = 1; column <= shape.getColumnCount(); column++) {
        columns.put(shape.getColumnName(column), shape.getColumnType(column));
      }
    }
  }

  /** Gives the count of rows, once it has read them back and found them the same. */
  static long checked(String table, Connection from, Connection to) throws IOException {
    try {
      TableCopy copy = new TableCopy(table, to);
      Contents sent = copy.send(from, to);
      if (!copy.read(to, (row, number) -> {}).equals(sent)) {
        throw new IOException("the copy of " + table + " differs from the original");
      }
      return sent.rows;
    } catch (SQLException e) {
      throw new IOException(table + " could not be copied: " + Database.reason(e), e);
    }
  }

  private Contents send(Connection from, Connection to) throws SQLException {
    String places = String.join(", ", Collections.nCopies(columns.size(), "?"));
    try (PreparedStatement insert =
        to.prepareStatement(
            "INSERT INTO " + table + " (" + names() + ") VALUES (" + places + ")")) {
      Contents sent =
          read(
              from,
              (row, number) -> {
                int column = 0;
                for (int type : columns.values()) {
                  Object value = row.get(column++);
                  insert.setObject(column, value, type);
                }
                insert.addBatch();
                if (number % ROWS_A_STEP == 0) {
                  insert.executeBatch();
                }
              });
      insert.executeBatch();
      return sent;
    }
  }

  private Contents read(Connection database, RowAction action) throws SQLException {
    long count = 0;
    BigInteger hashes = BigInteger.ZERO;
    try (PreparedStatement query =
        database.prepareStatement("SELECT " + names() + " FROM " + table)) {
      query.setFetchSize(ROWS_A_STEP);
      try (ResultSet rows = query.executeQuery()) {
        while (rows.next()) {
          List<@Nullable Object> row = new ArrayList<>();
          ByteString hash = Sha256.of(ByteString.EMPTY);
          for (int type : columns.values()) {
            Object value = valueOf(rows, row.size() + 1, type);
            row.add(value);
            hash = Sha256.of(hash, bytesOf(value));
          }
          hashes = hashes.add(new BigInteger(hash.toByteArray()));
          action.on(row, ++count);
        }
      }
    }
    return new Contents(count, hashes);
  }

  private String names() {
    return String.join(", ", columns.keySet());
  }

  private static @Nullable Object valueOf(ResultSet row, int column, int type) throws SQLException {
    if (row.getObject(column) == null) {
      return null;
    }
    return switch (type) {
      case Types.BINARY -> row.getBytes(column);
      case Types.BIT -> row.getBoolean(column);
      case Types.INTEGER, Types.BIGINT -> row.getLong(column);
      case Types.DOUBLE -> row.getDouble(column);
      default -> Database.storable(row.getString(column));
    };
  }

  private static ByteString bytesOf(@Nullable Object value) {
    return value instanceof byte[] bytes
        ? ByteString.copyFrom(bytes)
        : ByteString.copyFromUtf8(value == null ? "\0" : value.toString());
  }
}
