package hexfleet.host.room;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.net.Person;
import hexfleet.host.net.Site;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.SheetGiven;
import hexfleet.rules.state.Sheet;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Sheets that the server keeps without committing their seat. */
class DraftsTest {
  @RegisterExtension final Site site = new Site();
  private Person author;
  private Person mate;
  private Person enemy;
  private int revision;

  @BeforeEach
  void begin() {
    var players = site.battle("scenario: 'calm' settings {clock: BLITZ side_seats: [2, 1]}");
    author = players.get(0);
    mate = players.get(1);
    enemy = players.get(2);
  }

  @Test
  void nobodyElseHearsOfADraftAndItsAuthorGetsItBackAfterARestart() throws Exception {
    var before = List.of(mate.traffic(), enemy.traffic());
    author.does(sheet("draft: true" + speed(1)));
    var last = sheet("draft: true" + speed(2));
    assertThat(author.does(last).getAccepted().getRevision()).isEqualTo(2);
    assertThat(List.of(mate.traffic(), enemy.traffic())).isEqualTo(before);

    site.server.restart();
    author = site.back(author);

    assertThat(author.state().getAwaited()).isEqualTo(0b111);
    assertThat(author.seated.hasSheet()).isFalse();
    assertThat(author.seated.getRevision()).isEqualTo(2);
    assertThat(speedIn(author.seated.getDraft())).isEqualTo(2);
    assertThat(author.tries(last)).isEqualTo("accepted");
    assertThat(site.back(mate).seated.hasDraft()).isFalse();
  }

  @Test
  void atTimeOutADraftIsPlayedForOnePhaseAndIsNoMiss() throws Exception {
    site.pass(ofMinutes(1));
    author.does(sheet("draft: true until: UNTIL_ROUND_END" + speed(2)));
    site.server.restart();
    enemy = site.back(enemy);
    site.pass(ofMinutes(1));
    author = site.back(author);

    assertThat(author.state()).extracting("phase", "awaited").containsExactly(2, 0b111);
    assertThat(plannedSpeed()).isEqualTo(2);
    assertThat(List.of(enemy.seat(0).getMissed(), enemy.seat(1).getMissed())).containsExactly(0, 2);
    assertThat(author.seated.hasDraft()).isFalse();
  }

  @Test
  void aDraftWithNoShipsClearsTheLastAndAnIllegalOneLeavesIt() {
    author.does(sheet("draft: true" + speed(2)));
    assertThat(author.ask(sheet("draft: true" + speed(99))).hasRefusal()).isTrue();
    author = site.back(author);
    assertThat(speedIn(author.seated.getDraft())).isEqualTo(2);

    author.does(sheet("draft: true"));
    site.pass(ofMinutes(1));

    assertThat(plannedSpeed()).isZero();
    assertThat(author.seat(0).getMissed()).isEqualTo(1);
  }

  @Test
  void aCommittedSeatHasNoDraftUntilItWithdraws() throws Exception {
    author.does(sheet("draft: true" + speed(1)));
    author.does(sheet(speed(2)));
    assertThat(author.tries(sheet("draft: true" + speed(1)))).isEqualTo("committed");
    author = site.back(author);
    assertThat(author.seated.hasDraft()).isFalse();

    author.does("withdraw {revision: %s}", ++revision);
    site.server.restart();
    author = site.back(author);

    assertThat(author.seated.hasSheet()).isFalse();
    assertThat(speedIn(author.seated.getDraft())).isEqualTo(2);
  }

  @Test
  void manyDraftsDoNotCountAsChangesOfOrders() {
    for (int draft = 0; draft < 210; draft++) {
      author.does(sheet("draft: true" + speed(draft % 3)));
    }
    author.does(sheet(speed(1)));

    assertThat(author.tries(sheet(speed(2)))).isEqualTo("accepted");
  }

  @Test
  void pastTheLimitOnStoredDraftsTheLastCanOnlyBeCleared() throws Exception {
    var commitment = new Commitment();
    var orders = new Sheet(List.of(new Sheet.Orders(1, null, List.of())));
    for (int draft = 0; draft < 8192; draft++) {
      commitment.refuseUnlessMayDraft(orders);
      commitment.countStored(SheetGiven.newBuilder().setDrafted(true).build());
    }
    commitment.keepDraft(orders);

    assertThatThrownBy(() -> commitment.refuseUnlessMayDraft(orders))
        .hasMessageContaining("no more of your drafts");
    commitment.refuseUnlessMayDraft(Sheet.EMPTY);
    commitment.keepDraft(Sheet.EMPTY);
    assertThatThrownBy(() -> commitment.refuseUnlessMayDraft(Sheet.EMPTY))
        .hasMessageContaining("no more of your drafts");
    assertThatCode(() -> commitment.countChange(false)).doesNotThrowAnyException();
  }

  @Test
  void theAnswerToAPingHasThePlayTimeThatTheDeadlineCountsIn() {
    site.pass(ofSeconds(15));

    assertThat(author.state().getClock().getDeadline() - author.does("ping {}").getPlayTime())
        .isEqualTo(45_000);
  }

  private String sheet(String fields) {
    var now = author.state();
    return "sheet {round: %d phase: %d revision: %d %s}"
        .formatted(now.getRound(), now.getPhase(), ++revision, fields);
  }

  private String speed(int speed) {
    var ship = author.state().getShips(0);
    return " ships {ship: %d standing {%s}}"
        .formatted(ship.getId(), ship.getBridge().getStanding().toBuilder().setSpeed(speed));
  }

  private int plannedSpeed() {
    return author.state().getShips(0).getBridge().getStanding().getSpeed();
  }

  private static int speedIn(OrderSheet sheet) {
    return sheet.getShips(0).getStanding().getSpeed();
  }
}
