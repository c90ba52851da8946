package hexfleet.app;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hexfleet.host.content.Library;
import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Arc;
import hexfleet.rules.odds.Odds;
import hexfleet.rules.odds.Strength;
import hexfleet.rules.resolve.Gun;
import hexfleet.rules.resolve.Gunners;
import hexfleet.rules.resolve.Shot;
import hexfleet.rules.ship.Card;
import hexfleet.rules.ship.Crew;
import hexfleet.rules.ship.Holofield;
import hexfleet.rules.ship.House;
import hexfleet.rules.weapon.Battery;
import hexfleet.rules.weapon.Beam;
import hexfleet.rules.weapon.Cannon;
import hexfleet.rules.weapon.CardMount;
import hexfleet.rules.weapon.Facing;
import hexfleet.rules.weapon.Gatling;
import hexfleet.rules.weapon.MacroGun;
import hexfleet.rules.weapon.Projector;
import hexfleet.rules.weapon.RailMount;
import hexfleet.rules.weapon.Railgun;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "odds",
    description = "Give the exact odds of one firing, at a target with no end of hull.",
    sortOptions = false)
final class OddsCommand implements Callable<Integer> {
  @Mixin Output output;

  @Parameters(
      paramLabel = "WEAPON",
      description =
          "beam, macro, battery-1 to battery-4, railgun-light, railgun-medium, railgun-heavy, gatling, cannon or projector")
  String weapon;

  @Option(names = "--range", required = true, paramLabel = "HEXES")
  int range;

  @Option(names = "--strength", description = "A beam's or a macro gun's dice. Default: 1")
  int strength = 1;

  @Option(names = "--speed", description = "The target's speed.")
  int speed;

  @Option(names = "--armour", description = "The target's armour.")
  int armour;

  @Option(names = "--shields", paramLabel = "LEVELS", description = "The target's shields.")
  int shields;

  @Option(names = "--screens", paramLabel = "LEVELS", description = "The target's screens.")
  int screens;

  @Option(names = "--cover", description = "The target is in cover.")
  boolean cover;

  @Option(names = "--holofield", description = "The target has a holofield.")
  boolean holofield;

  @Option(names = "--skill", description = "The firer's crew skill. Default: 3")
  int skill = 3;

  @Option(names = "--accuracy", description = "A beam's accuracy, such as 10.")
  int accuracy;

  @Option(names = "--targeting", description = "A railgun's targeting bonus: 5 or 10.")
  int targeting;

  @Option(
      names = "--fire-control",
      description =
          "The range penalty that a railgun's ballistic fire control cancels: 10, 20 or 30.")
  int fireControl;

  @Option(names = "--lock-on", description = "The firer is under the Lock on order.")
  boolean lockOn;

  @Override
  public Integer call() throws BadInput {
    checkRanges();
    House house = Library.bare().house();
    Map<String, Gun> guns = guns(house);
    Gun gun = guns.get(weapon.toLowerCase(Locale.ROOT));
    if (gun == null) {
      throw BadInput.noSuch("weapon", weapon, guns.keySet());
    }
    Gunners gunners = Gunners.of(new Crew(skill, targeting, fireControl, 1), lockOn, house);
    Holofield field = holofield ? Holofield.PLAIN : Holofield.NONE;
    Shot shot =
        new Shot(
            gunners,
            1,
            range,
            speed,
            armour,
            screens,
            cover ? field.evasionInCover(house) : field.evasion());
    Odds odds =
        range > gun.reach(gunners)
            ? Odds.NONE
            : gun.against(shot).odds(shields * Card.BOXES, Integer.MAX_VALUE);
    ObjectNode json =
        Output.object()
            .put("hit", odds.hit())
            .put("hull", odds.hull())
            .put("shield", odds.shield());
    odds.hits().forEach(json.putArray("hits")::add);
    return output.print(
        json,
        List.of(
            odds.factors().isEmpty()
                ? "Out of range."
                : Words.capitalised(String.join(", ", odds.factors())) + ".",
            String.format(Locale.ROOT, "Chance to hit       %.2f%%", 100 * odds.hit()),
            String.format(Locale.ROOT, "Mean hull boxes     %.3f", odds.hull()),
            String.format(Locale.ROOT, "Mean shield points  %.3f", odds.shield())));
  }

  /** A beam or a macro gun has whatever range its card gives it, so here it always reaches. */
  private Map<String, Gun> guns(House house) {
    Map<String, Gun> guns = new LinkedHashMap<>();
    CardMount mount = new CardMount(Arc.ALL_ROUND, range, Strength.of(strength));
    guns.put("beam", new Beam(mount, accuracy));
    guns.put("macro", new MacroGun(mount));
    for (int grade = 1; grade <= 4; grade++) {
      guns.put("battery-" + grade, new Battery(grade, 1, Arc.ALL_ROUND, "", 0));
    }
    for (RailMount size : RailMount.values()) {
      guns.put(
          "railgun-" + Fields.word(size), new Railgun(size, Arc.ALL_ROUND, house.part("railgun")));
    }
    guns.put("gatling", Gatling.facing(Facing.FORE, house.part("gatling")));
    guns.put("cannon", Cannon.facing(Facing.FORE, house.part("cannon")));
    guns.put("projector", Projector.facing(Facing.FORE, house.part("projector")));
    return guns;
  }

  private void checkRanges() throws BadInput {
    BadInput.requireWithin("--range", range, 0, 1_000);
    BadInput.requireWithin("--strength", strength, 1, 1_000);
    BadInput.requireWithin("--speed", speed, 0, 100);
    BadInput.requireWithin("--armour", armour, 0, 20);
    BadInput.requireWithin("--shields", shields, 0, 5);
    BadInput.requireWithin("--screens", screens, 0, 2);
    BadInput.requireWithin("--skill", skill, 0, 20);
    BadInput.requireWithin("--accuracy", accuracy, 0, 50);
    if (!List.of(0, 5, 10).contains(targeting)) {
      throw new BadInput("--targeting is " + targeting + ", but must be 0, 5 or 10.");
    }
    if (!List.of(0, 10, 20, 30).contains(fireControl)) {
      throw new BadInput("--fire-control is " + fireControl + ", but must be 0, 10, 20 or 30.");
    }
  }
}
