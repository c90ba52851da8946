package hexfleet.host.store;

import org.jdbi.v3.core.Handle;

/** Runs first in every write transaction, so that a server that has been replaced cannot commit. */
@FunctionalInterface
public interface Fence {
  Fence NONE = db -> 0;

  /** Gives the epoch for the records. It must lock what it relies on until the commit. */
  long check(Handle db) throws Fenced;
}
