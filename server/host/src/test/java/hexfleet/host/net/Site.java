package hexfleet.host.net;

import hexfleet.host.Stock;
import hexfleet.host.admin.Moderation;
import hexfleet.host.content.BadContent;
import hexfleet.host.content.Library;
import hexfleet.host.replay.Verifier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A {@link TestServer} with small scenarios in which nothing moves, and people to visit it. */
public final class Site implements AfterEachCallback {
  public static final String PASSWORD = "correct horse battery";

  public static final Library LIBRARY =
      library(
          Map.of(
              "calm",
              """
              name: Calm
              fog: false
              quick-match: Calm
              sides:
                - name: West
                  ships:
                    - {ship: imperial-gun-escort, name: Alder, at: [4, 10], speed: 0}
                    - {ship: imperial-gun-escort, name: Birch, at: [4, 18], speed: 0}
                - name: East
                  ships:
                    - {ship: chaos-escort, name: Cedar, at: [32, 10], speed: 0}
                    - {ship: chaos-escort, name: Damson, at: [32, 18], speed: 0}
              """,
              "veiled",
              """
              name: Veiled
              map: {width: 70, height: 28}
              lists: closed
              sides:
                - {name: West, ships: [{ship: chaos-escort, name: Alder, at: [6, 14], speed: 0}]}
                - {name: East, ships: [{ship: chaos-escort, name: Cedar, at: [62, 14], speed: 0}]}
              """,
              "siege",
              """
              name: Siege
              map: {width: 44, height: 28}
              sides:
                - name: West
                  ships:
                    - {ship: exodus-ark, name: Alder, at: [4, 10], speed: 2}
                    - {ship: exodus-ark, name: Birch, at: [4, 18], speed: 2}
                - {name: East, ships: [{ship: aviary-carrier, name: Cedar, at: [36, 14]}]}
              """,
              "three",
              threeSides("at: [18, 2], speed: 0"),
              "deserter",
              threeSides("at: [18, 0], speed: 6, heading: 0")));

  public final TestServer server = new TestServer(LIBRARY, null);

  public Site() {
    // The database takes a date of 0 for never.
    server.now = Instant.parse("2030-01-01T00:00:00Z");
    tune(settings -> {});
  }

  /** Restarts the server with these settings. */
  public void tune(Consumer<Settings> tuning) {
    server.tuning = tuning;
    try {
      server.restart();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Once it returns, every room that is due has been asked to look at its clock. */
  public void pass(Duration time) {
    server.now = server.now.plus(time);
    server.lobby().checkTime();
  }

  public Person stranger() {
    try {
      return new Person(server.link());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Person guest() {
    return guest("");
  }

  public Person guest(String name) {
    var guest = stranger();
    guest.does("account {new_guest {name: %s}}", name);
    return guest;
  }

  public Person registered(String name) {
    var player = guest(name);
    player.does("account {set_password {password: %s}}", PASSWORD);
    return player;
  }

  public Person admin(String name) throws Exception {
    var player = registered(name);
    player.hangUp();
    server.database().change(db -> Moderation.setAdmin(db, name, true, server.now.toEpochMilli()));
    return again(player);
  }

  /** The same account on a new connection. */
  public Person again(Person person) {
    var fresh = stranger();
    fresh.does("account {token: %s}", person.welcome.getToken());
    return fresh;
  }

  /** The same, back in its seat. */
  public Person back(Person player) {
    return again(player).joins(player.battle());
  }

  /** A guest in each seat that no bot has, at deployment. */
  public List<Person> battle(String terms) {
    var players = new ArrayList<>(List.of(guest().opens(terms)));
    for (var seat : players.get(0).state().getSeats().getSeatsList()) {
      if (seat.getName().isEmpty()) {
        players.add(guest().sitsWith(players.get(0)));
      }
    }
    players.forEach(Person::ready);
    return players;
  }

  /** These two accounts on new connections, at deployment in the calm scenario. */
  public List<Person> duel(Person first, Person second, String settings) {
    var owner = again(first).opens("scenario: 'calm' settings {" + settings + "}").ready();
    return List.of(owner, again(second).sitsWith(owner).ready());
  }

  public Verifier.Verified verify(String battle) throws Exception {
    return Verifier.verify(server.get("/replays/" + battle).body());
  }

  /** The first column of what a query finds in the server's database. */
  public List<String> select(String query) throws Exception {
    return server.database().change(db -> db.select(query).mapTo(String.class).list());
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    server.afterEach(context);
  }

  private static String threeSides(String third) {
    return """
        name: Three
        fog: false
        sides:
          - {name: West, ships: [{ship: chaos-escort, name: Alder, at: [4, 24], speed: 0}]}
          - {name: East, ships: [{ship: chaos-escort, name: Cedar, at: [32, 24], speed: 0}]}
          - {name: North, ships: [{ship: chaos-escort, name: Elm, %s}]}
        """
        .formatted(third);
  }

  private static Library library(Map<String, String> scenarios) {
    var files =
        new TreeMap<>(scenarios)
            .entrySet().stream().map(file -> Stock.file(file.getKey(), file.getValue())).toList();
    try {
      return Stock.LIBRARY.with(List.of(), files);
    } catch (BadContent e) {
      throw new AssertionError(e);
    }
  }
}
