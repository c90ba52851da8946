package hexfleet.bots;

import hexfleet.rules.form.Words;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A captain that plays one seat from that seat's view alone. The same view gives the same sheet.
 */
public interface Bot {
  /** The stock bots by name, the weakest first. */
  Map<String, Bot> STOCK = stock();

  Sheet orders(View view, int seat);

  /** How a bot of this name is shown in its seat. */
  static String title(String name) {
    return Words.capitalised(name) + " bot";
  }

  private static Map<String, Bot> stock() {
    Map<String, Bot> bots = new LinkedHashMap<>();
    bots.put("cadet", new Cadet());
    bots.put("captain", new Captain());
    bots.put("admiral", new Admiral());
    return Collections.unmodifiableMap(bots);
  }
}
