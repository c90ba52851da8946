package hexfleet.host.room;

import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import hexfleet.host.replay.Replays;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.SheetGiven;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Rebuilds a match from its records. */
final class Resumption {
  private static final Logger LOG = LoggerFactory.getLogger(Resumption.class);

  private Resumption() {}

  static Match of(List<Sealed> chain, Outbox outbox, BotDesk bots) throws Damaged {
    List<BattleRecord> records = Sealed.open(chain);
    BattleOpened opened = records.get(0).getOpened();
    try {
      Match match = new Match(opened, Library.reread(opened.getSource()), outbox, bots);
      Map<Integer, SheetGiven> pending = seat(match.table.seats(), records);
      List<PhaseResolved> phases = Replays.phases(records);
      if (!phases.isEmpty()) {
        match.resume(phases);
      }
      pending.values().forEach(given -> giveAgain(match, given, opened.getBattle()));
      outbox.resumeAfter(chain.get(chain.size() - 1));
      return match;
    } catch (BadContent | Rejected e) {
      throw new Damaged("its set-up cannot be read: " + e.getMessage());
    }
  }

  /** Gives each seat's last word since the last phase. */
  private static Map<Integer, SheetGiven> seat(List<Seat> seats, List<BattleRecord> records) {
    Map<Integer, SheetGiven> pending = new TreeMap<>();
    for (BattleRecord record : records) {
      if (record.hasSeatTaken()) {
        seats.get(record.getSeatTaken().getSeat()).take(record.getSeatTaken());
      } else if (record.hasSeatReady()) {
        seats.get(record.getSeatReady().getSeat()).ready(record.getSeatReady().getDiceValue());
      } else if (record.hasSheetGiven()) {
        SheetGiven given = record.getSheetGiven();
        seats
            .get(given.getSeat())
            .commitment
            .acknowledge(given.getRevision(), given.getFingerprint());
        pending.put(given.getSeat(), given);
      } else if (record.hasPhase()) {
        pending.clear();
      }
    }
    return pending;
  }

  // Only an upgrade that changes a rule can make a stored sheet illegal. Its seat is then asked
  // again.
  private static void giveAgain(Match match, SheetGiven given, String battle) {
    Seat seat = match.table.seats().get(given.getSeat());
    seat.commitment.clear();
    try {
      if (given.hasSheet()) {
        match.commit(seat, given.getSheet());
      }
    } catch (Rejected e) {
      // So that the same sheet, sent again, is not taken for one that stands.
      seat.commitment.acknowledge(given.getRevision(), ~given.getFingerprint());
      LOG.warn(
          "The stored sheet of seat {} in battle {} is no longer legal: {}",
          seat.index,
          battle,
          e.getMessage());
    }
  }
}
