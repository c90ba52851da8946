package hexfleet.bots;

import hexfleet.rules.dice.Chance;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.resolve.Voyage;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.ship.Unit;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.List;

/**
 * A fleet's plan, played out in a guessed battle under the real rules, with dice of its own.
 *
 * @param opening the sheet that each side is expected to give now
 * @param enemy who commands the other sides after that
 */
record Rehearsal(Guess guess, Situation situation, List<Sheet> opening, Bot enemy) {
  /** Where the enemy's ships go. One that is lost on the way carries on under its last orders. */
  List<Situation.Passage> answer(int take) {
    List<Situation.Passage> foes =
        situation.foes.stream()
            .map(foe -> new Situation.Passage(foe.who(), foe.track().clone()))
            .toList();
    int us = situation.view.audience().index();
    Chance chance = KeyedChance.seeded(0, take);
    List<Sheet> sheets = new ArrayList<>(opening);
    sheets.set(us, plan());
    Battle battle = Rules.resolve(guess.battle, sheets, chance).battle();
    for (int phase = 1; !battle.isOver(); phase++) {
      for (Situation.Passage foe : foes) {
        follow(foe, battle, phase);
      }
      if (phase == situation.horizon) {
        break;
      }
      for (int side = 0; side < sheets.size(); side++) {
        sheets.set(
            side,
            side == us ? Sheet.EMPTY : enemy.orders(Views.of(battle, Audience.side(side)), side));
      }
      battle = Rules.resolve(battle, sheets, chance).battle();
    }
    return foes;
  }

  /** The planned courses, with every weapon left to its crew. */
  private Sheet plan() {
    List<Sheet.Orders> orders = new ArrayList<>();
    for (Situation.Passage own : situation.friends) {
      Ship ship = own.ship();
      orders.add(
          new Sheet.Orders(
              guess.idOf(ship.id()),
              ship.standing().withTarget(Unit.NONE).withModes(Cadet.modes(ship, false)),
              List.of()));
    }
    return new Sheet(orders);
  }

  private void follow(Situation.Passage foe, Battle battle, int from) {
    int id = guess.idOf(foe.who().ship.id());
    if (id != Unit.NONE && battle.ship(id).isInPlay()) {
      Voyage voyage = new Voyage(battle.setup(), battle.now(), battle.ship(id));
      for (int phase = from; phase <= situation.horizon; phase++) {
        foe.track()[phase] = voyage.leg(phase - from).ship();
      }
    }
  }
}
