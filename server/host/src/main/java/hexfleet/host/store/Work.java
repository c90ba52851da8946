package hexfleet.host.store;

import hexfleet.host.wire.Rejected;
import org.jdbi.v3.core.Handle;

/** Something to read or change in the database. A change is run again if its commit fails. */
@FunctionalInterface
public interface Work<T> {
  T on(Handle db) throws Rejected, Damaged;
}
