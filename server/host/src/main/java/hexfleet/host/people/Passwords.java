package hexfleet.host.people;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import hexfleet.host.budget.Lane;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.wire.Rejected;
import java.text.Normalizer;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;

/** Hashes and checks passwords one at a time, and limits guessing. */
public final class Passwords {
  private static final int SHORTEST = 8;
  private static final int LONGEST = 200;

  private static final Duration WINDOW = Duration.ofMinutes(15);

  /** Argon2id with 19 MiB and two passes, which is OWASP's recommendation. */
  private static final int KIBIBYTES = 19 * 1024;

  private final Scheduler scheduler;
  private final Throttle byAddress;
  private final Throttle byAddressAndAccount;
  private final Throttle byAccount;

  public Passwords(Scheduler scheduler, InstantSource clock) {
    this.scheduler = scheduler;
    Rejected refusal =
        new Rejected("too-many-attempts", "Too many attempts. Try again in a few minutes.");
    byAddress = new Throttle(200, WINDOW, clock, refusal);
    // The tighter limit is by address too, so that one stranger cannot lock a player out.
    byAddressAndAccount = new Throttle(10, WINDOW, clock, refusal);
    byAccount = new Throttle(50, WINDOW, clock, refusal);
  }

  static Rejected wrong() {
    return new Rejected("wrong-password", "That name and password do not match.");
  }

  static void refuseIfUnfit(String password) throws Rejected {
    int length = password.codePointCount(0, password.length());
    if (length < SHORTEST || length > LONGEST) {
      throw new Rejected(
          "bad-password", "A password has " + SHORTEST + " to " + LONGEST + " characters.");
    }
  }

  CompletableFuture<String> hash(Caller caller, String password) {
    return scheduler.call(
        caller.payer(),
        Lane.PASSWORD,
        () -> {
          byAddress.take(caller.address());
          return Password.hash(normal(password))
              .addRandomSalt(16)
              .with(Argon2Function.getInstance(KIBIBYTES, 2, 1, 32, Argon2.ID))
              .getResult();
        });
  }

  /** Gives the account back, or fails. One with no password needs none. */
  CompletableFuture<Account> check(Caller caller, Account account, String password) {
    String hash = account.password();
    if (hash.isEmpty()) {
      return CompletableFuture.completedFuture(account);
    }
    return scheduler.call(
        caller.payer(),
        Lane.PASSWORD,
        () -> {
          String pair = caller.address() + " " + account.id();
          byAddressAndAccount.take(pair);
          byAddress.take(caller.address());
          byAccount.take(account.id());
          if (!Password.check(normal(password), hash)
              .with(Argon2Function.getInstanceFromHash(hash))) {
            throw wrong();
          }
          byAddressAndAccount.forgive(pair);
          return account;
        });
  }

  // Keyboards differ in how they type the same accent.
  private static String normal(String password) {
    return Normalizer.normalize(password, Normalizer.Form.NFKC);
  }
}
