package hexfleet.host.replay;

import com.google.protobuf.ByteString;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.wire.Sha256;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A finished battle's chain of records as a file. docs/storage.md has the layout. */
public final class ReplayFile {
  /** Far more than the longest battle of the largest fleets in the stock round limit. */
  public static final int MAX_BYTES = 256 * 1024 * 1024;

  private static final int FORMAT = 2;
  private static final ByteString MAGIC = ByteString.copyFromUtf8("HEXFLEET");
  private static final int HEADER_BYTES = MAGIC.size() + Integer.BYTES;

  private ReplayFile() {}

  public static byte[] write(List<Sealed> chain) {
    return ByteString.copyFrom(chain.stream().map(ReplayFile::entry).toList()).toByteArray();
  }

  /** One record as the file holds it. The first comes with the file's header. */
  static ByteString entry(Sealed record) {
    ByteString header = record.number() == 0 ? MAGIC.concat(fourBytes(FORMAT)) : ByteString.EMPTY;
    return header
        .concat(fourBytes(record.body().size()))
        .concat(record.body())
        .concat(record.hash());
  }

  private static ByteString fourBytes(int number) {
    return ByteString.copyFrom(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
  }

  public static List<Sealed> read(byte[] bytes) throws Damaged {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    if (bytes.length > MAX_BYTES) {
      throw new Damaged("it is larger than the limit of " + MAX_BYTES / 1024 / 1024 + " MB");
    }
    if (bytes.length < HEADER_BYTES || !ByteString.copyFrom(file, MAGIC.size()).equals(MAGIC)) {
      throw new Damaged("it does not begin as a Hexfleet replay does");
    }
    int format = file.getInt();
    if (format < 1 || format > FORMAT) {
      throw new Damaged(
          "it is in format "
              + Integer.toUnsignedString(format)
              + ", and this version reads up to format "
              + FORMAT);
    }
    List<Sealed> chain = new ArrayList<>();
    while (file.hasRemaining()) {
      int start = file.position();
      int length = file.remaining() < Integer.BYTES ? -1 : file.getInt();
      if (length < 0 || length > file.remaining() - Sha256.BYTES) {
        throw Damaged.at(
            chain.size(), "is cut short, or its length at byte " + start + " is damaged");
      }
      chain.add(
          new Sealed(
              chain.size(),
              ByteString.copyFrom(file, length),
              ByteString.copyFrom(file, Sha256.BYTES)));
    }
    return chain;
  }
}
