package hexfleet.host.people;

import hexfleet.host.store.Store;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.AccountRequest;
import hexfleet.protocol.messages.NewGuest;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.SignIn;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;

/** Answers the requests by which a connection says who it is. For any thread. */
public final class SignIns {
  /** Moves what a guest has saved to another account. */
  @FunctionalInterface
  public interface HandOver {
    void move(Handle db, String guest, String account) throws Rejected;
  }

  private final Store store;
  private final Presence presence;
  private final Passwords passwords;
  private final HandOver files;
  private final InstantSource clock;
  private final Throttle guests;

  public SignIns(
      Store store,
      Presence presence,
      Passwords passwords,
      HandOver files,
      InstantSource clock,
      Quotas quotas) {
    this.store = store;
    this.presence = presence;
    this.passwords = passwords;
    this.files = files;
    this.clock = clock;
    this.guests =
        new Throttle(
            quotas.guestsAnHour(),
            Duration.ofHours(1),
            clock,
            new Rejected(
                "too-many-guests",
                "One address may make "
                    + quotas.guestsAnHour()
                    + " guests an hour. Try again later."));
  }

  CompletableFuture<ServerMessage.Builder> answer(Caller caller, AccountRequest request)
      throws Rejected {
    if (caller.account() != null) {
      throw new Rejected("already-signed-in", "A connection belongs to one account. Open another.");
    }
    String former = request.getFormerToken();
    CompletableFuture<String> entering =
        switch (request.getKindCase()) {
          case NEW_GUEST -> newGuest(caller, request.getNewGuest(), former);
          case SIGN_IN -> byPassword(caller, request.getSignIn(), former);
          case LINK_CODE -> byLink(caller, request.getLinkCode(), former);
          default -> CompletableFuture.completedFuture(request.getToken());
        };
    return entering.thenCompose(token -> presence.admit(caller, token));
  }

  private CompletableFuture<String> newGuest(Caller caller, NewGuest guest, String former)
      throws Rejected {
    Name name = guest.getName().isEmpty() ? null : Name.chosen(guest.getName());
    guests.take(caller.address());
    long now = clock.millis();
    return store.change(
        db -> {
          // The device has put its token aside during a ban, which a new guest must not shake off.
          if (Accounts.withToken(db, former).isPresent()) {
            return former;
          }
          presence.refuseGuestsAt(db, caller.address());
          String id = Accounts.create(db, guest.getBot(), caller.address(), now);
          boolean muted = Mutes.takeOver(db, id, former, presence.ownAddressOf(caller), now);
          if (name != null && !muted) {
            Accounts.rename(db, id, name, now);
          }
          return Accounts.openSession(db, id, now);
        });
  }

  private CompletableFuture<String> byPassword(Caller caller, SignIn request, String former) {
    return store
        .query(
            db ->
                Accounts.named(db, request.getName())
                    .filter(account -> !account.password().isEmpty())
                    .orElseThrow(Passwords::wrong))
        .thenCompose(account -> passwords.check(caller, account, request.getPassword()))
        .thenCompose(
            account ->
                store.change(db -> enter(db, caller, Accounts.unchanged(db, account), former)));
  }

  // A wrong code is turned down by a read, which costs the disk nothing.
  private CompletableFuture<String> byLink(Caller caller, String code, String former) {
    long now = clock.millis();
    return store
        .query(db -> Accounts.linkedBy(db, code, now))
        .thenCompose(
            found ->
                store.change(
                    db -> {
                      Account account = Accounts.get(db, Accounts.linkedBy(db, code, now));
                      Accounts.dropLink(db, account.id());
                      return enter(db, caller, account, former);
                    }));
  }

  /**
   * Gives the token. A refusal undoes the whole change, so a link is not used up and no file moves.
   */
  private String enter(Handle db, Caller caller, Account account, String former) throws Rejected {
    presence.refuseIfBanned(db, account, caller.address());
    Account before = Accounts.withToken(db, former).orElse(account);
    if (!before.player().getRegistered() && !before.id().equals(account.id())) {
      files.move(db, before.id(), account.id());
    }
    return Accounts.openSession(db, account.id(), clock.millis());
  }
}
