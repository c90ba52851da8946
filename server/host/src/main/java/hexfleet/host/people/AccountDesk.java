package hexfleet.host.people;

import hexfleet.host.store.Store;
import hexfleet.host.store.Work;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.AccountRequest;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.SetPassword;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Answers requests about accounts. For any thread. */
public final class AccountDesk {
  private static final Duration LINK_LIFE = Duration.ofMinutes(15);

  private final Store store;
  private final Presence presence;
  private final Passwords passwords;
  private final Consumer<String> onDeleted;
  private final InstantSource clock;
  private final SignIns signIns;

  public AccountDesk(
      Store store,
      Presence presence,
      Passwords passwords,
      Consumer<String> onDeleted,
      InstantSource clock,
      SignIns signIns) {
    this.store = store;
    this.presence = presence;
    this.passwords = passwords;
    this.onDeleted = onDeleted;
    this.clock = clock;
    this.signIns = signIns;
  }

  public CompletableFuture<ServerMessage.Builder> answer(Caller caller, AccountRequest request)
      throws Rejected {
    return switch (request.getKindCase()) {
      case KIND_NOT_SET -> throw Rejected.unknownValue("request");
      case TOKEN, NEW_GUEST, SIGN_IN, LINK_CODE -> signIns.answer(caller, request);
      case RENAME -> rename(caller, caller.signedIn(), request.getRename());
      case SET_PASSWORD -> setPassword(caller, caller.signedIn(), request.getSetPassword());
      case LINK_DEVICE -> link(caller.signedIn());
      case MUTE ->
          list(
              caller,
              PlayerList.MUTED,
              request.getMute().getPlayer(),
              request.getMute().getMuted());
      case BLOCK ->
          list(
              caller,
              PlayerList.BLOCKED,
              request.getBlock().getPlayer(),
              request.getBlock().getBlocked());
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

  private CompletableFuture<ServerMessage.Builder> rename(
      Caller caller, Account account, String typed) throws Rejected {
    Name name = Name.chosen(typed);
    return changing(caller, db -> Accounts.rename(db, account.id(), name, clock.millis()));
  }

  private CompletableFuture<ServerMessage.Builder> list(
      Caller caller, PlayerList list, String player, boolean listed) throws Rejected {
    String id = caller.signedIn().id();
    return changing(caller, db -> list.set(db, id, player, listed));
  }

  private CompletableFuture<ServerMessage.Builder> setPassword(
      Caller caller, Account account, SetPassword request) throws Rejected {
    Passwords.refuseIfUnfit(request.getPassword());
    Name name = request.getName().isEmpty() ? null : Name.chosen(request.getName());
    String token = presence.tokenOf(caller.client());
    CompletableFuture<String> stored =
        passwords
            .check(caller, account, request.getCurrent())
            .thenCompose(checked -> passwords.hash(caller, request.getPassword()))
            .thenCompose(hash -> store.change(db -> storePassword(db, account, name, hash, token)));
    // The answer does not wait for the other connections to end, so that a browser's other tabs
    // mostly have the new token by then.
    return stored.thenCompose(
        next ->
            presence
                .admit(caller, next)
                .whenComplete(
                    (answer, failure) -> {
                      var unused =
                          presence.refresh(account.id(), failure == null ? caller.client() : -1);
                    }));
  }

  /**
   * Gives the token to go on with: a new one after a change, since the old may have been copied.
   */
  private String storePassword(
      Handle db, Account checked, @Nullable Name name, String hash, String token) throws Rejected {
    Account account = Accounts.unchanged(db, checked);
    // A reset by the host leaves no password to tell the old session from the new.
    if (Accounts.withToken(db, token).isEmpty()) {
      throw Presence.signedOut();
    }
    if (name != null && !name.text().equals(account.player().getName())) {
      Accounts.rename(db, account.id(), name, clock.millis());
    }
    db.execute(
        "UPDATE accounts SET password = ?, registered = TRUE WHERE id = ?", hash, account.id());
    if (!account.player().getRegistered()) {
      return token;
    }
    Accounts.signOutEverywhere(db, account.id());
    return Accounts.openSession(db, account.id(), clock.millis());
  }

  private CompletableFuture<ServerMessage.Builder> link(Account account) {
    long expires = clock.millis() + LINK_LIFE.toMillis();
    return store.change(
        db ->
            ServerMessage.newBuilder()
                .setDeviceLink(Accounts.link(db, Accounts.unchanged(db, account).id(), expires)));
  }

  private CompletableFuture<ServerMessage.Builder> signOut(Caller caller, Account account) {
    String token = presence.tokenOf(caller.client());
    return store
        .change(
            db -> {
              leaveTraces(db, caller, token);
              // A link left on a shared computer would let the next person in. One with no password
              // may need its link to get back.
              if (!account.password().isEmpty()) {
                Accounts.dropLink(db, account.id());
              }
              return Accounts.closeSession(db, token);
            })
        .thenCompose(rows -> presence.refresh(account.id(), caller.client()))
        .thenApply(told -> Answers.done());
  }

  private CompletableFuture<ServerMessage.Builder> delete(
      Caller caller, Account account, String password) {
    String token = presence.tokenOf(caller.client());
    return passwords
        .check(caller, account, password)
        .thenCompose(
            checked ->
                store.change(
                    db -> {
                      leaveTraces(db, caller, token);
                      return Accounts.delete(db, Accounts.unchanged(db, account).id());
                    }))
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

  private void leaveTraces(Handle db, Caller caller, String token) {
    Accounts.find(db, caller.id())
        .ifPresent(
            account ->
                Mutes.leave(db, account, token, presence.ownAddressOf(caller), clock.millis()));
  }
}
