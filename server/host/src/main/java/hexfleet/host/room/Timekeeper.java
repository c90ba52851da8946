package hexfleet.host.room;

import hexfleet.host.store.PlayTime;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ClockState;
import hexfleet.protocol.messages.Conduct;
import hexfleet.protocol.messages.TableSettings;
import hexfleet.rules.map.Moment;
import java.time.Duration;
import java.util.OptionalInt;

/**
 * A table's one deadline, in play time: for its sheets or, before the battle and in a test, for its
 * owner (§12.4).
 */
public final class Timekeeper {
  public static final Duration BLITZ = Duration.ofSeconds(30);
  public static final Duration RELAXED = Duration.ofMinutes(2);

  /** So that even a battle with no clock, or a paused one, ends some day. */
  private static final Duration LONGEST = Duration.ofDays(30);

  private static final Duration MATCHED_TABLE = Duration.ofMinutes(1);
  private static final Duration LISTED_TABLE = Duration.ofMinutes(10);
  private static final Duration PRIVATE_TABLE = Duration.ofHours(24);

  /** Each is stored, and gives some time back. */
  private static final int MAX_PAUSES = 30;

  /** One who is away gets as long to come back as the pause has lasted, between these bounds. */
  private static final Duration LEAST_GRACE = Duration.ofMinutes(5);

  private static final Duration MOST_GRACE = Duration.ofHours(24);

  private final Table table;
  private final PlayTime time;
  private long deadline;
  private int pauses;
  private boolean resuming;
  private OptionalInt pausedWith = OptionalInt.empty();

  Timekeeper(Table table, PlayTime time) {
    this.table = table;
    this.time = time;
  }

  boolean hasClock() {
    return table.settings().getClock() != TableSettings.Clock.NONE;
  }

  /** 0 until it is first set. */
  long deadline() {
    return deadline;
  }

  boolean isPaused() {
    return pausedWith.isPresent();
  }

  boolean isResuming() {
    return resuming;
  }

  void leaseTable() {
    deadline = time.now() + lease().toMillis();
  }

  /** An owner who is there renews the table's lease half way through it. */
  long nextTableCheck() {
    return ownerKeepsTable() ? deadline - lease().toMillis() / 2 : deadline;
  }

  boolean ownerKeepsTable() {
    return !table.opened.getMatched() && table.owner().client().isPresent();
  }

  void startSheet(Moment now) {
    Duration usual = table.settings().getClock() == TableSettings.Clock.BLITZ ? BLITZ : RELAXED;
    long allowance =
        hasClock() ? usual.toMillis() * (now.isDeployment() ? 2 : 1) : LONGEST.toMillis();
    if (table.isTest()) {
      leaseTable();
    } else if (isPaused()) {
      pausedWith = OptionalInt.of((int) allowance);
    } else {
      deadline = time.now() + allowance;
    }
  }

  void refuseUnlessPausable() throws Rejected {
    if (!hasClock()) {
      throw new Rejected("no-clock", "This battle has no clock to pause.");
    }
    if (pauses >= MAX_PAUSES) {
      throw new Rejected("too-many-changes", "A battle can be paused " + MAX_PAUSES + " times.");
    }
  }

  void pause() {
    if (isPaused()) {
      return;
    }
    pauses++;
    long now = time.now();
    pausedWith = OptionalInt.of((int) Math.max(0, deadline - now));
    deadline = now + LONGEST.toMillis();
  }

  /** The pause goes on until {@link #resume}, which is due at the deadline at the latest. */
  void askToResume() {
    if (isPaused() && !resuming) {
      resuming = true;
      long now = time.now();
      long lasted = now - (deadline - LONGEST.toMillis());
      deadline = now + Math.min(Math.max(lasted, LEAST_GRACE.toMillis()), MOST_GRACE.toMillis());
    }
  }

  /** With time enough for those who did not end the pause to come back to their screens. */
  void resume() {
    pausedWith.ifPresent(left -> deadline = time.now() + Math.max(left, BLITZ.toMillis()));
    pausedWith = OptionalInt.empty();
    resuming = false;
  }

  ClockState state() {
    ClockState.Builder state = ClockState.newBuilder().setDeadline(deadline).setResuming(resuming);
    pausedWith.ifPresent(state::setPausedWith);
    return state.build();
  }

  Conduct.Builder conduct() {
    Conduct.Builder conduct =
        Conduct.newBuilder()
            .setDeadline(deadline)
            .setPauses(pauses)
            .setResuming(resuming)
            .setStandIns(table.mask(seat -> seat.standIn))
            .setConceded(table.mask(seat -> seat.conceded));
    pausedWith.ifPresent(conduct::setPausedWith);
    if (table.mask(seat -> seat.missed > 0) != 0) {
      table.seats().forEach(seat -> conduct.addMissed(seat.missed));
    }
    return conduct;
  }

  void restore(Conduct conduct) {
    deadline = conduct.getDeadline();
    pauses = conduct.getPauses();
    resuming = conduct.getResuming();
    pausedWith =
        conduct.hasPausedWith() ? OptionalInt.of(conduct.getPausedWith()) : OptionalInt.empty();
    for (Seat seat : table.seats()) {
      seat.missed = conduct.getMissedCount() == 0 ? 0 : conduct.getMissed(seat.index);
      seat.standIn = (conduct.getStandIns() & seat.bit()) != 0;
      seat.conceded = (conduct.getConceded() & seat.bit()) != 0;
    }
  }

  private Duration lease() {
    return table.opened.getMatched()
        ? MATCHED_TABLE
        : table.settings().getListed() || table.isTest() ? LISTED_TABLE : PRIVATE_TABLE;
  }
}
