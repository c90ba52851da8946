package hexfleet.host.room;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.protobuf.ByteString;
import hexfleet.host.net.Person;
import hexfleet.host.net.Settings;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.ShipState;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A table before its battle. */
class TablesTest {
  private static final String TEAMS = "scenario: 'calm' settings {side_seats: [2, 2]}";
  private static final String SIT = "join {battle: %s invite: %s}";
  private static final int RACES = 25;

  @RegisterExtension final Site site = new Site();

  @Test
  void unfitTermsAreRefusedAndOpenNothing() {
    var guest = site.guest();
    var player = site.registered("Alice");
    for (var terms :
        List.of(
            "'calm' settings {listed: true}",
            "'calm' settings {rated: true}",
            "'calm' settings {rated: true clock: BLITZ stand_ins: true}",
            "'calm' settings {rated: true clock: BLITZ side_seats: [2, 1]}",
            "'calm' settings {rated: true clock: BLITZ} bot_seats: 1 bot: 'cadet'",
            "'calm' settings {side_seats: [3, 1]}",
            "'calm' settings {side_seats: [4, 3] points: 500}",
            "'calm' settings {side_seats: [4294967295, 2] points: 500}",
            "'calm' settings {points: 1}",
            "'calm' settings {points: 4294967295}",
            "'corona-run' settings {points: 500}")) {
      assertThat(player.tries("create {scenario: " + terms + "}"))
          .as(terms)
          .isEqualTo("bad-settings");
    }
    var rated = "create {scenario: 'calm' settings {rated: true clock: BLITZ}}";
    assertThat(guest.tries(rated)).isEqualTo("needs-registration");
    assertThat(site.server.lobby().battlesInMemory()).isZero();

    player.does(rated);
    assertThat(guest.tries(SIT, player.battle(), player.invite())).isEqualTo("needs-registration");
    assertThat(player.ready().tries("table {start: 'cadet'}")).isEqualTo("bad-settings");
  }

  @Test
  void anInviteIsForOneTableForADayAndRenewingItEndsTheOldOne() {
    site.tune(settings -> settings.diceSecrets = new Settings().diceSecrets);
    var owner = site.guest().opens(TEAMS);
    var first = owner.invite();
    var friend = site.guest();
    var elsewhere = site.guest().opens(TEAMS).invite();
    assertThat(friend.tries(SIT, owner.battle(), elsewhere)).isEqualTo("bad-invite");

    site.pass(ofHours(24).minusMillis(1));
    assertThat(site.guest().sitsWith(owner).seated.hasInvite()).isFalse();
    site.pass(ofMillis(1));
    assertThat(friend.tries(SIT, owner.battle(), first)).isEqualTo("invite-expired");

    owner.does("table {renew_invite {}}");
    assertThat(friend.tries(SIT, owner.battle(), first)).isEqualTo("bad-invite");
    assertThat(friend.sitsWith(owner).seated.getSeat()).isEqualTo(2);
  }

  @Test
  void ofThoseWhoRaceForASeatExactlyOneGetsIt() {
    var racers = Stream.generate(site::guest).limit(3).toList();
    for (int race = 0; race < RACES; race++) {
      site.pass(ofSeconds(5));
      var owner = site.guest().opens("scenario: 'calm'");
      var tabs = racers.stream().map(site::again).toList();

      var outcomes =
          tabs.stream().map(tab -> tab.start(SIT, owner.battle(), owner.invite())).toList().stream()
              .map(answer -> Person.outcome(answer.get()))
              .toList();

      assertThat(outcomes).containsExactlyInAnyOrder("snapshot", "seat-taken", "seat-taken");
      assertThat(owner.seat(1).getPlayer()).isEqualTo(tabs.get(outcomes.indexOf("snapshot")).id());
    }
  }

  @Test
  void aRaceBetweenSittingAndStartSeatsThePlayerOrTheBotAndNeverBoth() {
    for (int race = 0; race < RACES; race++) {
      var owner = site.guest().opens("scenario: 'calm'").ready();
      var friend = site.guest();
      var early = race % 2 == 0 ? owner.start("table {start: 'cadet'}") : null;
      var sitting = friend.start(SIT, owner.battle(), owner.invite());
      var starting = early != null ? early : owner.start("table {start: 'cadet'}");

      assertThat(
              List.of(
                  Person.outcome(starting.get()),
                  Person.outcome(sitting.get()),
                  owner.seat(1).getName(),
                  owner.state().getMustering()))
          .isIn(
              List.of("done", "seat-taken", "Cadet bot", false),
              List.of("not-ready", "snapshot", friend.name(), true));
    }
  }

