package hexfleet.host.wire;

import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.Refusal;
import hexfleet.protocol.messages.ServerMessage;
import java.util.concurrent.CompletionException;

/** A request is turned down, and this is what its sender is told. */
public final class Rejected extends Exception {
  private static final long serialVersionUID = 1;

  private final Refusal refusal;

  public Rejected(String code, String message) {
    this(Refusal.newBuilder().setCode(code).setMessage(message).build());
  }

  public Rejected(Refusal refusal) {
    super(refusal.getMessage(), null, false, false);
    this.refusal = refusal;
  }

  public static Rejected unknownValue(String type) {
    return new Rejected("unknown-value", "This server knows no such " + type + ".");
  }

  public static Rejected busy() {
    return new Rejected("busy", "The server cannot take that just now. Try again shortly.");
  }

  public static Rejected askingTooMuch() {
    return new Rejected("busy", "Your address is asking for a lot at once. Try again shortly.");
  }

  public String code() {
    return refusal.getCode();
  }

  public boolean isBusy() {
    return code().equals("busy");
  }

  /** What a future failed with, from under its wrapper. */
  public static Throwable causeOf(Throwable failure) {
    return failure instanceof CompletionException && failure.getCause() != null
        ? failure.getCause()
        : failure;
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
