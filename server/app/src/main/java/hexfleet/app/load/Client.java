package hexfleet.app.load;

import com.google.protobuf.CodedInputStream;
import hexfleet.protocol.messages.ServerMessage;
import java.io.IOException;

/** One connection to a battle, which checks its diffs' numbers. As it stands, a spectator. */
class Client implements Line.Listener {
  final Glance glance = new Glance();
  final Bout bout;
  final Line line;

  Client(Bout bout, Dialler dialler) {
    this.bout = bout;
    this.line = dialler.dial(this);
  }

  @Override
  public final void diff(CodedInputStream fields) throws IOException {
    int phase = glance.phase;
    boolean mustered = glance.mustering;
    bout.figures.countDiff();
    if (!glance.take(fields)) {
      bout.fail("a diff came out of its turn");
    } else if (mustered && !glance.mustering) {
      begun();
    } else if (!mustered && (glance.phase != phase || glance.over)) {
      bout.caughtUp();
    }
  }

  @Override
  public void message(ServerMessage message) {
    if (message.hasRefusal()) {
      bout.refused(message.getRefusal());
    } else if (message.hasSnapshot()) {
      glance.take(message.getSnapshot());
      if (!glance.mustering) {
        bout.caughtUp();
      }
    }
  }

  @Override
  public final void lost(Throwable why) {
    if (line.hasOpened()) {
      bout.fail("a connection was dropped");
    } else {
      bout.turnedAway(why);
    }
  }

  /** A diff has said that the battle has begun. */
  void begun() {
    bout.caughtUp();
  }
}
