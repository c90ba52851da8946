package hexfleet.client;

import java.io.IOException;

/**
 * The link was lost after a request that is not safe to repeat, such as a line of chat, had been
 * sent. It may or may not have taken effect. The client has regained its place, so its state may
 * tell.
 */
public final class UnansweredException extends IOException {
  private static final long serialVersionUID = 1;

  UnansweredException() {
    super("The link was lost before the server answered, so that may not have been done.");
  }
}
