package hexfleet.app;

import hexfleet.bots.Simulation;
import hexfleet.client.Narrator;
import hexfleet.host.wire.Feed;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Views;
import java.io.PrintWriter;
import java.util.List;
import java.util.OptionalInt;

/** Prints a simulated battle as its first side's captain would read it. */
final class Commentary implements Simulation.Witness {
  private static final Audience READER = Audience.side(0);
  private static final BattleState NO_TABLE = BattleState.getDefaultInstance();

  private final PrintWriter out;
  private final Feed feed;

  Commentary(Battle start, PrintWriter out) {
    this.out = out;
    this.feed = new Feed(Views.of(start, READER), NO_TABLE);
  }

  @Override
  public void saw(List<Sheet> sheets, Rules.Resolution phase) {
    StateDiff diff =
        feed.advance(
                Views.of(phase.battle(), READER), Views.of(phase.occurrences(), READER), NO_TABLE)
            .message();
    Narrator narrator = new Narrator(feed.snapshot().getState(), OptionalInt.of(READER.index()));
    for (BattleEvent event : Events.of(diff)) {
      out.println(narrator.readout(event));
      narrator.report(event).ifPresent(out::println);
    }
  }
}
