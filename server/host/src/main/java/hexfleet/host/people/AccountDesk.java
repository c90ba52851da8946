package hexfleet.host.people;

import hexfleet.host.store.Store;
import hexfleet.host.store.Work;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.AccountRequest;
import hexfleet.protocol.messages.NewGuest;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.SetPassword;
import hexfleet.protocol.messages.SignIn;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/** Answers requests about accounts. For any thread. */
public final class AccountDesk {
  private static final Duration LINK_LIFE = Duration.ofMinutes(15);

  private final Store store;
  private final Presence presence;
  private final Passwords passwords;
  private final Consumer<String> onDeleted;
  private final InstantSource clock;
  private final Throttle guests;

  public AccountDesk(
      Store store,
      Presence presence,
      Passwords passwords,
      Consumer<String> onDeleted,
      InstantSource clock,
      Quotas quotas) {
    this.store = store;
    this.presence = presence;
    this.passwords = passwords;
    this.onDeleted = onDeleted;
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

  public CompletableFuture<ServerMessage.Builder> answer(Caller caller, AccountRequest request)
      throws Rejected {
    return switch (request.getKindCase()) {
      case KIND_NOT_SET -> throw Rejected.unknownValue("request");
      case TOKEN, NEW_GUEST, SIGN_IN, LINK_CODE ->
          tokenFor(caller, request).thenCompose(token -> presence.admit(caller, token));
      case RENAME -> rename(caller, caller.signedIn(), request.getRename());
      case SET_PASSWORD -> setPassword(caller, caller.signedIn(), request.getSetPassword());
      case LINK_DEVICE -> link(caller.signedIn());
      case MUTE -> {
        String id = caller.signedIn().id();
        yield changing(caller, db -> Accounts.mute(db, id, request.getMute()));
      }
      case SIGN_OUT -> signOut(caller, caller.signedIn());
      case DELETE_ACCOUNT -> delete(caller, caller.signedIn(), request.getDeleteAccount());
    };
  }

  /** Ends the connection that has signed out, once it has had its answer. */
  public void answered(Caller caller, AccountRequest request) {
    if (request.hasSignOut() || request.hasDeleteAccount()) {
      presence.dismiss(caller.client(), Presence.signedOut());
    }
  }

  private CompletableFuture<String> tokenFor(Caller caller, AccountRequest request)
      throws Rejected {
    if (caller.account() != null) {
      throw new Rejected("already-signed-in", "A connection belongs to one account. Open another.");
    }
    long now = clock.millis();
    if (request.hasToken()) {
      return CompletableFuture.completedFuture(request.getToken());
    } else if (request.hasNewGuest()) {
      return newGuest(caller, request.getNewGuest());
    } else if (request.hasSignIn()) {
      return signIn(caller, request.getSignIn());
    }
    // A wrong code is turned down by a read, which costs the disk nothing.
    String code = request.getLinkCode();
    return store
        .query(db -> Accounts.linkedBy(db, code, now))
        .thenCompose(
            id ->
                store.change(db -> Accounts.openSession(db, Accounts.redeem(db, code, now), now)));
  }

  private CompletableFuture<String> newGuest(Caller caller, NewGuest guest) throws Rejected {
    Name name = guest.getName().isEmpty() ? null : Name.chosen(guest.getName());
    guests.take(caller.address());
    long now = clock.millis();
    return store.change(
        db -> {
          Accounts.refuseGuestsAt(db, caller.address(), now);
          return Accounts.openSession(
              db, Accounts.create(db, name, guest.getBot(), caller.address(), now), now);
        });
  }

  private CompletableFuture<String> signIn(Caller caller, SignIn request) {
    return store
        .query(
            db ->
                Accounts.named(db, request.getName())
                    .filter(account -> !account.password().isEmpty())
                    .orElseThrow(Passwords::wrong))
        .thenCompose(account -> passwords.check(caller, account, request.getPassword()))
        .thenCompose(
            account ->
                store.change(
                    db -> {
                      unchanged(db, account).refuseIfBanned(clock.millis());
                      return Accounts.openSession(db, account.id(), clock.millis());
                    }));
  }

  private CompletableFuture<ServerMessage.Builder> rename(
      Caller caller, Account account, String typed) throws Rejected {
    Name name = Name.chosen(typed);
    return changing(caller, db -> Accounts.rename(db, account.id(), name));
  }

  private CompletableFuture<ServerMessage.Builder> setPassword(
      Caller caller, Account account, SetPassword request) throws Rejected {
    Passwords.refuseIfUnfit(request.getPassword());
    String token = presence.tokenOf(caller.client());
    return passwords
        .check(caller, account, request.getCurrent())
        .thenCompose(checked -> passwords.hash(caller, request.getPassword()))
        .thenCompose(
            hash ->
                changing(
                    caller,
                    db -> {
                      if (unchanged(db, account).player().getRegistered()) {
                        Accounts.signOutOthers(db, account.id(), token);
                      }
                      return db.execute(
                          "UPDATE accounts SET password = ?, registered = TRUE WHERE id = ?",
                          hash,
                          account.id());
                    }));
  }

  private CompletableFuture<ServerMessage.Builder> link(Account account) {
    long expires = clock.millis() + LINK_LIFE.toMillis();
    return store.change(
        db ->
            ServerMessage.newBuilder()
                .setDeviceLink(Accounts.link(db, unchanged(db, account).id(), expires)));
  }

  private CompletableFuture<ServerMessage.Builder> signOut(Caller caller, Account account) {
    String token = presence.tokenOf(caller.client());
    return store
        .change(db -> Accounts.closeSession(db, token))
        .thenCompose(rows -> presence.refresh(account.id(), caller.client()))
        .thenApply(told -> Answers.done());
  }

  private CompletableFuture<ServerMessage.Builder> delete(
      Caller caller, Account account, String password) {
    return passwords
        .check(caller, account, password)
        .thenCompose(
            checked -> store.change(db -> Accounts.delete(db, unchanged(db, account).id())))
        .thenRun(() -> onDeleted.accept(account.id()))
        .thenCompose(forgotten -> presence.refresh(account.id(), caller.client()))
        .thenApply(told -> Answers.done());
  }

  private CompletableFuture<ServerMessage.Builder> changing(Caller caller, Work<Integer> change) {
    String token = presence.tokenOf(caller.client());
    return store
        .change(change)
        .thenCompose(rows -> presence.refresh(caller.id(), caller.client()))
        .thenCompose(told -> presence.admit(caller, token));
  }

  /** The password may have been changed while the old one was being checked. */
  private static Account unchanged(Handle db, Account checked) throws Rejected {
    return Accounts.find(db, checked.id())
        .filter(account -> account.password().equals(checked.password()))
        .orElseThrow(Passwords::wrong);
  }
}
