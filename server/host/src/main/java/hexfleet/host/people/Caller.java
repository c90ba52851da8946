package hexfleet.host.people;

import hexfleet.host.budget.Payer;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * Who sent a request.
 *
 * @param address an IPv4 address or an IPv6 /64, as text
 * @param request the number that the answer repeats
 * @param account as it last stood and as {@link Account#seated seats show it}, or null if the
 *     connection has not said who it is
 */
public record Caller(long client, String address, int request, @Nullable Account account) {
  public Account signedIn() throws Rejected {
    if (account == null) {
      throw new Rejected("not-signed-in", "Sign in, or play as a guest, first.");
    }
    return account;
  }

  /** Empty for a stranger. */
  public String id() {
    return account == null ? "" : account.id();
  }

  public Payer payer() {
    return new Payer(address, id());
  }

  public ServerMessage.Builder refusal(Rejected why, int revision) {
    return why.answer(revision).toBuilder().setRequest(request);
  }
}
