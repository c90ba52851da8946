package hexfleet.host.store;

import com.google.protobuf.ByteString;
import hexfleet.host.wire.Sha256;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicInteger;

/** Unguessable ids, tokens, invites and dice secrets. Tokens are kept only as hashes. */
public final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int TOKEN_BYTES = 18;
  private static final AtomicInteger SERIAL = new AtomicInteger();

  private Secrets() {}

  public static ByteString diceSecret() {
    return random(32);
  }

  /** Short enough to read out, since it lets its holder do no more than look. */
  public static String id() {
    return text(random(9));
  }

  /** An id that sorts after those made at earlier dates, and from {@link #firstIdAt} its own. */
  public static String idAt(long date) {
    return firstIdAt(date) + HexFormat.of().toHexDigits(SERIAL.incrementAndGet()) + text(random(6));
  }

  public static String firstIdAt(long date) {
    return HexFormat.of().toHexDigits(Math.max(0, date), 12);
  }

  public static String token() {
    return text(random(TOKEN_BYTES));
  }

  /** A token that always follows from a client's secret key, and does not reveal it. */
  public static String tokenFrom(ByteString key) {
    return text(Sha256.of(ByteString.copyFromUtf8("token"), key).substring(0, TOKEN_BYTES));
  }

  /** A table's nth invite. The secret is revealed only once there is no seat left to take. */
  public static String invite(ByteString diceSecret, int number) {
    return text(
        Sha256.of(ByteString.copyFromUtf8("invite " + number), diceSecret)
            .substring(0, TOKEN_BYTES));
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
