package hexfleet.client;

import hexfleet.protocol.messages.Refusal;
import java.io.IOException;

/** The server turned a request down. Nothing was changed by it. */
public final class RefusedException extends IOException {
  private static final long serialVersionUID = 1;

  /** As the server sent it. */
  private final Refusal refusal;

  RefusedException(Refusal refusal) {
    super(refusal.getMessage());
    this.refusal = refusal;
  }

  /** The stable code, the rule and the order at fault. */
  public Refusal refusal() {
    return refusal;
  }
}
