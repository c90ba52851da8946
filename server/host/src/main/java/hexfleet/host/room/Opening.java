package hexfleet.host.room;

import hexfleet.host.budget.Payer;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.Player;
import hexfleet.rules.scenario.Scenario;
import java.util.Map;

/**
 * A table that is about to be opened.
 *
 * @param terms with no battle id or secret yet
 * @param players those who are seated from the start, by seat
 * @param fleets those that are brought from an earlier battle, by seat
 * @param origin what {@link Ledger#openedFrom} will find the table by, or empty
 */
public record Opening(
    BattleOpened terms,
    Scenario scenario,
    Map<Integer, Player> players,
    Payer payer,
    Map<Integer, FleetChoice> fleets,
    String origin) {
  public Opening(BattleOpened terms, Scenario scenario, Map<Integer, Player> players, Payer payer) {
    this(terms, scenario, players, payer, Map.of(), "");
  }

  public Opening with(BattleOpened newTerms) {
    return new Opening(newTerms, scenario, players, payer, fleets, origin);
  }

  public Opening from(String newOrigin) {
    return new Opening(terms, scenario, players, payer, fleets, newOrigin);
  }
}
