package hexfleet.host.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hexfleet.host.net.Site;
import hexfleet.protocol.messages.Listing;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The battles of a folder in format 1, when there were no accounts and no lobby. */
class OldBattlesTest {
  private static final String FINISHED = "McSkkQ1usxJh";
  private static final String IN_PLAY = "qZsOuOgaelhh";
  private static final String CLAIM = "join {battle: %s seat_token: '9l44VapVZA-yi81FWyYexweJ'}";

  @RegisterExtension final Site site = new Site();

  @Test
  void theyAreListedAndASeatsTokenGivesItToOneAccountForGood() throws Exception {
    site.server.restartOn("format-1");
    site.server.lobby().wakeDue().join();
    Stream.of(FINISHED, IN_PLAY).forEach(battle -> site.stranger().joins(battle));

    assertThat(site.select("SELECT id || stage FROM battles WHERE listing IS NOT NULL"))
        .containsExactlyInAnyOrder(
            FINISHED + Listing.Stage.OVER_VALUE, IN_PLAY + Listing.Stage.IN_PLAY_VALUE);
    assertThat(site.admin("Keeper").does("admin {look: ''}").getAdmin().getTablesList())
        .extracting(Listing::getBattle)
        .containsExactly(IN_PLAY);
    var heir = site.guest("Heir");
    assertThat(heir.tries(CLAIM, FINISHED)).isEqualTo("bad-seat-token");
    heir.does(CLAIM, IN_PLAY);

    site.server.restart();
    assertThat(site.guest().tries(CLAIM, IN_PLAY)).isEqualTo("bad-seat-token");
    var back = site.back(heir);
    assertThat(back.seated).isEqualTo(heir.seated);
    assertThat(back.profile("").getUnfinishedList())
        .extracting("listing.battle", "listing.round", "seat")
        .containsExactly(tuple(IN_PLAY, 3, 0));
    back.does("table {resign {}}");
    assertThat(back.profile("").getFinishedCount()).isEqualTo(1);
    assertThat(site.verify(IN_PLAY).battle()).isEqualTo(IN_PLAY);
  }
}
