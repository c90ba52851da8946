package hexfleet.app.fuzz;

import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.host.replay.ReplayEncoder;
import hexfleet.host.replay.ReplayFile;
import hexfleet.host.replay.Verifier;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleRecord;
import java.util.ArrayList;

/** Any bytes verify as a replay or are called damaged. */
public final class ReplayTarget {
  private ReplayTarget() {}

  public static void fuzzerTestOneInput(byte[] input) {
    check(input);
    // A forger would mend the hashes, and without that no mutation gets past them.
    try {
      var mended = new ArrayList<Sealed>();
      var last = Sealed.START;
      for (var record : ReplayFile.read(input)) {
        last = last.followedBy(BattleRecord.parseFrom(record.body()));
        mended.add(last);
      }
      check(ReplayFile.write(mended));
    } catch (Damaged | InvalidProtocolBufferException beyondMending) {
      // It has been checked as it stands.
    }
  }

  private static void check(byte[] file) {
    try {
      Verifier.verify(file);
      var view = new ReplayEncoder("all");
      for (var record : ReplayFile.read(file)) {
        view.encode(record);
      }
    } catch (Damaged | Rejected refused) {
      // The only failures that are allowed.
    }
  }
}
