package hexfleet.host.replay;

import com.google.protobuf.ByteString;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.wire.Diff;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.AudienceRecord;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.rules.state.Audience;
import org.jspecify.annotations.Nullable;

/**
 * Turns a finished battle's records into a download, one record at a time. It runs no rule. For one
 * thread at a time.
 */
public final class ReplayEncoder {
  /** Null for the replay file. */
  private @Nullable Audience audience;

  private boolean started;

  /** A view's name is a side's number, "public" or "all". With none, it writes the replay file. */
  public ReplayEncoder(@Nullable String view) throws Rejected {
    if (view != null) {
      audience =
          switch (view) {
            case "all" -> Audience.ALL_SEEING;
            case "public" -> Audience.PUBLIC;
            case "0", "1", "2", "3", "4", "5" -> Audience.side(Integer.parseInt(view));
            default -> throw noSuchReplay();
          };
    }
  }

  static Rejected noSuchReplay() {
    return new Rejected("no-such-battle", "No battle that is over has that address.");
  }

  /** The bytes that the next record adds, which may be none. */
  public ByteString encode(Sealed stored) throws Damaged, Rejected {
    if (audience == null) {
      return ReplayFile.entry(stored);
    }
    BattleRecord record = stored.record();
    // Spectators of a delayed table were shown every ship, and not the public's view.
    if (record.getOpened().getSettings().getDelayedView() && audience.equals(Audience.PUBLIC)) {
      audience = Audience.ALL_SEEING;
    }
    if (!record.hasPhase()) {
      return ByteString.EMPTY;
    }
    AudienceRecord told =
        Chronicle.recordOf(audience, record.getPhase()).orElseThrow(ReplayEncoder::noSuchReplay);
    StateDiff diff = new Diff(told.getDiff()).message();
    // Messages end to end parse as one.
    ReplayView.Builder part = ReplayView.newBuilder();
    ByteString bytes =
        (started ? part.addDiffs(diff) : part.setStart(diff.getChanges())).build().toByteString();
    started = true;
    return bytes;
  }
}
