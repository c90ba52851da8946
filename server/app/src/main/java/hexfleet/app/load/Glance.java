package hexfleet.app.load;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.StateDiff;
import java.io.IOException;

/**
 * How far a battle has got, as one client was told. It skips a diff's ships and events, which would
 * cost about as much to parse as they cost the server to make.
 */
final class Glance {
  int number;
  int round;
  int phase;
  int awaited;
  boolean mustering = true;
  boolean over;

  void take(Snapshot snapshot) {
    BattleState state = snapshot.getState();
    number = snapshot.getNumber();
    round = state.getRound();
    phase = state.getPhase();
    awaited = state.getAwaited();
    mustering = state.getMustering();
    over = state.hasResult();
  }

  /** False if it is not the next by number. */
  boolean take(CodedInputStream diff) throws IOException {
    int expected = number + 1;
    for (int tag = diff.readTag(); tag != 0; tag = diff.readTag()) {
      switch (WireFormat.getTagFieldNumber(tag)) {
        case StateDiff.NUMBER_FIELD_NUMBER -> number = diff.readUInt32();
        case StateDiff.CHANGES_FIELD_NUMBER -> {
          int outer = diff.pushLimit(diff.readRawVarint32());
          takeChanges(diff);
          diff.popLimit(outer);
        }
        default -> diff.skipField(tag);
      }
    }
    return number == expected;
  }

  private void takeChanges(CodedInputStream changes) throws IOException {
    for (int tag = changes.readTag(); tag != 0; tag = changes.readTag()) {
      switch (WireFormat.getTagFieldNumber(tag)) {
        case BattleState.ROUND_FIELD_NUMBER -> round = changes.readUInt32();
        case BattleState.PHASE_FIELD_NUMBER -> phase = changes.readUInt32();
        case BattleState.AWAITED_FIELD_NUMBER -> awaited = changes.readUInt32();
        case BattleState.MUSTERING_FIELD_NUMBER -> mustering = changes.readBool();
        case BattleState.RESULT_FIELD_NUMBER -> {
          over = true;
          changes.skipField(tag);
        }
        default -> changes.skipField(tag);
      }
    }
  }
}
