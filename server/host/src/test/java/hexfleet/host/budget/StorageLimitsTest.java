package hexfleet.host.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.Stock;
import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.BattleState;
import hexfleet.rules.scenario.Muster;
import hexfleet.rules.scenario.Pick;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a battle may hold, and what an address may write. */
class StorageLimitsTest {
  @RegisterExtension final Site site = new Site();

  @Test
  void anUploadWithTooMuchOrdnanceIsRefusedBeforeAnythingIsStored() throws Exception {
    var refusal =
        site.guest().ask("create {" + Armada.of(20, "{type: torpedo-bay}") + "}").getRefusal();

    assertThat(refusal.getCode()).isEqualTo("bad-file");
    assertThat(refusal.getMessage()).contains("7200 torpedoes", "limit is 1800");
    assertThat(site.select("SELECT battle FROM battle_records")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"'{type: torpedo-bay}', 7, in flight", "'{type: battery, class: 1}', 28, systems"})
  void aFleetOfOwnDesignsKeepsToItsSeatsPartOfTheLimits(String system, int count, String what)
      throws Exception {
    var design =
        "{name: Crammed, hull: battleship, systems: [%s]}"
            .formatted(String.join(", ", Collections.nCopies(count, system)));
    var library = Site.LIBRARY;
    var crammed = library.readShip(Stock.file(design));
    var written = library.scenarios().get("three-way-salvage");
    int ships = Math.min(30, 5_000 / crammed.card().points());
    var picks = Collections.nCopies(ships, Pick.of(crammed));

    var sixSeats = new Muster(written, List.of(1, 1, 4), 5_000, false);
    assertThatThrownBy(() -> sixSeats.fleet(0, picks)).hasMessageContainingAll(what, "for a seat");
    assertThat(sixSeats.placed(0, picks)).as("a stored fleet still opens").hasSize(ships);
  }

  @Test
  void anyFleetOfOneStockShipFitsASeatOfSix() throws Exception {
    var written = Site.LIBRARY.scenarios().get("three-way-salvage");
    var muster = new Muster(written, List.of(1, 1, 4), 5_000, false);

    for (var design : Site.LIBRARY.ships().values()) {
      int ships = Math.min(30, 5_000 / design.card().points());
      assertThat(muster.fleet(0, Collections.nCopies(ships, Pick.of(design)))).hasSize(ships);
    }
  }

  @Test
  void pastADaysAllowanceNothingNewBeginsButBattlesGoOnAndTomorrowItIsBack() throws Exception {
    site.tune(settings -> settings.storedBytesADay = 1_600_000);
    var duel = site.battle("scenario: 'calm'");
    var writer = duel.get(0);
    site.again(writer).opens(Armada.of(29, Armada.GUN) + Armada.AGAINST_CADETS).ready();
    var stored = site.select("SELECT COUNT(*) FROM battles");

    assertThat(site.again(writer).tries("create {scenario: 'calm'}")).isEqualTo("too-much-stored");
    assertThat(writer.tries("shipyard {save {content: 'name: X'}}")).isEqualTo("too-much-stored");
    assertThat(site.select("SELECT COUNT(*) FROM battles")).isEqualTo(stored);
    duel.forEach(Person::commits);
    writer.says("TABLE", "still here");
    site.guest().opens("scenario: 'calm'");

    site.pass(Duration.ofDays(1));
    site.again(writer).opens("scenario: 'calm'");
  }

  @Test
  void anOverdrawnVisitorCanOnlyLeaveAndTheBotsDoNotWriteOnWithoutThem() throws Exception {
    site.tune(settings -> settings.storedBytesADay = 500_000);
    var player =
        site.guest().opens(Armada.of(29, "{type: hangar}") + Armada.AGAINST_CADETS).ready();

    assertThat(player.tries(player.sheet())).isEqualTo("too-much-stored");
    assertThat(player.tries("say {channel: TABLE text: 'x'}")).isEqualTo("too-much-stored");
    player.does("table {resign {}}");

    var end = player.await(BattleState::hasResult);
    assertThat(end.getRound()).isEqualTo(1);
    assertThat(site.verify(player.battle()).phases()).isLessThan(4);
  }

  @Test
  void whatIsRefusedUsesUpNoAllowance() {
    site.tune(settings -> settings.storedBytesADay = 1_000_000);
    var guest = site.guest();

    for (int line = 0; line < 30; line++) {
      assertThat(guest.tries("say {channel: LOBBY text: %s}", "x".repeat(60_000)))
          .isEqualTo("bad-text");
    }

    guest.opens("scenario: 'calm'");
  }

  @Test
  void aClockThatIsSetBackDoesNotSilenceAChattingPlayer() {
    var player = site.guest();
    player.says("LOBBY", "before");
    site.server.now = site.server.now.minus(Duration.ofHours(1));

    for (int line = 0; line < 11; line++) {
      site.server.now = site.server.now.plusSeconds(3);
      assertThat(player.tries("say {channel: LOBBY text: 'after'}")).isEqualTo("done");
    }
  }

  @Test
  void longLinesOfChatDoNotSwellSomeoneElsesRoom() {
    var battle = site.battle("scenario: 'calm'").get(0).battle();
    var fan = site.guest().joins(battle);
    var family = "\uD83D\uDC68\u200D\uD83D\uDC69\u200D\uD83D\uDC67";

    for (int line = 0; line < 50; line++) {
      site.pass(Duration.ofSeconds(2));
      fan.says("SPECTATORS", line + family.repeat(140));
    }

    assertThat(site.stranger().joins(battle).chat())
        .hasSizeBetween(1, 5)
        .last()
        .asString()
        .startsWith("49");
  }
}
