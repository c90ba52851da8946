package hexfleet.host.replay;

import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.wire.Diff;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.ReplayView;
import hexfleet.rules.state.Audience;
import java.util.List;
import java.util.Optional;

/** What may be had of a stored battle once it is over. It reads records, and runs no rule. */
public final class Replays {
  private Replays() {}

  public static Optional<byte[]> file(List<Sealed> chain) throws Damaged {
    return finishedPhases(chain).map(phases -> ReplayFile.write(chain));
  }

  /** The name is a side's number, "public" or "all". */
  public static Optional<ReplayView> view(List<Sealed> chain, String name) throws Damaged {
    if (!name.matches("[0-5]|public|all")) {
      return Optional.empty();
    }
    Audience audience =
        name.equals("all")
            ? Audience.ALL_SEEING
            : name.equals("public") ? Audience.PUBLIC : Audience.side(Integer.parseInt(name));
    return finishedPhases(chain)
        .map(
            phases ->
                Chronicle.recordsOf(audience, phases).stream()
                    .map(record -> new Diff(record.getDiff()).message())
                    .toList())
        .filter(diffs -> !diffs.isEmpty())
        .map(
            diffs ->
                ReplayView.newBuilder()
                    .setStart(diffs.get(0).getChanges())
                    .addAllDiffs(diffs.subList(1, diffs.size()))
                    .build());
  }

  public static List<PhaseResolved> phases(List<BattleRecord> records) {
    return records.stream().filter(BattleRecord::hasPhase).map(BattleRecord::getPhase).toList();
  }

  /** It looks only at the last of the records. */
  public static boolean isFinished(List<Sealed> chain) throws Damaged {
    return !chain.isEmpty()
        && chain.get(chain.size() - 1).record().getPhase().getBattle().hasResult();
  }

  private static Optional<List<PhaseResolved>> finishedPhases(List<Sealed> chain) throws Damaged {
    return isFinished(chain) ? Optional.of(phases(Sealed.open(chain))) : Optional.empty();
  }
}
