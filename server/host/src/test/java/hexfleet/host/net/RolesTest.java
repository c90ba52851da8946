package hexfleet.host.net;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Descriptors.Descriptor;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.ServerMessage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every client message, from every role, at every stage of a table. */
class RolesTest {
  /**
   * The first two have joined nothing, and the stranger has no account. The admin is watching. The
   * last three have seats, and the teammate is the owner's.
   */
  private static final List<String> ROLES =
      List.of("stranger", "guest", "spectator", "admin", "opponent", "teammate", "owner");

  enum Stage {
    MUSTERING,
    PLAYING,
    OVER
  }

  /**
   * A message, then its outcomes in the order of the roles. "code*3" is for three of them. The line
   * that names a stage holds at that stage, and the plain line at the others. Words in capitals
   * after a $ are filled in.
   */
  private static final String OUTCOMES =
      """
      catalogue {}
        catalogue*7
      ping {}
        done*7
      create {scenario: 'calm'}
        not-signed-in snapshot already-joined*5
      join {battle: $BATTLE}
        snapshot*2 already-joined*5
      join {battle: $BATTLE sit: true}
        not-signed-in seat-taken already-joined*5
        MUSTERING not-signed-in bad-invite already-joined*5
      join {battle: $BATTLE invite: $INVITE}
        not-signed-in seat-taken already-joined*5
        MUSTERING not-signed-in snapshot already-joined*5
      join {battle: $BATTLE seat_token: 'guessed'}
        not-signed-in bad-seat-token already-joined*5
      resync {}
        not-joined*2 snapshot*5
      preview {}
        not-joined*2 preview*5
      view {}
        MUSTERING not-joined*2 not-seated*2 mustering*3
        PLAYING not-joined*2 not-seated*2 view*3
        OVER not-joined*2 not-seated*2 battle-over*3
      ready {}
        not-joined*2 not-seated*2 silence*3
      sheet {round: 1 revision: 1}
        MUSTERING not-joined*2 not-seated*2 mustering*3
        PLAYING not-joined*2 not-seated*2 accepted*3
        OVER not-joined*2 not-seated*2 battle-over*3
      sheet {round: 1 revision: 1 ships {ship: $OWNERS_SHIP}}
        MUSTERING not-joined*2 not-seated*2 mustering*3
        PLAYING not-joined*2 not-seated*2 not-your-ship*2 accepted
        OVER not-joined*2 not-seated*2 battle-over*3
      withdraw {revision: 1}
        MUSTERING not-joined*2 not-seated*2 mustering*3
        PLAYING not-joined*2 not-seated*2 accepted*3
        OVER not-joined*2 not-seated*2 battle-over*3
      signal {ping {q: 1}}
        MUSTERING not-joined*2 not-seated*2 mustering*3
        PLAYING not-joined*2 not-seated*2 silence*3
        OVER not-joined*2 not-seated*2 battle-over*3
      table {move_to: 3}
        not-joined*2 not-seated*2 table-started*3
        MUSTERING not-joined*2 not-seated*2 done*3
      table {leave {}}
        not-joined*2 not-seated*2 table-started*3
        MUSTERING not-joined*2 not-seated*2 done*3
      table {fleet {ships {ship: 'imperial-gun-escort'}}}
        not-joined*2 not-seated*2 table-started*3
        MUSTERING not-joined*2 not-seated*2 bad-fleet done*2
      table {seat_bot {seat: 3 bot: 'cadet'}}
        not-joined*2 not-seated*2 table-started*3
        MUSTERING not-joined*2 not-seated*2 not-owner*2 done
      table {clear_seat: 2}
        not-joined*2 not-seated*2 table-started*3
        MUSTERING not-joined*2 not-seated*2 not-owner*2 done
      table {remove_player {player: 'nobody'}}
        not-joined*2 not-seated*2 table-started*3
        MUSTERING not-joined*2 not-seated*2 not-owner*2 bad-seat
      table {unready {}}
        not-joined*2 not-seated*2 table-started*3
        MUSTERING not-joined*2 not-seated*2 done*3
      table {start: 'cadet'}
        not-joined*2 not-seated*2 table-started*3
        MUSTERING not-joined*2 not-seated*2 not-owner*2 done
      table {renew_invite {}}
        not-joined*2 not-seated*2 table-started*3
        MUSTERING not-joined*2 not-seated*2 not-owner*2 done
      table {offer {kind: PAUSE}}
        MUSTERING not-joined*2 not-seated*2 mustering*3
        PLAYING not-joined*2 not-seated*2 done*3
        OVER not-joined*2 not-seated*2 battle-over*3
      table {offer {kind: DRAW}}
        MUSTERING not-joined*2 not-seated*2 mustering*3
        PLAYING not-joined*2 not-seated*2 done*3
        OVER not-joined*2 not-seated*2 battle-over*3
      table {offer {kind: REMATCH}}
        not-signed-in not-joined not-seated*2 not-over*3
        OVER not-signed-in not-joined not-seated*2 done*3
      table {resume {}}
        MUSTERING not-joined*2 not-seated*2 mustering*3
        PLAYING not-joined*2 not-seated*2 done*3
        OVER not-joined*2 not-seated*2 battle-over*3
      table {resign {}}
        MUSTERING not-joined*2 not-seated*2 mustering*3
        PLAYING not-joined*2 not-seated*2 done*3
        OVER not-joined*2 not-seated*2 battle-over*3
      say {channel: LOBBY text: 'Hello'}
        not-signed-in done*6
      say {channel: TABLE text: 'Hello'}
        not-joined*2 bad-channel*2 done*3
      say {channel: TEAM text: 'Hello'}
        not-joined*2 bad-channel*2 done*3
        MUSTERING not-joined*2 bad-channel*5
      say {channel: SPECTATORS text: 'Hello'}
        not-joined*2 done*2 bad-channel*3
        OVER not-joined*2 done*5
      say {channel: ANNOUNCEMENT text: 'Hello'}
        not-joined*2 bad-channel*5
      report {player: $SUBJECT reason: 'Rude'}
        not-signed-in done*6
      account {token: $TOKEN}
        welcome already-signed-in*6
      account {new_guest {}}
        welcome already-signed-in*6
      account {sign_in {name: 'Subject' password: $PASSWORD}}
        welcome already-signed-in*6
      account {link_code: $LINK}
        welcome already-signed-in*6
      account {rename: $NEW_NAME}
        not-signed-in welcome*2 registered welcome*3
      account {link_device {}}
        not-signed-in device_link*6
      account {mute {player: $SUBJECT muted: true}}
        not-signed-in welcome*6
      account {block {player: $SUBJECT blocked: true}}
        not-signed-in welcome*6
      account {set_password {current: 'guessed' password: $PASSWORD}}
        not-signed-in welcome*2 wrong-password welcome*3
      account {sign_out {}}
        not-signed-in done*6
      account {delete_account: ''}
        not-signed-in done*2 wrong-password done*3
      lobby {follow {}}
        lobby*2 already-joined*5
      lobby {open_tables: 0}
        listings*7
      lobby {live_battles: 0}
        listings*7
      lobby {seek {pool: 'Calm'}}
        not-signed-in done*3 on-the-clock*3
        OVER not-signed-in done*6
      lobby {stop_seeking {}}
        done*7
      lobby {profile {}}
        not-signed-in profile*6
      lobby {profile {name: 'Subject'}}
        profile*7
      lobby {leaderboard {}}
        leaderboard*7
      shipyard {yard {}}
        yard*7
      shipyard {check_ship {content: 'hull: escort'}}
        ship_report*7
      shipyard {check_fleet: 'ships: []'}
        fleet_report*7
      shipyard {check_scenario {}}
        bad-file*7
      shipyard {open: $FILE}
        saved_file*7
      shipyard {open_stock: 'chaos-escort'}
        saved_file*7
      shipyard {list {}}
        not-signed-in saved_files*6
      shipyard {save {content: 'hull: escort'}}
        not-signed-in saved_file*6
      shipyard {save {id: $FILE revision: 1 content: 'hull: cruiser'}}
        not-signed-in no-such-file*6
      shipyard {delete: $FILE}
        not-signed-in no-such-file*6
      admin {look: ''}
        not-signed-in not-admin*2 admin not-admin*3
      admin {kick: $SUBJECT}
        not-signed-in not-admin*2 admin not-admin*3
      admin {mute {player: $SUBJECT}}
        not-signed-in not-admin*2 admin not-admin*3
      admin {ban {player: $SUBJECT}}
        not-signed-in not-admin*2 admin not-admin*3
      admin {pardon: $SUBJECT}
        not-signed-in not-admin*2 admin not-admin*3
      admin {close_table: $BATTLE}
        not-signed-in not-admin*2 admin not-admin*3
        MUSTERING not-signed-in not-admin*2 table-closed not-admin*3
        OVER not-signed-in not-admin*2 battle-over not-admin*3
      admin {announce: 'Hello'}
        not-signed-in not-admin*2 admin not-admin*3
      admin {dismiss_report: $REPORT}
        not-signed-in not-admin*2 admin not-admin*3
      admin {reset_password: $SUBJECT}
        not-signed-in not-admin*2 admin not-admin*3
      """;

