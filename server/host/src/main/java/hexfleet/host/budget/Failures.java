package hexfleet.host.budget;

import hexfleet.host.wire.Rejected;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a client is told when its request fails. */
public final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  private Failures() {}

  /** It logs whatever is not a refusal already. */
  public static Rejected refusalFor(Throwable failure) {
    if (Rejected.causeOf(failure) instanceof Rejected rejected) {
      return rejected;
    }
    if (OutOfMemory.caused(failure)) {
      LOG.error("A request is refused, since {}", OutOfMemory.CURE);
      return new Rejected("busy", "The server is short of memory. Try again shortly.");
    }
    LOG.error("A request failed", failure);
    return new Rejected("server-fault", "The server could not do that. Its log says why.");
  }
}
