package hexfleet.host.room;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.SheetGiven;
import hexfleet.protocol.messages.Until;
import hexfleet.rules.preview.Watch;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A seat's sheet for the phase now due and how long it stands, or else its draft (§2.6). */
final class Commitment {
  /** Each change is stored, so without a limit one seat could fill the disk. */
  private static final int MAX_CHANGES_A_PHASE = 200;

  private static final int MAX_CHANGED_BYTES_A_BATTLE = 1024 * 1024;

  /** Drafts have a limit of their own, so that they never use up the right to commit. */
  private static final int MAX_DRAFT_BYTES_A_BATTLE = 2 * 1024 * 1024;

  private int changes;
  private int changedBytes;
  private int lastGivenBytes;
  private int draftBytes;
  private @Nullable Sheet sheet;
  private Sheet draft = Sheet.EMPTY;
  private Until until = Until.UNTIL_NEXT_PHASE;
  private @Nullable Watch watch;
  private int revision;
  private int fingerprint;

  /** Null while the seat is awaited. */
  @Nullable Sheet sheet() {
    return sheet;
  }

  /** What is played if the seat runs out of time. Empty while it has a sheet. */
  Sheet draft() {
    return draft;
  }

  boolean hasDraft() {
    return !draft.ships().isEmpty();
  }

  Until until() {
    return until;
  }

  int revision() {
    return revision;
  }

  int fingerprint() {
    return fingerprint;
  }

  /** Whether this is the last accepted message, sent again because its answer was lost. */
  boolean isRepeat(int itsRevision, int itsFingerprint) throws Rejected {
    if (revision != 0 && itsRevision == revision && itsFingerprint == fingerprint) {
      return true;
    }
    if (Integer.compareUnsigned(itsRevision, revision) <= 0) {
      throw new Rejected(
          "stale-revision", "A newer sheet from this seat has already been accepted.");
    }
    return false;
  }

  /** A seat with no sheet may always give one, so that the limit never stalls a battle. */
  void countChange(boolean givesSheet) throws Rejected {
    if (changes >= MAX_CHANGES_A_PHASE && !(givesSheet && sheet == null)) {
      throw new Rejected(
          "too-many-changes",
          "Orders can be changed " + MAX_CHANGES_A_PHASE + " times in a phase.");
    }
    if (changedBytes >= MAX_CHANGED_BYTES_A_BATTLE && !(givesSheet && sheet == null)) {
      throw new Rejected(
          "too-many-changes",
          "Orders have been changed too often in this battle. Those given stand.");
    }
    changes++;
  }

  /** A draft can be cleared even past the limit, or an outdated one would be played. */
  void refuseUnlessMayDraft(Sheet orders) throws Rejected {
    if (sheet != null) {
      throw new Rejected("committed", "Your orders are committed. Withdraw them first.");
    }
    if (draftBytes >= MAX_DRAFT_BYTES_A_BATTLE && !(hasDraft() && orders.ships().isEmpty())) {
      throw new Rejected(
          "too-many-drafts",
          "The server keeps no more of your drafts in this battle. Commit before time runs out.");
    }
  }

  /** A sheet or withdrawal counts against its limit only once another replaces it in its phase. */
  void countStored(SheetGiven given) {
    int bytes = Math.max(given.getSerializedSize(), Seat.LEAST_RECORD_BYTES);
    if (given.getDrafted()) {
      draftBytes += bytes;
    } else {
      changedBytes += lastGivenBytes;
      lastGivenBytes = bytes;
    }
  }

  void phaseResolved() {
    changes = 0;
    lastGivenBytes = 0;
    draft = Sheet.EMPTY;
  }

  void acknowledge(int itsRevision, int itsFingerprint) {
    fingerprint = itsFingerprint;
    revision = itsRevision;
  }

  void commit(Sheet orders, Until lasting, View view, int seat) {
    sheet = orders;
    draft = Sheet.EMPTY;
    until = lasting;
    watch = lasting == Until.UNTIL_CONTACT ? Watch.of(view, seat, orders) : null;
  }

  void keepDraft(Sheet orders) {
    draft = orders;
  }

  void withdraw() {
    if (sheet != null) {
      draft = sheet;
    }
    clear();
  }

  void clear() {
    sheet = null;
    until = Until.UNTIL_NEXT_PHASE;
    watch = null;
  }

  /**
   * A phase has resolved. Carries on with standing orders or stops, giving the contact that stopped
   * it.
   */
  Optional<String> carryOver(View view, int seat) {
    Watch before = watch;
    boolean newRound = view.now().phase() == 1 && view.now().round() > 1;
    if (until == Until.UNTIL_NEXT_PHASE || newRound) {
      clear();
      return Optional.empty();
    }
    commit(Sheet.EMPTY, until, view, seat);
    Optional<String> contact =
        before == null || watch == null ? Optional.empty() : watch.contactSince(before);
    if (contact.isPresent()) {
      clear();
    }
    return contact;
  }
}
