package hexfleet.host.people;

import hexfleet.host.wire.Quay;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ShipChoice;

/** Keeps a muted player's own text away from tables: the names of ships, and files. */
public final class MutedRequests {
  private MutedRequests() {}

  /** Ships lose the names that were typed for them, and get the usual ones. */
  public static ClientMessage filter(Caller caller, ClientMessage message, long now)
      throws Rejected {
    Account account = caller.account();
    if (account == null || !account.isMuted(now)) {
      return message;
    }
    if (message.getCreate().hasScenarioFile() || Quay.hasDesigns(message.getTable().getFleet())) {
      throw new Rejected(
          "muted",
          "While the host has muted you, you cannot bring your own designs or scenarios to a table.");
    }
    if (!message.getTable().hasFleet()) {
      return message;
    }
    ClientMessage.Builder unnamed = message.toBuilder();
    unnamed
        .getTableBuilder()
        .getFleetBuilder()
        .getShipsBuilderList()
        .forEach(ShipChoice.Builder::clearName);
    return unnamed.build();
  }
}
