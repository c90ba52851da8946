package hexfleet.host.room;

import hexfleet.host.budget.Payer;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.Player;
import hexfleet.rules.scenario.Scenario;
import java.util.Map;

/**
 * A table that is about to be opened.
 *
 * @param terms with no battle id or secret yet
 * @param players those who are seated from the start, by seat
 */
public record Opening(
    BattleOpened terms, Scenario scenario, Map<Integer, Player> players, Payer payer) {}
