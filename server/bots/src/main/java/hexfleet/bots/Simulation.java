package hexfleet.bots;

import hexfleet.rules.dice.Chance;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.List;

/** Bots playing a battle out, with no server. */
public final class Simulation {
  private Simulation() {}

  /** Told of each phase as it resolves, with the sheets of every seat. */
  @FunctionalInterface
  public interface Witness {
    void saw(List<Sheet> sheets, Rules.Resolution phase);
  }

  /**
   * Gives the battle at its end.
   *
   * @param bots one for each side, the last repeating
   */
  public static Battle play(Battle start, List<Bot> bots, Chance chance, Witness witness) {
    Battle battle = start;
    while (!battle.isOver()) {
      List<Sheet> sheets = new ArrayList<>();
      for (int seat = 0; seat < battle.setup().seats(); seat++) {
        Audience side = battle.setup().audienceOf(seat);
        Bot bot = bots.get(Math.min(side.index(), bots.size() - 1));
        sheets.add(
            battle.needsSheetFrom(seat) ? bot.orders(Views.of(battle, side), seat) : Sheet.EMPTY);
      }
      Rules.Resolution resolution = Rules.resolve(battle, sheets, chance);
      witness.saw(sheets, resolution);
      battle = resolution.battle();
    }
    return battle;
  }
}
