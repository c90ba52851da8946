package hexfleet.host.wire;

import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ServerMessage;

/** A request is turned down, and this is what its sender is told. */
public final class Rejected extends Exception {
  private static final long serialVersionUID = 1;

  private final Refusal refusal;

  public Rejected(String code, String message) {
    this(Refusal.newBuilder().setCode(code).setMessage(message).build());
  }

  Rejected(Refusal refusal) {
    super(refusal.getMessage(), null, false, false);
    this.refusal = refusal;
  }

  public static Rejected unknownValue(String type) {
    return new Rejected("unknown-value", "This server knows no such " + type + ".");
  }

  /** The answer, naming the revision of the sheet at fault, or 0. */
  public ServerMessage answer(int revision) {
    return ServerMessage.newBuilder().setRefusal(refusal.toBuilder().setRevision(revision)).build();
  }

  /** Of a sheet or a withdrawal, or else 0. */
  public static int revisionOf(ClientMessage message) {
    return message.hasSheet()
        ? message.getSheet().getRevision()
        : message.getWithdraw().getRevision();
  }

  Refusal refusal() {
    return refusal;
  }
}
