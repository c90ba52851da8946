package hexfleet.bots;

import hexfleet.rules.dice.Chance;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Bots playing a battle out, with no server. */
public final class Simulation {
  private Simulation() {}

  /**
   * Gives the battle at its end.
   *
   * @param bots one for each side, the last repeating
   * @param witness told of each phase as it resolves
   */
  public static Battle play(
      Battle start, List<Bot> bots, Chance chance, Consumer<Rules.Resolution> witness) {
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
      witness.accept(resolution);
      battle = resolution.battle();
    }
    return battle;
  }
}
