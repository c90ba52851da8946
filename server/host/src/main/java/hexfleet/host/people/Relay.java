package hexfleet.host.people;

import hexfleet.protocol.messages.cluster.Notice;
import java.util.concurrent.CompletableFuture;

/** The way to people who are connected elsewhere, if anyone is. For any thread. */
@FunctionalInterface
public interface Relay {
  /** Completes once it has been acted on, or that is taking too long to wait for. Never fails. */
  CompletableFuture<?> pass(Notice.Builder notice);
}
