package hexfleet.host.people;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.budget.Payer;
import hexfleet.host.wire.Rejected;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class StorageAllowanceTest {
  private static final Payer PLAYER = new Payer("192.0.2.1", "player");

  private Instant now = Instant.EPOCH;

  /** A visitor earns back 1,000 bytes a minute, and an address 2,000. */
  private final StorageAllowance allowance = new StorageAllowance(2_880_000, () -> now);

  @Test
  void aRefusalSaysHowLongToWaitAndThatIsLongEnough() {
    allowance.charge(PLAYER, 2_160_000 + 9_500);

    assertThatThrownBy(() -> allowance.refuseIfOverdrawn(PLAYER))
        .hasMessageStartingWith("You have")
        .hasMessageEndingWith("Try again in 10 minutes.");
    assertThatThrownBy(() -> allowance.refuseUnlessRoomFor(PLAYER, 100))
        .hasMessageEndingWith("Try again in 13 hours.");
    now = now.plus(Duration.ofMinutes(9));
    assertThatThrownBy(() -> allowance.refuseIfOverdrawn(PLAYER))
        .hasMessageEndingWith("Try again in a minute.");
    now = now.plus(Duration.ofMinutes(1));
    assertThatCode(() -> allowance.refuseIfOverdrawn(PLAYER)).doesNotThrowAnyException();
  }

  @Test
  void oneVisitorWhoIsOverdrawnLeavesRoomForTheNeighbours() {
    allowance.charge(PLAYER, 2_160_000);

    assertThatThrownBy(() -> allowance.refuseIfOverdrawn(PLAYER)).isInstanceOf(Rejected.class);
    assertThatCode(
            () -> allowance.refuseUnlessRoomFor(new Payer("192.0.2.1", "neighbour"), 100_000))
        .doesNotThrowAnyException();
  }

  @Test
  void theLongerWaitIsTheOneGiven() {
    allowance.charge(PLAYER, 2_160_000);
    allowance.charge(new Payer("192.0.2.1", "neighbour"), 2_160_000 + 59_000);

    assertThatThrownBy(() -> allowance.refuseIfOverdrawn(PLAYER))
        .hasMessageStartingWith("Your address has")
        .hasMessageEndingWith("Try again in 30 minutes.");
  }
}