  /** After these, the people at the table are still as their roles say. */
  private static final String HARMLESS =
      "(catalogue|ping|resync|preview|view|ready|signal|say|report|shipyard) .*"
          + "|lobby .(?!follow).*|admin .(?!close_table|announce).*|account .(link_device|mute|block|rename).*";

  @RegisterExtension final Site site = new Site();

  private final Map<String, Person> cast = new LinkedHashMap<>();
  private final Map<String, Object> blanks = new TreeMap<>();
  private Person host;
  private Handle database;

  @Test
  void everyKindOfMessageHasARow() {
    var tried = new TreeSet<String>();
    for (var row : rows()) {
      var words = row.get(0).split("\\W+", -1);
      tried.add(words[0]);
      tried.add(words[0] + "." + words[Math.min(1, words.length - 1)]);
    }
    var kinds = kinds(ClientMessage.getDescriptor(), "").toList();

    assertThat(kinds).contains("ping", "table.resign", "admin.ban");
    assertThat(tried).containsAll(kinds);
  }

  @ParameterizedTest
  @EnumSource
  void eachRoleGetsItsOutcomeAndARefusalChangesNothing(Stage stage) throws Exception {
    // Throttles refill as the date moves on, while no deadline comes nearer.
    site.tune(settings -> settings.uptime = () -> Instant.EPOCH);
    database = site.server.closing(site.server.database().open());
    var subject = site.registered("Subject");
    host = site.admin("Keeper");
    subject.does("report {player: %s}", subject);
    blanks.putAll(
        Map.of(
            "SUBJECT",
            subject,
            "TOKEN",
            subject.welcome.getToken(),
            "PASSWORD",
            Site.PASSWORD,
            "FILE",
            subject.does("shipyard {save {content: 'hull: escort'}}").getSavedFile().getId(),
            "REPORT",
            host.does("admin {look: ''}").getAdmin().getReports(0).getId()));
    var softly = new SoftAssertions();

    for (var row : rows()) {
      var message = row.get(0);
      var expected = outcomes(row, stage);
      if (message.contains("$LINK")) {
        blanks.put("LINK", subject.does("account {link_device {}}").getDeviceLink().getCode());
      }
      var refused =
          IntStream.range(0, ROLES.size())
              .boxed()
              .collect(Collectors.partitioningBy(role -> isRefusal(expected.get(role))));
      var actual = new String[ROLES.size()];
      gather(stage);

      var before = world();
      for (int role : refused.get(true)) {
        var answer = send(role, message);
        actual[role] = Person.outcome(answer);
        softly.assertThat(answer.getRefusal().getMessage()).as(message).endsWith(".");
        cast.get(ROLES.get(role)).heard.remove(answer);
      }
      softly.assertThat(world()).as("after refusing %s", message).isEqualTo(before);

      for (int role : refused.get(false)) {
        gather(stage);
        actual[role] = Person.outcome(send(role, message));
        tidyUp(role, message);
      }
      softly
          .assertThat(actual)
          .as("%s from %s", message, ROLES)
          .containsExactlyElementsOf(expected);
    }
    softly.assertAll();
  }

