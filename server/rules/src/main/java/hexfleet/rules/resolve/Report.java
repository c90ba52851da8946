package hexfleet.rules.resolve;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.dice.Roll;
import hexfleet.rules.map.Hex;
import hexfleet.rules.map.Moment;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Fleet;
import hexfleet.rules.state.Occurrence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event being written. It notes who can see its parties at this instant. */
public final class Report {
  private final List<Occurrence> log;
  private final Lookouts lookouts;
  private final Event.Kind kind;
  private final Moment when;
  private Event.@Nullable Party actor;
  private Event.@Nullable Party target;
  private int actorSeenBy = Audience.EVERYONE;
  private int targetSeenBy;
  private int system = Event.NONE;
  private List<Roll> rolls = List.of();
  private int amount;
  private double expectedHits;
  private String detail = "";
  private Event.@Nullable Damage damage;
  private int side = Event.NONE;
  private @Nullable Hex place;
  private List<Fleet> fleets = List.of();

  Report(List<Occurrence> log, Lookouts lookouts, Event.Kind kind, Moment when) {
    this.log = log;
    this.lookouts = lookouts;
    this.kind = kind;
    this.when = when;
  }

  Report about(Unit unit) {
    actor = Event.Party.of(unit);
    actorSeenBy = lookouts.seenBy(unit);
    return this;
  }

  public Report target(Unit unit) {
    target = Event.Party.of(unit);
    targetSeenBy = lookouts.seenBy(unit);
    return this;
  }

  public Report system(int index) {
    system = index;
    return this;
  }

  public Report rolls(List<Roll> dice) {
    rolls = List.copyOf(dice);
    return this;
  }

  public Report amount(int number) {
    amount = number;
    return this;
  }

  public Report expecting(double hits) {
    expectedHits = hits;
    return this;
  }

  public Report detail(String text) {
    detail = text;
    return this;
  }

  public Report place(Hex hex) {
    place = hex;
    return this;
  }

  Report damage(Ship before, Ship after) {
    damage = Event.Damage.between(before.condition(), after.condition());
    return this;
  }

  Report side(int index) {
    side = index;
    return this;
  }

  Report fleets(List<Fleet> totals) {
    fleets = totals;
    return this;
  }

  /** To everyone who sees its actor or its target. */
  public void send() {
    log.add(new Occurrence(event(), actorSeenBy, targetSeenBy, expectedHits));
  }

  /** To the actor's own side alone. */
  public void sendPrivately() {
    sendTo(Audience.side(requireNonNull(actor).side()).bit());
  }

  void sendTo(int audiences) {
    if (audiences != 0) {
      log.add(new Occurrence(event(), audiences, audiences, expectedHits));
    }
  }

  private Event event() {
    return new Event(
        kind, when, actor, target, system, rolls, amount, detail, damage, side, place, fleets, 0);
  }
}
