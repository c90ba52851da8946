package hexfleet.host.store;

import java.io.Closeable;
import org.jdbi.v3.core.Handle;

/** One server's hold on a database, and what its writer must do to keep it. */
interface Tenancy extends Closeable {
  /** The writer's next connection. It has closed the one before. */
  Handle connect() throws Fenced;

  /**
   * Makes this transaction the commit of that number. Gives false if that commit has been made
   * already, though its answer never came.
   */
  boolean claim(Handle db, long commit) throws Fenced;

  /** Until this transaction ends, no other server changes anything but its battles' records. */
  void awaitTurn(Handle db);
}