  @Test
  void playersMoveLeaveAndAreSentAwayAndBotsFillTheRest() throws Exception {
    var owner = site.guest().opens(TEAMS).ready();
    var mate = site.guest().sitsWith(owner).ready();
    var pest = site.guest().sitsWith(owner).ready();
    assertThat(owner.tries("table {move_to: 1}")).isEqualTo("seat-taken");
    assertThat(owner.tries("table {move_to: 4}")).isEqualTo("bad-seat");
    assertThat(owner.tries("table {clear_seat: 0}")).isEqualTo("bad-seat");

    owner.does("table {move_to: 3}");
    owner.does("table {clear_seat: 2}");
    mate.does("table {leave {}}");

    assertThat(List.of(pest.ending().getCode(), mate.ending().getCode()))
        .containsExactly("removed", "seat-left");
    assertThat(owner.state()).extracting("table.owner", "awaited").containsExactly(3, 0b1111);
    assertThat(site.again(pest).tries(SIT, owner.battle(), owner.invite())).isEqualTo("barred");
    assertThat(site.again(pest).profile("").getUnfinishedList()).isEmpty();
    var back = site.again(mate);
    back.does("join {battle: %s invite: %s seat: 2}", owner.battle(), owner.invite());
    assertThat(owner.tries("table {seat_bot {seat: 0 bot: 'nobody'}}")).isEqualTo("no-such-bot");
    owner.does("table {seat_bot {seat: 0 bot: 'cadet'}}");
    assertThat(owner.ready().tries("table {start: 'cadet'}")).isEqualTo("not-ready");
    back.ready();
    owner.does("table {start: 'cadet'}");

    var state = back.await(now -> now.getAwaited() == 0b1100);
    assertThat(state.getSeats().getSeatsList())
        .extracting("side", "name")
        .containsExactly(
            tuple(0, "Cadet bot"),
            tuple(0, "Cadet bot"),
            tuple(1, back.name()),
            tuple(1, owner.name()));
    assertThat(state.getShipsList())
        .filteredOn(ShipState::hasBridge)
        .extracting(ShipState::getSeat)
        .containsExactly(2, 3);
    owner.does("table {resign {}}");
    back.does("table {resign {}}");
    assertThat(site.verify(owner.battle()).commitment().getValuesList())
        .extracting(ByteString::toStringUtf8)
        .containsExactly("", "", "seat 2", "seat 3");
  }

  @Test
  void anOwnerWhoLeavesClosesTheTableForGood() throws Exception {
    var owner = site.guest().opens(TEAMS);
    var others = List.of(site.guest().sitsWith(owner), site.stranger().joins(owner.battle()));

    owner.does("table {leave {}}");

    assertThat(others).allMatch(other -> other.ending().getCode().equals("table-closed"));
    site.server.restart();
    assertThat(site.guest().tries(SIT, owner.battle(), owner.invite())).isEqualTo("table-closed");
    assertThat(site.again(others.get(0)).profile("").getUnfinishedList()).isEmpty();
  }

  @Test
  void theServerJudgesBoughtFleetsAndTheBattleIsFoughtWithThemAsPlaced() throws Exception {
    var owner =
        site.guest()
            .opens(
                "scenario: 'calm' bot_seats: [1, 2] bot: 'cadet'"
                    + " settings {side_seats: [2, 1] points: 400 free_deployment: true}");
    var escort = "ships {ship: 'chaos-escort'} ";
    assertThat(owner.tries("ready {}")).isEqualTo("no-fleet");
    for (var unfit : List.of("", escort.repeat(4), escort.repeat(31))) {
      assertThat(owner.tries("table {fleet {" + unfit + "}}")).isEqualTo("bad-fleet");
    }
    for (var second :
        List.of(
            "ship: '../house'",
            "ship: 'chaos-escort' hex {q: 32 r: -6}",
            "ship: 'chaos-escort' hex {q: -2147483648 r: 2147483647}",
            "ship: 'chaos-escort' heading: 24",
            "ship: 'chaos-escort' name: '" + "x".repeat(41) + "'")) {
      assertThat(owner.ask("table {fleet {" + escort + "ships {" + second + "}}}").getRefusal())
          .as(second)
          .extracting("code", "rule", "ship")
          .containsExactly("bad-fleet", "2.7", 1);
    }

    owner.does(
        "table {fleet {ships {ship: 'ork-kroozer' name: 'Mine' hex {q: 5 r: 9} heading: 7} "
            + escort
            + "}}");

    var library = Site.LIBRARY.ships();
    int cost =
        library.get("ork-kroozer").card().points() + library.get("chaos-escort").card().points();
    assertThat(owner.seated.getFleet()).extracting("points", "limit").containsExactly(cost, 200);
    site.server.restart();
    var back = site.back(owner);
    assertThat(back.seated).isEqualTo(owner.seated);
    var ships = back.ready().state().getShipsList();
    assertThat(ships.get(0))
        .extracting("name", "card.id", "q", "r", "heading")
        .containsExactly("Mine", "ork-kroozer", 5, 9, 7);
    var spent =
        ships.stream()
            .collect(
                Collectors.groupingBy(
                    ShipState::getSeat, Collectors.summingInt(ship -> ship.getCard().getPoints())));
    assertThat(spent.get(0)).isEqualTo(cost);
    assertThat(spent.get(1)).isBetween(150, 200);
    assertThat(spent.get(2)).isBetween(350, 400);
    for (int phase = 0; phase < 3; phase++) {
      back.commits();
      back.await(now -> (now.getAwaited() & 1) != 0);
    }
    var before = back.state().getShipsList();
    site.server.restart();
    back = site.back(owner);
    assertThat(back.state().getShipsList()).isEqualTo(before);
    back.does("table {resign {}}");
    assertThat(site.verify(owner.battle()).phases()).isEqualTo(5);
  }
}
