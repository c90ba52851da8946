package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Types;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.argument.AbstractArgumentFactory;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.config.ConfigRegistry;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Where everything is kept, and all that differs between the two kinds. The messages of its
 * IOExceptions are for the host to read.
 */
public abstract sealed class Database permits Sqlite, Postgres {
  private static final Logger LOG = LoggerFactory.getLogger(Database.class);

  /** What a failed statement says of trying it again. */
  enum Fault {
    /** The statement is wrong, and would fail again. */
    OWN,
    /** It lost to another transaction, and can be tried again at once. */
    CONFLICT,
    /** The database cannot do it just now. */
    OUTAGE,
    /** The connection is gone, or there is none to be had. */
    AWAY
  }

  /** A connection of the caller's own. Open another after a fault. */
  public Handle open() {
    return Jdbi.create(this::connect).registerArgument(new Text()).open();
  }

  /**
   * One change from outside the server, while it runs or not. The work makes its own transaction,
   * which must begin with a write: on SQLite, one that has read fails if the server is writing.
   */
  public <T> T change(Work<T> work) throws IOException, Rejected, Damaged {
    try {
      if (!isUsed()) {
        throw new IOException("no server has used it");
      }
      try (Handle db = open()) {
        return work.on(db);
      }
    } catch (JdbiException e) {
      throw explained(e);
    }
  }

  /**
   * Work that must have the database to itself, so it is refused while a server runs. It makes its
   * own transactions.
   */
  public <T> T changeAlone(Work<T> work) throws IOException, Rejected, Damaged {
    // First, or holding it would make a new database.
    var unused = change(db -> true);
    try (Tenancy tenancy = hold(false);
        Handle db = tenancy.connect()) {
      return work.on(db);
    } catch (JdbiException | Fenced e) {
      throw explained(e);
    }
  }

  abstract Connection connect() throws SQLException;

  abstract boolean isUsed();

  /** Takes it for one server, and migrates it to this version's format. */
  abstract Tenancy hold(boolean shared) throws IOException;

  abstract Fault classify(SQLException fault);

  /** By the driver's exception, which JDBI may have wrapped. */
  Fault faultOf(Throwable failure) {
    SQLException fault = driversIn(failure);
    return fault == null ? Fault.OWN : classify(fault);
  }

  /** Closes a connection in any state. Closing its handle would first ask it to roll back. */
  static void hangUp(@Nullable Handle db) {
    try {
      if (db != null) {
        db.getConnection().close();
      }
    } catch (SQLException e) {
      LOG.debug("A connection was already broken: {}", reason(e));
    }
  }

  /** Frees a thread that is waiting for an answer on it. */
  public static void abort(@Nullable Handle db) {
    try {
      if (db != null) {
        db.getConnection().abort(Runnable::run);
      }
    } catch (SQLException e) {
      LOG.debug("A connection was already broken: {}", reason(e));
    }
  }

  static IOException explained(Exception failure) {
    return new IOException(reason(failure), failure);
  }

  /** Flyway and JDBI wrap the driver's one line in a page of their own, with the values bound. */
  public static String reason(Throwable failure) {
    SQLException fault = driversIn(failure);
    Throwable telling = fault == null ? failure : fault;
    // The message of a FileSystemException may be only the file's name.
    String message =
        telling.getMessage() == null || telling instanceof FileSystemException
            ? telling.toString()
            : telling.getMessage();
    Throwable under = fault == null ? null : fault.getCause();
    return message.lines().findFirst().orElse("").replaceFirst("\\.$", "")
        + (under instanceof IOException && !message.contains("refused") ? " (" + under + ")" : "");
  }

  /** PostgreSQL's text cannot hold NUL, and a client may send one in any id or name. */
  static String storable(String text) {
    return text.replace('\0', '\uFFFD');
  }

  static @Nullable SQLException driversIn(Throwable failure) {
    SQLException innermost = null;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      innermost = cause instanceof SQLException fault ? fault : innermost;
    }
    return innermost;
  }

  private static final class Text extends AbstractArgumentFactory<String> {
    Text() {
      super(Types.VARCHAR);
    }

    @Override
    protected Argument build(String value, ConfigRegistry config) {
      return (position, statement, context) -> statement.setString(position, storable(value));
    }
  }
}
