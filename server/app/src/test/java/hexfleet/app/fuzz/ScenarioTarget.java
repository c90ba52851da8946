package hexfleet.app.fuzz;

import hexfleet.host.content.BadContent;
import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;
import hexfleet.host.wire.Feed;
import hexfleet.protocol.messages.BattleState;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.state.Audience;
import hexfleet.rules.view.Views;
import java.util.List;

/** Any bytes are a scenario that can be begun and shown, or are refused with a reason. */
public final class ScenarioTarget {
  private static final Library LIBRARY = Library.stock();

  private ScenarioTarget() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      var scenario = LIBRARY.readScenario(new ContentFile("fuzz.yaml", input));
      var battle = scenario.begin(List.of(), KeyedChance.seeded(1, 0));
      new Feed(Views.of(battle, Audience.side(0)), BattleState.getDefaultInstance()).snapshot();
    } catch (BadContent refused) {
      // The one failure that is allowed.
    }
  }
}
