package hexfleet.client;

import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.JoinBattle;
import hexfleet.protocol.messages.ServerMessage;

/** What the protocol says of each kind of request. */
final class Requests {
  private Requests() {}

  /** The older kinds are answered without their number. */
  static boolean isAnswered(ClientMessage request, ServerMessage by) {
    return switch (request.getKindCase()) {
      case SHEET -> accepts(by, request.getSheet().getRevision());
      case WITHDRAW -> accepts(by, request.getWithdraw().getRevision());
      case PREVIEW ->
          by.hasPreview() && by.getPreview().getRequest() == request.getPreview().getRequest();
      case CATALOGUE -> by.hasCatalogue();
      case CREATE, JOIN, RESYNC -> by.hasSnapshot();
      default -> by.getRequest() == request.getRequest();
    };
  }

  /**
   * Whether sending it twice does no harm. A second guest has no seat, since a client sits only
   * once it has a token. A request for a table has a key, so it gives the same table again.
   */
  static boolean isSafeToRepeat(ClientMessage request) {
    return switch (request.getKindCase()) {
      case SHEET, WITHDRAW, PREVIEW, RESYNC, CATALOGUE, CREATE, JOIN, READY, LOBBY, PING, VIEW ->
          true;
      case TABLE -> request.getTable().hasFleet() || request.getTable().hasUnready();
      case ACCOUNT ->
          switch (request.getAccount().getKindCase()) {
            case TOKEN, NEW_GUEST, SIGN_IN, LINK_CODE, RENAME, LINK_DEVICE, MUTE -> true;
            default -> false;
          };
      default -> false;
    };
  }

  static boolean needsAccount(ClientMessage request) {
    JoinBattle join = request.getJoin();
    return switch (request.getKindCase()) {
      case CREATE, SAY, REPORT -> true;
      case JOIN ->
          !join.getWatch()
              && (join.getSit() || !join.getInvite().isEmpty() || !join.getSeatToken().isEmpty());
      case LOBBY -> request.getLobby().hasSeek();
      default -> false;
    };
  }

  private static boolean accepts(ServerMessage message, int revision) {
    return message.hasAccepted() && message.getAccepted().getRevision() == revision;
  }
}
