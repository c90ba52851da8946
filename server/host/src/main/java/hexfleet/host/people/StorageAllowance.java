package hexfleet.host.people;

import hexfleet.host.budget.Payer;
import hexfleet.host.wire.Rejected;
import java.time.Duration;
import java.time.InstantSource;

/**
 * What each address may add to the disk in a day, and each visitor half of that. Past it nothing
 * new is begun. Battles in play may overdraw it by half, so that they can finish, which still
 * leaves one visitor short of the address's allowance. For any thread.
 */
public final class StorageAllowance {
  /** What a row costs besides its own bytes: its keys, its hash and its place in an index. */
  public static final int ROW_BYTES = 128;

  private final long aDay;
  private final Throttle addresses;
  private final Throttle visitors;

  public StorageAllowance(long bytesADay, InstantSource clock) {
    this.aDay = bytesADay;
    this.addresses = throttle(bytesADay, clock, "Your address has");
    this.visitors = throttle(bytesADay / 2, clock, "You have");
  }

  /** Before a table is opened or a file saved, with the most that it is expected to take. */
  public void refuseUnlessRoomFor(Payer payer, long bytes) throws Rejected {
    // Whatever its size, a host's scenario can be opened with a fresh allowance.
    long needed = Math.min(bytes, aDay / 4);
    refuseUnlessLeft(payer, overdraft(aDay / 2) + needed, overdraft(aDay) + needed);
  }

  /** Before a sheet or a line of chat. */
  public void refuseIfOverdrawn(Payer payer) throws Rejected {
    refuseUnlessLeft(payer, 1, 1);
  }

  public void charge(Payer payer, long bytes) {
    visitors.spend(keyOf(payer), bytes);
    addresses.spend(payer.address(), bytes);
  }

  /** The refusal names whichever of the two has longer to wait. */
  private void refuseUnlessLeft(Payer payer, long forVisitor, long forAddress) throws Rejected {
    Duration visitor = visitors.waitFor(keyOf(payer), forVisitor);
    Duration address = addresses.waitFor(payer.address(), forAddress);
    if (address.compareTo(visitor) > 0) {
      throw addresses.refusalFor(address);
    }
    if (!visitor.isZero()) {
      throw visitors.refusalFor(visitor);
    }
  }

  private static long overdraft(long aDay) {
    return aDay / 2;
  }

  private static String keyOf(Payer payer) {
    return payer.address() + " " + payer.account();
  }

  private static Throttle throttle(long aDay, InstantSource clock, String who) {
    return new Throttle(
        aDay + overdraft(aDay),
        Duration.ofHours(36),
        clock,
        new Rejected(
            "too-much-stored", who + " stored as much on this server as it allows in a day."));
  }
}