  private ServerMessage send(int role, String message) {
    site.pass(ofSeconds(2));
    return cast.get(ROLES.get(role)).ask(filled(message));
  }

  private void tidyUp(int role, String message) {
    if (message.startsWith("lobby {seek")) {
      cast.get(ROLES.get(role)).does("lobby {stop_seeking {}}");
    } else if (!message.matches(HARMLESS)) {
      // A table that was left waiting would write to the database as it left memory.
      host.ask("admin {close_table: %s}", blanks.get("BATTLE"));
      cast.values().forEach(Person::hangUp);
      cast.clear();
    }
  }

  /** An admin who closes the table that they are watching is sent away like everyone there. */
  private static boolean isRefusal(String outcome) {
    return outcome.matches("[a-z]+(-[a-z]+)+|mustering|registered")
        && !outcome.equals("table-closed");
  }

  /** Three players are ready, and seat 3 is open until a fourth starts the battle. */
  private void gather(Stage stage) {
    if (!cast.isEmpty()) {
      return;
    }
    var owner = site.guest().opens("scenario: 'calm' settings {clock: BLITZ side_seats: [2, 2]}");
    blanks.putAll(Map.of("BATTLE", owner.battle(), "INVITE", owner.invite(), "OWNERS_SHIP", 1));
    cast.put("owner", owner.ready());
    cast.put("teammate", site.guest().sitsWith(owner).ready());
    cast.put("opponent", site.guest().sitsWith(owner).ready());
    cast.put("spectator", site.guest().joins(owner.battle()));
    // A session of its own, since it may sign out.
    var admin = site.stranger();
    admin.does(
        "account {link_code: %s}", host.does("account {link_device {}}").getDeviceLink().getCode());
    cast.put("admin", admin.joins(owner.battle()));
    cast.put("guest", site.guest());
    cast.put("stranger", site.stranger());
    if (stage != Stage.MUSTERING) {
      cast.put("fourth", site.guest().sitsWith(owner).ready());
    }
    if (stage == Stage.OVER) {
      host.does("admin {close_table: %s}", owner.battle());
    }
  }

