package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.Conduct;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.SheetGiven;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings a new match to where its records left off, holding only the latest of them. */
final class Resumption {
  private static final Logger LOG = LoggerFactory.getLogger(Resumption.class);

  private final Match match;
  private final Map<Integer, SheetGiven> pending = new TreeMap<>();
  private Conduct conduct = Conduct.getDefaultInstance();
  private @Nullable PhaseResolved lastPhase;

  Resumption(Match match) {
    this.match = match;
  }

  /** Each record in turn, and then {@link #finish}. */
  void apply(BattleRecord record) throws Rejected {
    match.table.apply(record);
    if (record.hasSheetGiven()) {
      SheetGiven given = record.getSheetGiven();
      Commitment commitment = match.table.seat(given.getSeat()).commitment;
      commitment.acknowledge(given.getRevision(), given.getFingerprint());
      commitment.countStored(given);
      pending.put(given.getSeat(), given);
    } else if (record.hasPhase()) {
      pending.clear();
      match.table.seats().forEach(seat -> seat.commitment.phaseResolved());
      lastPhase = record.getPhase();
      conduct = lastPhase.getConduct();
      match.recall(lastPhase);
    } else if (record.hasConduct()) {
      conduct = record.getConduct();
    }
  }

  void finish() throws Rejected {
    match.resume(lastPhase, conduct);
    pending.values().forEach(this::giveAgain);
  }

  // Only an upgrade that changes a rule can make a stored sheet illegal. Its seat is then asked
  // again.
  private void giveAgain(SheetGiven given) {
    Seat seat = match.table.seats().get(given.getSeat());
    seat.commitment.clear();
    try {
      if (given.hasSheet()) {
        match.commit(seat, given.getSheet());
      } else if (given.hasDraft()) {
        seat.commitment.keepDraft(match.checked(seat, given.getDraft()));
      }
    } catch (Rejected e) {
      // So that the same sheet, sent again, is not taken for one that stands.
      seat.commitment.acknowledge(given.getRevision(), ~given.getFingerprint());
      LOG.warn(
          "The stored sheet of seat {} in battle {} is no longer legal: {}",
          seat.index,
          match.table.opened.getBattle(),
          e.getMessage());
    }
  }
}
