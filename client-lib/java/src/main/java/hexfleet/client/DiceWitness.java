package hexfleet.client;

import com.google.protobuf.ByteString;
import hexfleet.protocol.messages.DiceCommitment;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;

/** Remembers what the server promised about the dice, and what this client gave towards them. */
final class DiceWitness {
  private static final int VALUE_BYTES = 32;
  private static final SecureRandom RANDOM = new SecureRandom();

  private ByteString hash = ByteString.EMPTY;
  private ByteString value;
  private int givenFor = -1;

  DiceWitness() {
    byte[] random = new byte[VALUE_BYTES];
    RANDOM.nextBytes(random);
    value = ByteString.copyFrom(random);
  }

  void fixValue(byte[] fixed) {
    if (fixed.length > VALUE_BYTES) {
      throw new IllegalArgumentException("A dice value is at most " + VALUE_BYTES + " bytes");
    }
    if (givenFor >= 0) {
      throw new IllegalStateException("The dice value has already been sent");
    }
    value = ByteString.copyFrom(fixed);
  }

  /** Only the first hash counts: a later one could have been chosen to suit the seats' values. */
  void keep(DiceCommitment dice) {
    if (hash.isEmpty()) {
      hash = dice.getHash();
    }
  }

  boolean hasHash() {
    return !hash.isEmpty();
  }

  ByteString give(int seat) {
    givenFor = seat;
    return value;
  }

  boolean checksOut(DiceCommitment dice) {
    boolean valueUsed =
        givenFor < 0
            || (givenFor < dice.getValuesCount() && dice.getValues(givenFor).equals(value));
    return valueUsed && !dice.getSecret().isEmpty() && sha256(dice.getSecret()).equals(hash);
  }

  private static ByteString sha256(ByteString bytes) {
    try {
      return ByteString.copyFrom(MessageDigest.getInstance("SHA-256").digest(bytes.toByteArray()));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java runtime has SHA-256", e);
    }
  }
}
