package hexfleet.host.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hexfleet.host.replay.ReplayFile;
import hexfleet.host.replay.Verifier;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A data folder in format 2, and a replay of its time. Every later version must open them, so never
 * remake them.
 */
class FormatTwoTest {
  private static final String RATED = "aGQab1u3FpTE";
  private static final String TEAM = "uxY0Da9MroVW";
  private static final String TABLE = "JWDTBeRey5rC";

  @RegisterExtension final Site site = new Site();

  private static byte[] fixture(String name) throws IOException {
    try (var in = FormatTwoTest.class.getResourceAsStream("/format-2/" + name)) {
      return in.readAllBytes();
    }
  }

  @BeforeEach
  void serveTheOldFolder() throws IOException {
    site.server.restartOn("format-2");
  }

  @Test
  void accountsKeepTheirRatingsGamesFilesAndSanctions() throws Exception {
    var alder = signedIn("Alder");
    var profile = alder.profile("");
    var page = signedIn("Keeper").does("admin {look: ''}").getAdmin();

    assertThat(profile.getPlayer().getRating()).isEqualTo(1662);
    assertThat(profile.getFinishedList())
        .extracting("listing.battle", "ratingChange")
        .containsExactly(tuple(RATED, 162));
    assertThat(alder.welcome.getMutedList()).extracting("name").containsExactly("Lout");
    assertThat(alder.does("shipyard {list {}}").getSavedFiles().getFilesList())
        .extracting("name")
        .containsExactly("Gadfly");
    assertThat(site.stranger().tries("account {token: 'cdoAn8AcZnA3QgWmxjqlw5Gy'}"))
        .isEqualTo("banned");
    assertThat(site.stranger().tries("account {new_guest {name: 'AIder'}}"))
        .isEqualTo("name-taken");
    assertThat(page.getAuditList()).extracting("action").containsExactly("ban", "make-admin");
    assertThat(page.getReportsList()).extracting("reason").containsExactly("rude");
    assertThat(ReplayFile.read(site.server.get("/replays/" + RATED).body()))
        .isEqualTo(ReplayFile.read(fixture("resignation.hexreplay")));
    assertThat(Verifier.verify(fixture("resignation.hexreplay")).phases()).isEqualTo(3);
  }

  @Test
  void aPausedTeamBattleCarriesOnWithItsDesignsMapAndChat() throws Exception {
    var guest = site.stranger();
    guest.does("account {token: 'CAwc-867FAAZfvlnmTGLgLXM'}");
    var state = guest.joins(TEAM).state();

    assertThat(
            List.of(state.getPhase(), state.getClock().getPausedWith(), guest.seat(2).getMissed()))
        .containsExactly(2, 100_000, 1);
    assertThat(state.getShipsList())
        .extracting("name", "card.name")
        .contains(tuple("Sting", "Gadfly"));
    assertThat(state.getSetup().getChart().getBodiesList())
        .extracting("name")
        .containsExactly("Cairn");
    assertThat(site.stranger().joins(TEAM).state().getShipsList()).isEmpty();
    assertThat(signedIn("Alder").joins(TEAM).chat()).containsExactly("hold here");
    guest.does("table {resign {}}");
    assertThat(site.verify(TEAM).phases()).isEqualTo(4);
  }

  @Test
  void aTableStillTakesItsInvite() {
    var friend = site.guest();
    friend.does("join {battle: %s invite: 'T_JRCSIjNjLPeblZRdpCzBcs'}", TABLE);

    assertThat(friend.seat(0).getName()).isEqualTo("Cedar");
    assertThat(friend.seated.getSeat()).isEqualTo(1);
  }

  private Person signedIn(String name) {
    var player = site.stranger();
    player.does("account {sign_in {name: %s password: %s}}", name, Site.PASSWORD);
    return player;
  }
}
