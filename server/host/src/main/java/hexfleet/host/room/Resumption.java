package hexfleet.host.room;

import hexfleet.host.replay.Replays;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.Conduct;
import hexfleet.protocol.messages.SheetGiven;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings a new match to where its records left off. */
final class Resumption {
  private static final Logger LOG = LoggerFactory.getLogger(Resumption.class);

  private Resumption() {}

  static void replay(Match match, List<BattleRecord> records) throws Rejected {
    Map<Integer, SheetGiven> pending = new TreeMap<>();
    Conduct conduct = Conduct.getDefaultInstance();
    for (BattleRecord record : records) {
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
        conduct = record.getPhase().getConduct();
      } else if (record.hasConduct()) {
        conduct = record.getConduct();
      }
    }
    match.resume(Replays.phases(records), conduct);
    pending.values().forEach(given -> giveAgain(match, given));
  }

  // Only an upgrade that changes a rule can make a stored sheet illegal. Its seat is then asked
  // again.
  private static void giveAgain(Match match, SheetGiven given) {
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
