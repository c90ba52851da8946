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

  /** Checks the whole chain. It hashes the stored bytes, since protobuf has no one encoding. */
  public static List<BattleRecord> open(List<Sealed> chain) throws Damaged {
    List<BattleRecord> records = new ArrayList<>();
    Sealed last = START;
    for (Sealed stored : chain) {
      last = last.followedBy(stored.body);
      if (!last.equals(stored)) {
        throw Damaged.at(last.number, "does not match its hash");
      }
      records.add(stored.record());
    }
    if (records.isEmpty() || !records.get(0).hasOpened()) {
      throw Damaged.at(0, "is not the opening of a battle");
    }
    return records;
  }

  /** Without checking its hash. */
  public BattleRecord record() throws Damaged {
    try {
      return BattleRecord.parseFrom(body);
    } catch (InvalidProtocolBufferException e) {
      throw Damaged.at(number, "cannot be read");
    }
  }

  private Sealed followedBy(ByteString next) {
    return new Sealed(number + 1, next, Sha256.of(hash, next));
  }
}
