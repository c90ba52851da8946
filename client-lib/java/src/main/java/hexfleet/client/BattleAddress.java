package hexfleet.client;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A link as the browser client gives it out, such as {@code
 * https://example.org/fleet/#/b/BATTLE/join/INVITE}.
 *
 * @param server the server's address with any sub-path, ending in a slash
 * @param battle the battle's id, or empty if the link is to the server alone
 * @param invite the code that gives a seat at a private table, or empty
 * @param watch whether the link is for watching only
 */
public record BattleAddress(URI server, String battle, String invite, boolean watch) {
  private static final Pattern ROUTE =
      Pattern.compile("/b/([\\w-]+)(?:/(watch|replay|stream)|/sit|/join/([\\w-]+))?/?");

  /**
   * Reads a link to a server, a seat or a battle to watch.
   *
   * @throws IllegalArgumentException with a sentence fit to show, if it is none of these
   */
  public static BattleAddress parse(String link) {
    URI whole;
    try {
      whole = new URI(link.strip());
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException("That is not a link: " + e.getReason() + ".", e);
    }
    if (!String.valueOf(whole.getScheme()).matches("(?i)https?")
        || whole.getHost() == null
        || whole.getPort() > 65_535) {
      throw new IllegalArgumentException(
          "A link starts with http:// or https:// and a server's name, as in http://127.0.0.1:8080.");
    }
    URI server =
        URI.create(
            whole.getScheme().toLowerCase(Locale.ROOT)
                + "://"
                + whole.getRawAuthority()
                + whole.getRawPath().replaceFirst("/(index\\.html)?$", "")
                + "/");
    String route = Objects.toString(whole.getRawFragment(), "");
    if (route.matches("/?")) {
      return new BattleAddress(server, "", "", false);
    }
    Matcher parts = ROUTE.matcher(route);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "That link is not to a battle. After the server's address it should have #/b/ and the battle's id.");
    }
    return new BattleAddress(
        server, parts.group(1), Objects.toString(parts.group(3), ""), parts.group(2) != null);
  }

  /** The link, as {@link #parse} and a browser read it. */
  @Override
  public String toString() {
    if (battle.isEmpty()) {
      return server.toString();
    }
    return server
        + "#/b/"
        + battle
        + (!invite.isEmpty() ? "/join/" + invite : watch ? "/watch" : "");
  }
}