  /** How often the database has changed, and how much anyone has been told. */
  private List<Integer> world() {
    cast.values().forEach(Person::catchUp);
    var world = new ArrayList<Integer>();
    world.add(TestServer.version(database));
    cast.values().forEach(person -> world.add(person.heard.size()));
    return world;
  }

  private String filled(String message) {
    blanks.put("NEW_NAME", "Name " + site.server.now.getEpochSecond());
    for (var blank : blanks.entrySet()) {
      message = message.replace("$" + blank.getKey(), Person.literal(blank.getValue()));
    }
    return message;
  }

  private static List<List<String>> rows() {
    return Stream.of(OUTCOMES.split("\n(?=\\w)"))
        .map(row -> row.lines().map(String::strip).toList())
        .toList();
  }

  private static List<String> outcomes(List<String> row, Stage stage) {
    var line = row.stream().filter(text -> text.startsWith(stage.name())).findFirst();
    var outcomes = new ArrayList<String>();
    for (var word : line.orElse(row.get(1)).replace(stage + " ", "").split(" ", -1)) {
      var parts = (word + "*1").split("\\*", -1);
      outcomes.addAll(Collections.nCopies(Integer.parseInt(parts[1]), parts[0]));
    }
    assertThat(outcomes).as(row.get(0)).hasSameSizeAs(ROLES);
    return outcomes;
  }

  private static Stream<String> kinds(Descriptor type, String path) {
    return type.getRealOneofs().stream()
        .flatMap(oneof -> oneof.getFields().stream())
        .flatMap(
            field ->
                Stream.concat(
                    Stream.of(path + field.getName()),
                    field.getType().name().equals("MESSAGE")
                        ? kinds(field.getMessageType(), path + field.getName() + ".")
                        : Stream.empty()));
  }
}
