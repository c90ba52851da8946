package hexfleet.host.room;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.BattleResult.Reason;
import hexfleet.protocol.messages.ShipChoice;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What can be undone or repeated at a table, and what it keeps. */
class SecondThoughtsTest {
  private static final String BOUGHT =
      "scenario: 'calm' settings {points: 400 free_deployment: true own_designs: true %s}";
  private static final String UNREADY = "table {unready {}}";
  private static final String FLEET =
      "table {fleet {ships {ship: 'chaos-escort' name: %s heading: 7}}}";
  private static final String DESIGN =
      """
      name: Skiff
      faction: imperial
      hull: escort
      """;

  @RegisterExtension final Site site = new Site();

  @Test
  void readyIsUndoneAcrossARestartAndOnlyTheFirstDiceValueCounts() throws Exception {
    var owner = site.guest().opens("scenario: 'calm'");
    owner.does("ready {dice_value: 'first'}");
    owner.does(UNREADY);
    site.server.restart();
    owner = site.back(owner);
    var guest = site.guest().sitsWith(owner).ready();
    assertThat(guest.state()).extracting("mustering", "awaited").containsExactly(true, 0b01);
    assertThat(owner.seated.getDiceValueGiven()).isTrue();

    owner.does("ready {dice_value: 'second'}");
    owner.commits();
    guest.does("table {resign {}}");

    var dice = guest.state().getDice();
    assertThat(dice.getValues(0).toStringUtf8()).isEqualTo("first");
    assertThat(site.verify(owner.battle()).commitment()).isEqualTo(dice);
  }

  @Test
  void aChangeOfFleetUndoesReadyAndTheSameFleetAgainDoesNot() {
    var owner = site.guest().opens(BOUGHT.formatted(""));
    owner.does(FLEET, "Mine");
    owner.ready().does(FLEET, "Mine");
    assertThat(owner.state().getAwaited()).isEqualTo(0b10);

    owner.does(FLEET, "Other");

    assertThat(owner.state().getAwaited()).isEqualTo(0b11);
  }

  @Test
  void aFleetMovesWithItsPlayerAndKeepsItsPlacesOnTheSameSide() throws Exception {
    var owner = site.guest().opens(BOUGHT.formatted("side_seats: [2, 1]"));
    owner.does(
        "table {fleet {ships {ship: 'chaos-escort' name: 'Mine' heading: 7} ships {design: %s name: 'Own'}}}",
        DESIGN);
    var bought = owner.seated.getFleet().getShipsList();

    owner.does("table {move_to: 1}");
    assertThat(owner.seated.getFleet().getShipsList()).isEqualTo(bought);
    owner.does("table {move_to: 2}");
    site.server.restart();

    var moved = site.back(owner).seated.getFleet().getShipsList();
    assertThat(moved).extracting(ShipChoice::getName).containsExactly("Mine", "Own");
    assertThat(moved.get(1).getShip()).isEqualTo(bought.get(1).getShip());
    assertThat(moved.get(0).getHex().getQ()).isGreaterThan(20);
  }

  @Test
  void aMoveToASeatWhoseLimitIsTooLowIsRefusedAndLosesNothing() {
    var owner = site.guest().opens(BOUGHT.formatted("side_seats: [1, 2]"));
    owner.does("table {fleet {" + "ships {ship: 'chaos-escort'} ".repeat(3) + "}}");

    assertThat(owner.ask("table {move_to: 1}").getRefusal().getMessage())
        .isEqualTo("This fleet costs 255 points, and the limit is 200.");

    assertThat(site.back(owner).seated).extracting("seat", "fleet.points").containsExactly(0, 255);
  }

  @Test
  void aTestIsNamedAndItsRematchKeepsTheFleet() {
    var owner = test();
    assertThat(owner.profile("").getUnfinished(0).getListing().getName())
        .isEqualTo("Test of Skiff");
    var fleet = owner.seated.getFleet();
    owner.does("table {resign {}}");
    owner.does("table {offer {kind: REMATCH}}");

    var table = owner.await(state -> !state.getTable().getRematch().isEmpty()).getTable();
    var again = site.again(owner).joins(table.getRematch());

    assertThat(again.seated.getFleet().getCardsList()).isEqualTo(fleet.getCardsList());
    assertThat(again.ready().state().getMustering()).isFalse();
  }

  @Test
  void aTestLastsWhileItsOwnerStaysAndIsAbandonedSoonAfterTheyLeave() throws Exception {
    var owner = test();
    for (int wait = 0; wait < 3; wait++) {
      site.pass(ofMinutes(6));
      assertThat(owner.state().hasResult()).isFalse();
    }
    site.server.restart();
    var watcher = site.stranger().joins(owner.battle());

    site.pass(ofMinutes(11));

    assertThat(watcher.state().getResult().getReason()).isEqualTo(Reason.ABANDONED);
    assertThat(site.guest().tries("create {scenario: 'calm' settings {test_of: 'Skiff'}}"))
        .isEqualTo("bad-settings");
  }

  @Test
  void aRemovedPlayerMayComeBackUnlessBarred() {
    var owner = site.guest().opens("scenario: 'calm'");
    var guest = site.guest().sitsWith(owner);
    owner.does("table {remove_player {player: %s}}", guest);
    assertThat(guest.ending().getCode()).isEqualTo("removed");
    site.again(guest).sitsWith(owner);

    owner.does("table {remove_player {player: %s barred: true}}", guest);

    assertThat(
            site.again(guest).tries("join {battle: %s invite: %s}", owner.battle(), owner.invite()))
        .isEqualTo("barred");
  }

  @Test
  void aListedTableHasNoInviteToReplace() {
    var owner = site.guest().opens("scenario: 'calm' settings {clock: BLITZ listed: true}");

    assertThat(owner.tries("table {renew_invite {}}")).isEqualTo("table-listed");
  }

  @Test
  void aRepeatedRequestGivesTheSameTableAtOnceAndAfterARestart() throws Exception {
    var request = "create {scenario: 'calm' key: 'one'}";
    var owner = site.guest();
    var tabs = List.of(site.again(owner), site.again(owner));
    tabs.forEach(tab -> tab.start(request));
    tabs.forEach(tab -> tab.hear(message -> message.hasSeated()));
    site.server.restart();

    var again = site.again(owner);
    again.does(request);

    assertThat(tabs).extracting(Person::battle).containsOnly(again.battle());
    assertThat(again.profile("").getUnfinishedList()).hasSize(1);
    assertThat(site.guest().opens("scenario: 'calm' key: 'one'").battle())
        .isNotEqualTo(again.battle());
    assertThat(site.again(owner).opens("scenario: 'calm' key: 'two'").battle())
        .isNotEqualTo(again.battle());
  }

  private Person test() {
    var owner =
        site.guest().opens(BOUGHT.formatted("test_of: ' Skiff '") + " bot_seats: 1 bot: 'cadet'");
    owner.does("table {fleet {ships {design: %s}}}", DESIGN);
    return owner.ready();
  }
}
