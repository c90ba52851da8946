package hexfleet.rules.weapon;

import hexfleet.rules.form.Words;
import hexfleet.rules.state.Munition;
import java.util.List;

/** Makes ordnance of each kind from its {@link Munition#figures}. */
public final class Munitions {
  private Munitions() {}

  public static Munition of(String kind, List<Integer> figures) {
    return switch (kind) {
      case "salvo" -> new Salvo(figures.get(0));
      case "torpedo" -> new Torpedo(figures.get(0));
      case "missile" -> new Missile(figures.get(0), figures.get(1), figures.get(2));
      case "fighters" -> Fighters.fresh(figures.get(0), figures.get(1));
      default ->
          throw new IllegalArgumentException("No ordnance is called " + Words.printable(kind));
    };
  }
}
