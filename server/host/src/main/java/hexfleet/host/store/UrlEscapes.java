package hexfleet.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;

/** For the parts of a service's URL. */
public final class UrlEscapes {
  private UrlEscapes() {}

  /** A plus stays a plus. The complaint follows the URL's name, and quotes none of it. */
  public static String decoded(String part) throws IOException {
    try {
      return URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException quotesThePassword) {
      throw new IOException("has a % that is not an escape. Write it as %25");
    }
  }
}
