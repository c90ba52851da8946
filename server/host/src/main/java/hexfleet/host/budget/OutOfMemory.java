package hexfleet.host.budget;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Tells a want of memory from other faults, so that it is never taken for damage or a bad disk. */
public final class OutOfMemory {
  /** For the host's log. */
  public static final String CURE =
      "the server ran out of memory. Nothing is lost. Give it a larger heap with -Xmx";

  private OutOfMemory() {}

  /** Futures and libraries wrap the error, and SQLite's driver replaces it with its own. */
  public static boolean caused(@Nullable Throwable failure) {
    return failure != null
        && (failure instanceof OutOfMemoryError
            || (failure instanceof SQLException && "Out of memory".equals(failure.getMessage()))
            || caused(failure.getCause()));
  }
}
