package hexfleet.bots;

import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.Map;

/**
 * A captain that plays one seat from that seat's view alone. The same view gives the same sheet.
 */
public interface Bot {
  /** The stock bots by name, the weakest first. */
  Map<String, Bot> STOCK = Map.of("cadet", new Cadet());

  Sheet orders(View view, int seat);
}
