package hexfleet.host.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.net.Site;
import hexfleet.host.people.Quotas;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.SheetGiven;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.Until;
import hexfleet.rules.state.Sheet;
import java.time.Duration;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What one player can cost the others, and the disk. */
class AbuseTest {
  private static final String RATED =
      "scenario: 'calm' settings {clock: BLITZ listed: true rated: true}";

  @RegisterExtension final Site site = new Site();

  @Test
  void aClockDoesNotStartAgainstAnOwnerWhoHasLeft() {
    var owner = site.registered("Owner").opens(RATED).ready();
    var hunter = site.registered("Hunter");
    assertThat(hunter.profile("Owner").getUnfinishedList()).isEmpty();
    owner.hangUp();

    hunter.does("join {battle: %s sit: true}", owner.battle());
    hunter.await(state -> !state.getSeats().getSeats(0).getConnected());
    hunter.ready();
    site.pass(Duration.ofMinutes(4));

    assertThat(hunter.state()).extracting("mustering", "awaited").containsExactly(true, 0b01);
    assertThat(site.back(owner).timeLeft()).isEqualTo(Duration.ofMinutes(1));
  }

  @Test
  void aVisitorUsesUpOnlyTheirOwnShareOfATable() throws Exception {
    var owner = site.guest().opens("scenario: 'calm' settings {points: 900 own_designs: true}");
    var visitor = site.guest().sitsWith(owner);
    var design = "name: Padded\nhull: escort\n#" + "x".repeat(7_000);

    var outcomes =
        IntStream.range(0, 25)
            .mapToObj(i -> visitor.tries("table {fleet {ships {design: %s}}}", design + i))
            .toList();

    assertThat(outcomes).startsWith("done").endsWith("too-many-changes");
    site.server.restart();
    assertThat(site.back(visitor).tries("table {fleet {ships {design: %s}}}", design))
        .isEqualTo("too-many-changes");
    site.back(owner).does("table {fleet {ships {design: %s}}}", design);
  }

  @Test
  void aSeatThatKeepsChangingItsMindCanStillPlay() throws Exception {
    var commitment = new Commitment();
    var large =
        SheetGiven.newBuilder()
            .setSheet(
                OrderSheet.newBuilder()
                    .addAllShips(
                        Collections.nCopies(2_600, ShipOrders.newBuilder().setShip(1).build())))
            .build();
    for (int phase = 0; phase < 101; phase++) {
      for (int sheet = 0; sheet < 2; sheet++) {
        commitment.countChange(true);
        commitment.commit(Sheet.EMPTY, Until.UNTIL_NEXT_PHASE, null, 0);
        commitment.countStored(large);
      }
      commitment.phaseResolved();
      commitment.clear();
    }

    commitment.countChange(true);
    commitment.commit(Sheet.EMPTY, Until.UNTIL_NEXT_PHASE, null, 0);
    assertThatThrownBy(() -> commitment.countChange(true)).hasMessageContaining("in this battle");
  }

  @Test
  void aBattleAgainstABotCannotBePausedForEver() {
    var player =
        site.battle("scenario: 'calm' bot: 'cadet' bot_seats: 1 settings {clock: BLITZ}").get(0);
    for (int pause = 0; pause < 30; pause++) {
      player.does("table {offer {kind: PAUSE}}");
      site.pass(Duration.ofSeconds(2));
      player.does("table {resume {}}");
    }

    assertThat(player.tries("table {offer {kind: PAUSE}}")).isEqualTo("too-many-changes");
  }

  @Test
  void aStrangerCannotLoadBattlesWithoutEnd() {
    var stranger = site.stranger();
    var outcomes =
        IntStream.rangeClosed(0, Quotas.CONNECTIONS)
            .mapToObj(i -> stranger.tries("join {battle: %s}", "b" + i))
            .toList();

    assertThat(outcomes).endsWith("no-such-battle", "busy");
  }

  @Test
  void aDamagedRatedBattleHoldsItsPlayersToNothing() throws Exception {
    var player = site.registered("Alder");
    var battle =
        site.duel(player, site.registered("Cedar"), "clock: BLITZ rated: true").get(0).battle();
    site.server.stop();
    try (var database = site.server.database().open()) {
      database.execute("UPDATE battle_records SET body = hash WHERE number = 2");
    }
    site.server.start();
    var back = site.again(player);

    assertThat(back.tries("join {battle: %s}", battle)).isEqualTo("battle-damaged");
    back.does("account {delete_account: %s}", Site.PASSWORD);
  }

  @Test
  void aDeletedAccountsChatGoesButAReportOfItStays() throws Exception {
    var players = site.battle("scenario: 'calm'");
    var lout = players.get(0);
    lout.says("TABLE", "rude");
    var line = players.get(1).hear(ServerMessage::hasChat).getChat().getLines(0);
    players.get(1).does("report {player: %s line: %s}", lout, line.getId());

    lout.does("account {delete_account: ''}");

    assertThat(site.stranger().joins(lout.battle()).chat()).isEmpty();
    assertThat(site.admin("Keeper").does("admin {look: ''}").getAdmin().getReportsList())
        .extracting(report -> report.getLine().getText())
        .containsExactly("rude");
  }
}
