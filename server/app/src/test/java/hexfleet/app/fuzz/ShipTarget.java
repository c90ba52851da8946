package hexfleet.app.fuzz;

import hexfleet.host.content.BadContent;
import hexfleet.host.content.ContentFile;
import hexfleet.host.content.Library;

/** Any bytes are a ship or are refused with a reason. */
public final class ShipTarget {
  private static final Library LIBRARY = Library.stock();

  private ShipTarget() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      LIBRARY.readShip(new ContentFile("fuzz.yaml", input));
    } catch (BadContent refused) {
      // The one failure that is allowed.
    }
  }
}
