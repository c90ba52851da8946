package hexfleet.host.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;

/** Unguessable ids, invites, tokens and dice keys. */
public final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Secrets() {}

  public static byte[] key() {
    return bytes(32);
  }

  /** Short enough to read out, since it lets its holder do no more than watch. */
  public static String battleId() {
    return text(9);
  }

  static String token() {
    return text(18);
  }

  /** Takes the same time wherever the two differ. An empty secret matches nothing. */
  static boolean matches(String secret, String offered) {
    return !secret.isEmpty()
        && MessageDigest.isEqual(secret.getBytes(UTF_8), offered.getBytes(UTF_8));
  }

  private static String text(int bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes(bytes));
  }

  private static byte[] bytes(int count) {
    byte[] bytes = new byte[count];
    RANDOM.nextBytes(bytes);
    return bytes;
  }
}
