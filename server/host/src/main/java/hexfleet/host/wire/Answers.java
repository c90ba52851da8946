package hexfleet.host.wire;

import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.ChatLines;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.ServerMessage;
import java.util.Collection;

/** What most requests are answered with. */
public final class Answers {
  private Answers() {}

  public static ServerMessage.Builder done() {
    return ServerMessage.newBuilder().setDone(Nothing.getDefaultInstance());
  }

  public static ServerMessage.Builder chat(Collection<ChatLine> lines) {
    return ServerMessage.newBuilder().setChat(ChatLines.newBuilder().addAllLines(lines));
  }
}
