package hexfleet.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import hexfleet.protocol.messages.Welcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Keeps an account's token in a file that only its owner can read, to come back to its seats. */
public final class TokenFile {
  private final Path file;

  /**
   * Names the file. Each server has its own, so a token is never sent to another.
   *
   * @param account any text that tells this account from others on the same server
   */
  public TokenFile(Path folder, URI server, String account) {
    file =
        folder.resolve(
            UUID.nameUUIDFromBytes((server + "\n" + account).getBytes(UTF_8)) + ".token");
  }

  /**
   * Signs in with the token kept here. If there is none, or the server no longer knows it, signs in
   * as {@code otherwise} and keeps that token. The file follows a change of password.
   */
  public Welcome signIn(BattleClient client, Identity otherwise) throws IOException {
    client.onNewToken(this::keep);
    if (Files.exists(file)) {
      try {
        return client.signIn(Identity.token(Files.readString(file).strip()));
      } catch (RefusedException refused) {
        if (!refused.refusal().getCode().equals("bad-token")) {
          throw refused;
        }
      }
    }
    return replace(client, otherwise);
  }

  /** Signs in as given, and keeps the token in place of any other. */
  public Welcome replace(BattleClient client, Identity identity) throws IOException {
    client.onNewToken(this::keep);
    // Made first, so that an unwritable folder costs no name.
    Path part = newPart();
    try {
      Welcome welcome = client.signIn(identity);
      store(part, welcome.getToken());
      return welcome;
    } finally {
      Files.deleteIfExists(part);
    }
  }

  private void keep(String token) {
    try {
      store(newPart(), token);
    } catch (IOException e) {
      throw new UncheckedIOException("The new token could not be kept in " + file, e);
    }
  }

  // A temporary file is its owner's alone.
  private Path newPart() throws IOException {
    return Files.createTempFile(
        Files.createDirectories(file.toAbsolutePath().getParent()), "new", ".part");
  }

  private void store(Path part, String token) throws IOException {
    Files.writeString(part, token);
    Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
