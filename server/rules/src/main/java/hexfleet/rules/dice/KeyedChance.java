package hexfleet.rules.dice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Dice drawn from HMAC-SHA256 of their address under the battle's key. For one thread at a time.
 */
public final class KeyedChance implements Chance {
  private static final String ALGORITHM = "HmacSHA256";

  private static final byte[] NO_BYTES = {};

  private final Mac mac;
  private final ByteBuffer head = ByteBuffer.allocate(16);

  public KeyedChance(byte[] key) {
    try {
      mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(key, ALGORITHM));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JVM has " + ALGORITHM, e);
    }
  }

  /** The dice of one battle in a seeded series. */
  public static KeyedChance seeded(long seed, int battle) {
    return new KeyedChance(ByteBuffer.allocate(12).putLong(seed).putInt(battle).array());
  }

  @Override
  public Dice at(Address address) {
    return new Run(address);
  }

  private final class Run implements Dice {
    private final Address address;
    private byte[] block = NO_BYTES;
    private int used;
    private int blocks;

    Run(Address address) {
      this.address = address;
    }

    @Override
    public int roll(int sides) {
      // Bytes past the last whole multiple of the sides are skipped, or low faces would be
      // likelier.
      int fair = 256 - 256 % sides;
      int value = nextByte();
      while (value >= fair) {
        value = nextByte();
      }
      return 1 + value % sides;
    }

    private int nextByte() {
      if (used == block.length) {
        mac.update(
            head.clear()
                .putInt(address.when().round())
                .putInt(address.when().phase())
                .putInt(address.actor())
                .putInt(blocks++)
                .array());
        block = mac.doFinal(address.purpose().getBytes(UTF_8));
        used = 0;
      }
      return Byte.toUnsignedInt(block[used++]);
    }
  }
}
