package hexfleet.app.soak;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.TextFormat;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ServerMessage.KindCase;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;

/**
 * A connection that takes its answers as cheaply as it can, since it shares the server's machine.
 */
final class HeavyClient implements AutoCloseable {
  private static final int PARSED_UP_TO = 2_000;
  private static final int PING = 0x89;
  private static final int PONG = 0x8a;

  /** A refusal, whose message is its code. */
  static final class Refused extends IOException {
    private static final long serialVersionUID = 1;

    Refused(String code) {
      super(code);
    }
  }

  private final RawSocket raw;
  private final DataInputStream in;
  private int revision;

  HeavyClient(int source, int port) throws IOException {
    raw = new RawSocket(source, port, 256 * 1024);
    try {
      raw.upgrade();
      raw.socket().setSoTimeout(120_000);
      in = new DataInputStream(new BufferedInputStream(raw.socket().getInputStream()));
    } catch (IOException e) {
      raw.close();
      throw e;
    }
  }

  static ClientMessage.Builder message(String text) {
    try {
      return TextFormat.parse(text, ClientMessage.class).toBuilder();
    } catch (TextFormat.ParseException e) {
      throw new IllegalArgumentException(text, e);
    }
  }

  void send(byte[] frames) throws IOException {
    raw.socket().getOutputStream().write(frames);
  }

  void send(String text) throws IOException {
    send(RawSocket.frame(message(text)));
  }

  ServerMessage ask(String text, KindCase answer) throws IOException {
    send(text);
    return await(answer);
  }

  /** A long message of a kind that the scenes never look into comes back empty. */
  ServerMessage await(KindCase wanted) throws IOException {
    while (true) {
      var bytes = next();
      int kind = bytes.length == 0 ? 0 : CodedInputStream.newInstance(bytes).readTag() >> 3;
      if (kind == KindCase.REFUSAL.getNumber()) {
        throw new Refused(ServerMessage.parseFrom(bytes).getRefusal().getCode());
      } else if (kind == wanted.getNumber()) {
        return bytes.length <= PARSED_UP_TO || wanted == KindCase.SEATED
            ? ServerMessage.parseFrom(bytes)
            : ServerMessage.getDefaultInstance();
      }
    }
  }

  /** Reads the next frame, and answers it if it is a ping. */
  byte[] next() throws IOException {
    int kind = in.readUnsignedByte();
    int length = in.readUnsignedByte();
    var payload =
        new byte
            [length == 126 ? in.readUnsignedShort() : length == 127 ? (int) in.readLong() : length];
    in.readFully(payload);
    if (kind == PING) {
      send(RawSocket.frame(PONG, payload));
    }
    return kind == 0x82 ? payload : new byte[0];
  }

  /** Opens a table against bots and begins its battle. Gives its id. */
  String begin(ClientMessage.Builder create, String fleet) throws IOException {
    send(RawSocket.frame(create));
    var battle = await(KindCase.SEATED).getSeated().getBattle();
    if (!fleet.isEmpty()) {
      ask("table {fleet {" + fleet + "}}", KindCase.DONE);
    }
    send("ready {}");
    ask("preview {}", KindCase.PREVIEW);
    return battle;
  }

  void commit(int round, int phase) throws IOException {
    ask(sheet(round, phase, ""), KindCase.ACCEPTED);
  }

  /** Commits to the end of a round, and waits for the next. False once the battle is over. */
  boolean playRound(int round) throws IOException {
    // Its answer is not waited for, since a seat with no ships left is refused and the bots go on.
    send(sheet(round, round == 1 ? 0 : 1, "until: UNTIL_ROUND_END"));
    while (true) {
      var message = ServerMessage.parseFrom(next());
      var changes = message.getDiff().getChanges();
      if (message.getRefusal().getCode().matches("busy|too-much-stored")) {
        throw new Refused(message.getRefusal().getCode());
      } else if (changes.hasResult() || changes.getRound() > round) {
        return !changes.hasResult();
      }
    }
  }

  private String sheet(int round, int phase, String more) {
    return "sheet {round: %d phase: %d revision: %d %s}".formatted(round, phase, ++revision, more);
  }

  @Override
  public void close() throws IOException {
    raw.close();
  }
}
