package hexfleet.host.store;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.host.wire.Sha256;
import hexfleet.protocol.messages.BattleRecord;
import java.util.ArrayList;
import java.util.List;

/** A record's bytes, and the hash of those after the hash of the record before. */
public record Sealed(int number, ByteString body, ByteString hash) {
  /** What the first record follows. */
  public static final Sealed START = new Sealed(-1, ByteString.EMPTY, ByteString.EMPTY);

  public Sealed followedBy(BattleRecord record) {
    return followedBy(record.toByteString());
  }

  /** Checks the whole chain. */
  public static List<BattleRecord> open(List<Sealed> chain) throws Damaged {
    if (chain.isEmpty()) {
      throw notAnOpening();
    }
    List<BattleRecord> records = new ArrayList<>();
    Sealed last = START;
    for (Sealed stored : chain) {
      last = last.check(stored);
      records.add(stored.record());
    }
    return records;
  }

  /** All that the next record needs of this one. */
  public Sealed withoutBody() {
    return new Sealed(number, ByteString.EMPTY, hash);
  }

  /**
   * Gives it back if it follows this. The stored bytes are hashed: protobuf has no one encoding.
   */
  public Sealed check(Sealed stored) throws Damaged {
    if (!followedBy(stored.body).equals(stored)) {
      throw Damaged.at(number + 1, "does not match its hash");
    }
    if (stored.number == 0 && !stored.record().hasOpened()) {
      throw notAnOpening();
    }
    return stored;
  }

  /** Without checking its hash. */
  public BattleRecord record() throws Damaged {
    try {
      return BattleRecord.parseFrom(body);
    } catch (InvalidProtocolBufferException e) {
      throw Damaged.at(number, "cannot be read");
    }
  }

  private static Damaged notAnOpening() {
    return Damaged.at(0, "is not the opening of a battle");
  }

  private Sealed followedBy(ByteString next) {
    return new Sealed(number + 1, next, Sha256.of(hash, next));
  }
}
