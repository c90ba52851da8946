package hexfleet.rules.weapon;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.map.Chart;
import hexfleet.rules.map.Hex;
import hexfleet.rules.resolve.Engagement;
import hexfleet.rules.resolve.Flight;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Ordnance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A missile in flight. It homes on where its side last saw its target (§11.1). */
public record Missile(int speed, int rounds, int dice) implements Flight {
  @Override
  public String kind() {
    return "missile";
  }

  @Override
  public List<Integer> figures() {
    return List.of(speed, rounds, dice);
  }

  int range() {
    return speed * rounds;
  }

  Warhead warhead() {
    return new Warhead(dice, false);
  }

  @Override
  public Ordnance advance(Engagement engagement, Ordnance missile) {
    return missile.flownTo(
        Homing.straight(
            engagement.setup().chart(),
            missile.course(),
            requireNonNull(goal(engagement, missile))));
  }

  @Override
  public boolean isSetOffBy(Ordnance missile, Ship ship) {
    return ship.id() == missile.target();
  }

  @Override
  public boolean isStoppedAt(Chart chart, Hex hex) {
    return chart.isSolid(hex);
  }

  @Override
  public boolean isSpent(Ordnance missile) {
    return missile.flown() >= range();
  }

  @Override
  public boolean isOrphaned(Engagement engagement, Ordnance missile) {
    return goal(engagement, missile) == null;
  }

  @Override
  public void detonate(Engagement engagement, Ordnance missile, @Nullable Ship victim) {
    if (victim != null) {
      warhead().strike(engagement, missile, victim);
    }
  }

  private static @Nullable Hex goal(Engagement engagement, Ordnance missile) {
    return engagement.lookouts().whereabouts(missile.side(), engagement.ship(missile.target()));
  }
}
