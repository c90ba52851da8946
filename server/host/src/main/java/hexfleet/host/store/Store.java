package hexfleet.host.store;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Every battle's records, in a data folder. For any thread; nothing here blocks its caller. */
public final class Store implements AutoCloseable {
  private static final int MAX_WAITING_READS = 20_000;

  /** Work on a battle's records, of which there are none if it does not exist. */
  @FunctionalInterface
  public interface Reading<T> {
    T of(List<Sealed> chain) throws Damaged;
  }

  private final Database database;
  private final java.sql.Connection readConnection;
  private final Writer writer;
  private final ExecutorService reader =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(MAX_WAITING_READS),
          task -> new Thread(task, "store-reader"));
  private volatile boolean stalled;
  private volatile Runnable onStallChange = () -> {};

  /** The message of what it throws is for the host to read. */
  public Store(Path folder) throws IOException {
    database = new Database(folder);
    try {
      readConnection = database.connect();
    } catch (SQLException e) {
      database.close();
      throw new IOException(e.getMessage(), e);
    }
    writer =
        new Writer(
            database,
            isStalled -> {
              stalled = isStalled;
              onStallChange.run();
            });
  }

  /** Records become durable in the order given. The callback runs on the writer's thread. */
  public void append(String battle, Sealed record, Runnable whenDurable) {
    writer.append(battle, record, whenDurable);
  }

  /** Fails with {@link Damaged}, or with another exception if it may be worth trying again. */
  public <T> CompletableFuture<T> read(String battle, Reading<T> reading) {
    return read(battle, "number", reading);
  }

  /** The same, for its last record alone. */
  public <T> CompletableFuture<T> readLast(String battle, Reading<T> reading) {
    return read(battle, "number DESC LIMIT 1", reading);
  }

  private <T> CompletableFuture<T> read(String battle, String order, Reading<T> reading) {
    CompletableFuture<T> result = new CompletableFuture<>();
    try {
      reader.execute(
          () -> {
            try {
              result.complete(reading.of(chain(battle, order)));
            } catch (Damaged | SQLException | RuntimeException | Error e) {
              result.completeExceptionally(e);
            }
          });
    } catch (RejectedExecutionException busy) {
      result.completeExceptionally(busy);
    }
    return result;
  }

  /** Whether writes are failing, as they do while the disk is full. They are kept and retried. */
  public boolean isStalled() {
    return stalled;
  }

  public void onStallChange(Runnable listener) {
    onStallChange = listener;
  }

  @Override
  public void close() throws IOException {
    reader.shutdownNow();
    try (database;
        readConnection) {
      writer.stop();
      reader.awaitTermination(1, TimeUnit.MINUTES);
    } catch (SQLException e) {
      throw new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private List<Sealed> chain(String battle, String order) throws SQLException {
    try (PreparedStatement select =
        readConnection.prepareStatement(
            "SELECT number, body, hash FROM battle_records WHERE battle = ? ORDER BY " + order)) {
      select.setString(1, battle);
      List<Sealed> chain = new ArrayList<>();
      try (ResultSet rows = select.executeQuery()) {
        while (rows.next()) {
          chain.add(
              new Sealed(
                  rows.getInt(1),
                  ByteString.copyFrom(rows.getBytes(2)),
                  ByteString.copyFrom(rows.getBytes(3))));
        }
      }
      return chain;
    }
  }
}
