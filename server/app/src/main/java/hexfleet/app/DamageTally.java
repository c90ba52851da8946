package hexfleet.app;

import static java.util.Objects.requireNonNull;

import hexfleet.bots.Simulation;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Occurrence;
import hexfleet.rules.state.Sheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up what each side's weapons do to its enemies in one battle. */
final class DamageTally implements Simulation.Witness {
  private static final List<String> TERRAIN = List.of("collision", "asteroids");

  /** A type of gun, or a kind of ordnance. */
  record Source(int side, String weapon) {}

  /** In shield points and hull boxes. */
  record Dealt(long shield, long hull) {
    Dealt plus(Dealt more) {
      return new Dealt(shield + more.shield, hull + more.hull);
    }
  }

  private final Map<Source, Dealt> dealt = new HashMap<>();

  // Damage is reported straight after the attack that does it.
  @Override
  public void saw(List<Sheet> sheets, Rules.Resolution phase) {
    Source attack = null;
    for (Occurrence occurrence : phase.occurrences()) {
      Event event = occurrence.event();
      switch (event.kind()) {
        case FIRE_HIT, STRIKE_HIT, STRIKE_MISS, DETONATION -> {
          Event.Party by = requireNonNull(event.actor());
          attack =
              new Source(
                  by.side(),
                  by.ordnance().isEmpty()
                      ? phase.battle().ship(by.id()).card().system(event.system()).type()
                      : by.ordnance());
        }
        case SHIELD_DAMAGE, HULL_DAMAGE -> {
          if (!TERRAIN.contains(event.detail())) {
            add(requireNonNull(attack), event);
          }
        }
        default -> {}
      }
    }
  }

  Map<Source, Dealt> dealt() {
    return dealt;
  }

  private void add(Source attack, Event event) {
    Event.Damage damage = requireNonNull(event.damage());
    if (requireNonNull(event.actor()).side() != attack.side) {
      dealt.merge(
          attack,
          new Dealt(damage.shieldBefore() - damage.shield(), damage.hullBefore() - damage.hull()),
          Dealt::plus);
    }
  }
}
