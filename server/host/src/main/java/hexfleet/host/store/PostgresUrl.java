package hexfleet.host.store;

import static hexfleet.host.store.UrlEscapes.decoded;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A database's address as a host types it. Neither its text nor a complaint has the password.
 *
 * @param settings the driver's, the user and the password among them
 */
record PostgresUrl(String host, int port, String database, Map<String, String> settings) {
  private static final List<String> SETTINGS =
      List.of(
          "user",
          "password",
          "sslmode",
          "sslrootcert",
          "sslcert",
          "sslkey",
          "currentSchema",
          "socketTimeout");

  // Not java.net.URI, which refuses hosts with underscores and passwords that were not escaped.
  private static final Pattern FORM =
      Pattern.compile(
          "postgres(?:ql)?://(?:(?<user>[^:/]*)(?::(?<password>.*))?@)?"
              + "(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(?<port>\\d{1,5}))?"
              + "/(?<database>[^/?@]+)(?:\\?(?<query>[^@]*))?");

  static PostgresUrl parse(String text) throws IOException {
    Matcher url = FORM.matcher(text);
    if (!url.matches()) {
      throw new IOException("must be like postgres://user:password@host:5432/database");
    }
    int port = url.group("port") == null ? 5432 : Integer.parseInt(url.group("port"));
    if (port < 1 || port > 65_535) {
      throw new IOException("must have a port from 1 to 65535");
    }
    Map<String, String> settings = new HashMap<>(Map.of("socketTimeout", "10"));
    for (String part : List.of("user", "password")) {
      if (url.group(part) != null) {
        settings.put(part, decoded(url.group(part)));
      }
    }
    String query = url.group("query");
    for (String pair : query == null || query.isEmpty() ? new String[0] : query.split("&", -1)) {
      String[] setting = pair.split("=", 2);
      if (setting.length < 2 || !SETTINGS.contains(setting[0])) {
        throw new IOException("takes only these after its \"?\": " + String.join(", ", SETTINGS));
      }
      settings.put(setting[0], decoded(setting[1]));
    }
    if (!settings.getOrDefault("socketTimeout", "").matches("[1-9]\\d{0,3}")) {
      throw new IOException("must have a socketTimeout from 1 to 9999 seconds");
    }
    // The driver would ignore the certificate in these modes, and take any server's.
    if (settings.containsKey("sslrootcert")) {
      settings.putIfAbsent("sslmode", "verify-full");
      settings.replace("sslmode", "require", "verify-ca");
    }
    return new PostgresUrl(url.group("host"), port, decoded(url.group("database")), settings);
  }

  @Override
  public String toString() {
    return "postgres://" + host + ":" + port + "/" + database;
  }
}
