package hexfleet.terminal;

import hexfleet.protocol.messages.FireChoice;
import hexfleet.protocol.messages.FireOdds;
import hexfleet.protocol.messages.FireOrder;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.SystemCard;
import hexfleet.protocol.messages.TrackLine;
import hexfleet.protocol.messages.WeaponPreview;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A weapon's choices, as they are typed after {@code fire WEAPON} and as they are shown. */
final class Shots {
  private static final List<String> TASKS = List.of("plot", "question", "research");

  private Shots() {}

  /** The best choice that fits the words. For a launcher, a ship means a course that meets it. */
  static FireChoice choose(Scene scene, Scene.Weapon weapon, WeaponPreview preview, Words words)
      throws Mistake {
    if (preview.hasUnready()) {
      throw new Mistake(Text.sentence(preview.getUnready()));
    }
    SystemCard.Control control = weapon.card().getControl();
    boolean launcher =
        control == SystemCard.Control.HEADING || control == SystemCard.Control.SPREAD;
    Predicate<FireChoice> fits = choice -> true;
    boolean armed = false;
    if (control == SystemCard.Control.TASK && !words.isEmpty()) {
      String task = words.oneOf("task", TASKS);
      fits = choice -> choice.getOrder().getTask().equals(task);
    }
    while (!words.isEmpty()) {
      if (control == SystemCard.Control.SPREAD && words.take("armed")) {
        armed = true;
      } else if (control == SystemCard.Control.SPREAD && words.take("spread")) {
        int spread = words.number("spread");
        fits = fits.and(choice -> choice.getOrder().getSpread() == spread);
      } else if (launcher && words.startsWithNumber()) {
        int heading = words.steps("heading");
        fits = fits.and(choice -> choice.getOrder().getHeading() == heading);
      } else if (control == SystemCard.Control.TASK && words.take("unseen")) {
        fits = fits.and(choice -> choice.getOrder().getTarget() == 0);
      } else {
        int unit = words.next("target", scene.units(), scene::names);
        fits =
            fits.and(
                choice ->
                    choice.getOrder().getTarget() == unit
                        || choice.getTracksList().stream()
                            .anyMatch(track -> track.getMeets() == unit));
      }
    }
    boolean wantsArmed = armed;
    FireChoice best =
        preview.getChoicesList().stream()
            .filter(fits.and(choice -> choice.getOrder().getArmed() == wantsArmed))
            .findFirst()
            .orElseThrow(
                () ->
                    new Mistake(
                        weapon.card().getName()
                            + " has no such shot. For those it has, type: aim "
                            + weapon.number()));
    if (best.hasRefusal()) {
      throw new Mistake(Text.sentence(best.getRefusal()));
    }
    return best;
  }

  /** The words that {@link #choose} takes for exactly this order. */
  static String words(Scene scene, SystemCard weapon, FireOrder order) {
    String target = order.getTarget() == 0 ? "" : scene.wordFor(order.getTarget());
    return switch (weapon.getControl()) {
      case HEADING -> Text.compass(order.getHeading());
      case SPREAD ->
          Text.compass(order.getHeading())
              + " spread "
              + order.getSpread()
              + (order.getArmed() ? " armed" : "");
      case TASK ->
          Text.joined(
              " ",
              order.getTask(),
              target.isEmpty() && order.getTask().equals("question") ? "unseen" : target);
      default -> target;
    };
  }

  static List<String> complete(Scene scene, List<String> arguments) {
    if (arguments.isEmpty()) {
      return scene.weaponWords();
    }
    List<String> targets = scene.wordsFor(scene.units());
    try {
      Scene.Weapon weapon =
          Words.pick(
              "weapon",
              arguments.get(0),
              scene.focused().map(Scene::weapons).orElse(List.of()),
              Scene.Weapon::names);
      return switch (weapon.card().getControl()) {
        case TASK -> arguments.size() == 1 ? TASKS : targets;
        case SPREAD -> Stream.concat(Stream.of("spread", "armed"), targets.stream()).toList();
        default -> targets;
      };
    } catch (Mistake unknown) {
      return List.of();
    }
  }

  /** Its odds and any warning, or why it is not possible. */
  static String outlook(Scene scene, FireChoice choice) {
    if (choice.hasRefusal()) {
      return Text.sentence(choice.getRefusal());
    }
    FireOdds odds = choice.getOdds();
    String meets =
        choice.getTracksList().stream()
            .map(TrackLine::getMeets)
            .filter(ship -> ship != 0)
            .distinct()
            .map(ship -> "meets " + scene.title(ship))
            .collect(Collectors.joining(", "));
    String figures =
        Text.joined(
            ", ",
            choice.getRange() == 0 ? "" : "range " + choice.getRange(),
            meets.isEmpty() && choice.getTracksCount() > 0 ? "meets no ship" : meets,
            choice.hasOdds() ? Text.percent(odds.getHit()) : "",
            odds.getHp() > 0 ? String.format(Locale.ROOT, "%.2f HP", odds.getHp()) : "",
            odds.getShieldLevels() > 0
                ? String.format(Locale.ROOT, "%.2f shield levels", odds.getShieldLevels())
                : "");
    String factors =
        odds.getFactorsCount() == 0 ? "" : "(" + String.join("; ", odds.getFactorsList()) + ")";
    return Text.joined(". ", Text.joined(" ", figures, factors), choice.getWarning());
  }

  static WeaponPreview of(Preview preview, Scene.Weapon weapon) throws Mistake {
    return preview.getWeaponsList().stream()
        .filter(each -> each.getSystem() == weapon.system())
        .findFirst()
        .orElseThrow(() -> new Mistake(weapon.card().getName() + " is not in play."));
  }
}
