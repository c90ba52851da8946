package hexfleet.host.admin;

import com.google.protobuf.ByteString;
import hexfleet.host.store.Chains;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.wire.Diff;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.BattleResult;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ClockState;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.StateDiff;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The record that ends one stored table or battle where it stands. It reads a page at a time and
 * runs no rule, so it works for a battle that a server cannot hold, read or resolve.
 */
final class TablesEnding {
  /** Damaged records, and those after them, are kept under the battle's id with this added. */
  private static final String DAMAGED = "~damaged";

  private static final BattleResult CLOSED =
      BattleResult.newBuilder().setReason(BattleResult.Reason.CLOSED_BY_HOST).build();

  private final String battle;
  private Sealed lastSound = Sealed.START;
  private BattleRecord last = BattleRecord.getDefaultInstance();
  private ByteString secret = ByteString.EMPTY;
  private final BattleState.Builder told = BattleState.newBuilder();
  private @Nullable PhaseResolved lastPhase;
  private String damage = "";

  TablesEnding(Handle db, String battle) {
    this.battle = battle;
    try {
      Chains.Page page;
      do {
        page = Chains.pageAfter(db, battle, lastSound.number());
        for (Sealed stored : page.records()) {
          take(stored);
        }
      } while (page.hasMore());
    } catch (Damaged e) {
      damage = String.valueOf(e.getMessage());
    }
  }

  /** Null if the battle had not begun, as far as its sound records go. */
  @Nullable BattleResult result() {
    if (lastPhase == null) {
      return null;
    }
    return lastPhase.getBattle().hasResult() ? lastPhase.getBattle().getResult() : CLOSED;
  }

  String damage() {
    return damage;
  }

  void write(Handle db, long now) {
    if (!damage.isEmpty()) {
      setDamagedAside(db, now);
    }
    // With no sound opening, there is no chain to end.
    if (lastSound.number() < 0
        || last.hasTableClosed()
        || last.getPhase().getBattle().hasResult()) {
      return;
    }
    Sealed end =
        lastSound.followedBy(
            lastPhase == null
                ? BattleRecord.newBuilder()
                    .setTableClosed("The host has closed this table.")
                    .build()
                : BattleRecord.newBuilder().setPhase(endOf(lastPhase)).build());
    db.execute(
        "INSERT INTO battle_records (battle, number, epoch, body, hash) SELECT battle, ?, epoch, ?, ? FROM battle_records WHERE battle = ? AND number = ?",
        end.number(),
        end.body().toByteArray(),
        end.hash().toByteArray(),
        battle,
        lastSound.number());
  }

  // The row in the index has them deleted when finished battles of their age are.
  private void setDamagedAside(Handle db, long now) {
    db.execute(
        "UPDATE battle_records SET battle = ? WHERE battle = ? AND number > ?",
        battle + DAMAGED,
        battle,
        lastSound.number());
    db.execute(
        "INSERT INTO battles (id, stage, owner, changed) VALUES (?, ?, '', ?)",
        battle + DAMAGED,
        Listing.Stage.OVER_VALUE,
        now);
  }

  /** The last phase again, with nothing moved or rolled, a result, and the dice secret revealed. */
  private PhaseResolved.Builder endOf(PhaseResolved phase) {
    BattleState.Builder changes =
        BattleState.newBuilder()
            .setResult(CLOSED)
            .setAwaited(0)
            .setDice(told.getDice().toBuilder().setSecret(secret));
    if (told.hasClock()) {
      changes.setClock(ClockState.getDefaultInstance());
    }
    ByteString diff = StateDiff.newBuilder().setChanges(changes).build().toByteString();
    PhaseResolved.Builder end = phase.toBuilder().clearDice().clearBotSheets();
    end.getBattleBuilder().setResult(CLOSED);
    end.getAudiencesBuilderList().forEach(audience -> audience.setDiff(diff));
    return end;
  }

  private void take(Sealed stored) throws Damaged {
    last = lastSound.check(stored).record();
    if (last.hasOpened()) {
      secret = last.getOpened().getSecret();
    } else if (last.hasPhase()) {
      if (lastPhase == null) {
        // The first phase tells every audience the whole state.
        told.mergeFrom(new Diff(last.getPhase().getAudiences(0).getDiff()).message().getChanges());
      }
      lastPhase = last.getPhase();
    }
    lastSound = stored;
  }
}
