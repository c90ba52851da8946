package hexfleet.host.room;

import com.google.protobuf.ByteString;
import hexfleet.host.store.Sha256;
import java.security.SecureRandom;
import java.util.Base64;

/**
 * Unguessable ids, tokens, invites and dice secrets. Tokens and invites are kept only as hashes.
 */
public final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int TOKEN_BYTES = 18;

  private Secrets() {}

  public static ByteString diceSecret() {
    return random(32);
  }

  /** Short enough to read out, since it lets its holder do no more than watch. */
  public static String battleId() {
    return text(random(9));
  }

  public static String token() {
    return text(random(TOKEN_BYTES));
  }

  /**
   * Made from the creator's token, so that the creator can be shown it again with nothing stored.
   */
  public static String invite(String creatorToken, int seat) {
    return text(hash("invite " + seat + " " + creatorToken).substring(0, TOKEN_BYTES));
  }

  public static ByteString hash(String secret) {
    return Sha256.of(ByteString.copyFromUtf8(secret));
  }

  private static String text(ByteString bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
  }

  private static ByteString random(int count) {
    byte[] bytes = new byte[count];
    RANDOM.nextBytes(bytes);
    return ByteString.copyFrom(bytes);
  }
}
