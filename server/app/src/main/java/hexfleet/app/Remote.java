package hexfleet.app;

import hexfleet.client.BattleAddress;
import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.client.RefusedException;
import hexfleet.client.TokenFile;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The link and the account of a command that is a server's client. */
final class Remote {
  // A battle with no clock may be quiet for a month.
  private static final Duration PATIENCE = Duration.ofDays(60);

  interface Visit<T> {
    T make(BattleClient client) throws IOException, BadInput;
  }

  @Parameters(paramLabel = "URL", description = "A link as the browser gives it. Put it in quotes.")
  String url;

  @Option(
      names = "--name",
      description = "Yours. Each name keeps its own account and seats on this machine.")
  String name = "";

  @Option(
      names = "--password",
      arity = "0",
      interactive = true,
      prompt = "Password: ",
      description =
          "Ask for the password of the registered account --name. It is needed only once.")
  @Nullable String password;

  @Option(
      names = "--tokens",
      paramLabel = "FOLDER",
      description = "Where the accounts' tokens are kept. Default: ~/.config/hexfleet")
  Path tokens = Path.of(System.getProperty("user.home"), ".config", "hexfleet");

  BattleAddress address() throws BadInput {
    return parse(url);
  }

  static BattleAddress parse(String url) throws BadInput {
    try {
      return BattleAddress.parse(url);
    } catch (IllegalArgumentException e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }

  BattleAddress addressOfSeat() throws BadInput {
    BattleAddress address = address();
    if (address.watch()) {
      throw new BadInput(
          "That link is for watching. Use hexfleet watch, or ask for a link to a seat.");
    }
    return address;
  }

  boolean isNamed() {
    return !name.isEmpty() || password != null;
  }

  /** As the account kept for this server and name, or else as the newcomer. */
  void signIn(BattleClient client, Identity newcomer) throws IOException, BadInput {
    TokenFile file = new TokenFile(tokens, address().server(), name);
    if (password == null) {
      file.signIn(client, newcomer);
    } else if (name.isEmpty()) {
      throw new BadInput("--password needs --name.");
    } else {
      file.replace(client, Identity.password(name, password));
      password = null;
    }
  }

  /** Connects, and turns whatever goes wrong into a sentence. */
  <T> T visit(Visit<T> visit) throws BadInput {
    URI server = address().server();
    try (BattleClient client = new BattleClient(server, PATIENCE)) {
      return visit.make(client);
    } catch (RefusedException refused) {
      throw new BadInput(String.valueOf(refused.getMessage()));
    } catch (FileSystemException e) {
      throw new BadInput(
          "The token cannot be kept in "
              + tokens
              + ": "
              + e
              + ". Choose another folder with --tokens.");
    } catch (IOException e) {
      if (e.getCause() instanceof WebSocketHandshakeException handshake) {
        throw new BadInput(
            server
                + " is not a Hexfleet server: it answered "
                + handshake.getResponse().statusCode()
                + ".");
      }
      throw new BadInput(
          e.getCause() instanceof ConnectException
              ? "Nothing answers at " + server + "."
              : server + ": " + e.getMessage());
    }
  }
}
