package hexfleet.host.admin;

import hexfleet.host.lobby.Board;
import hexfleet.host.lobby.Directory;
import hexfleet.host.people.Account;
import hexfleet.host.people.Accounts;
import hexfleet.host.people.Caller;
import hexfleet.host.people.Chat;
import hexfleet.host.people.LobbyChat;
import hexfleet.host.people.Presence;
import hexfleet.host.people.ProxyAddresses;
import hexfleet.host.people.Texts;
import hexfleet.host.room.Services;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.AdminPage;
import hexfleet.protocol.messages.AdminRequest;
import hexfleet.protocol.messages.AuditEntry;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.Sanction;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.rules.form.Fields;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/**
 * Answers admins. Each act is written in the audit log, and then carried to whoever is connected.
 */
public record AdminDesk(
    Services services,
    Presence presence,
    LobbyChat lobbyChat,
    Directory directory,
    Board board,
    ProxyAddresses proxies) {
  /** An act once it is stored: whom or what it was done to, and what is left to do. */
  private record Act(
      AuditEntry.Builder subject, Supplier<CompletableFuture<?>> sequel, AdminPage.Builder page) {
    Act(AuditEntry.Builder subject, Supplier<CompletableFuture<?>> sequel) {
      this(subject, sequel, AdminPage.newBuilder());
    }

    Act(AuditEntry.Builder subject) {
      this(subject, () -> CompletableFuture.completedFuture(0));
    }
  }

  public CompletableFuture<ServerMessage.Builder> answer(Caller caller, AdminRequest request)
      throws Rejected {
    String reason = Texts.line(request.getReason());
    Store store = services.store();
    return store
        .query(
            db -> {
              var unused = Moderation.admin(db, caller);
              return request.hasCloseTable()
                  ? directory.find(request.getCloseTable()).closeByHost()
                  : CompletableFuture.completedFuture("");
            })
        .thenCompose(closed -> closed)
        .thenCompose(
            closed ->
                request.hasLook()
                    ? CompletableFuture.completedFuture(new Act(AuditEntry.newBuilder()))
                    : store.change(db -> audited(db, caller, request, reason)))
        .thenCompose(
            act ->
                act.sequel
                    .get()
                    .thenCompose(done -> store.query(db -> page(db, act.page, request.getLook()))));
  }

  private Act audited(Handle db, Caller caller, AdminRequest request, String reason)
      throws Rejected {
    long now = services.clock().millis();
    Account admin = Moderation.admin(db, caller);
    Act act = act(db, caller, admin, request, reason, now);
    Moderation.audit(
        db,
        act.subject
            .setTime(now)
            .setAdmin(admin.player().getName())
            .setAction(Fields.word(request.getKindCase()))
            .setReason(reason));
    return act;
  }

  private Act act(
      Handle db, Caller caller, Account admin, AdminRequest request, String reason, long now)
      throws Rejected {
    return switch (request.getKindCase()) {
      case KIND_NOT_SET, LOOK -> throw Rejected.unknownValue("request");
      case CLOSE_TABLE -> new Act(Moderation.aboutTable(db, request.getCloseTable()));
      case DISMISS_REPORT ->
          new Act(Moderation.about(Reports.dismiss(db, request.getDismissReport()).getPlayer()));
      case ANNOUNCE -> {
        ChatLine line =
            Chat.compose(admin, ChatLine.Channel.ANNOUNCEMENT, request.getAnnounce(), now);
        Chat.keep(db, LobbyChat.PLACE, Chat.EVERYONE, line);
        yield new Act(
            AuditEntry.newBuilder().setSubject(line.getText()), () -> lobbyChat.announce(line));
      }
      case KICK -> {
        Account account = Moderation.subject(db, request.getKick());
        Rejected why =
            new Rejected(
                "kicked",
                "The host has disconnected you." + (reason.isEmpty() ? "" : " Reason: " + reason));
        yield new Act(about(account), () -> presence.kick(account.id(), why));
      }
      case MUTE -> {
        Account account = sanctioned(db, caller, request.getMute());
        Moderation.mute(db, account, request.getMute(), reason, now);
        yield new Act(about(account), () -> silence(account));
      }
      case BAN -> {
        Account account = sanctioned(db, caller, request.getBan());
        Moderation.ban(db, account, request.getBan(), reason, now);
        yield new Act(
            about(account),
            () ->
                silence(account).thenCompose(told -> presence.refreshGuestsAt(account.address())));
      }
      case PARDON -> {
        Account account = Accounts.get(db, request.getPardon());
        List<String> pardoned = Moderation.pardon(db, account);
        yield new Act(
            about(account),
            () ->
                CompletableFuture.allOf(
                    pardoned.stream().map(presence::refresh).toArray(CompletableFuture<?>[]::new)));
      }
      case RESET_PASSWORD -> {
        Account account = Moderation.subject(db, request.getResetPassword());
        yield new Act(
            about(account),
            () -> presence.refresh(account.id()),
            AdminPage.newBuilder().setReset(Moderation.resetPassword(db, account, now)));
      }
    };
  }

  /**
   * Anyone can claim to be a proxy, to escape a ban. So the claim counts only if the admin has come
   * through a proxy that is not trusted as well.
   */
  private Account sanctioned(Handle db, Caller admin, Sanction sanction) throws Rejected {
    Account account = Moderation.subject(db, sanction.getPlayer());
    String address = account.address();
    if (sanction.getAddress()
        && (proxies.isProxy(address)
            || (proxies.hasForwarded(address) && proxies.hasForwarded(admin.address())))) {
      throw new Rejected(
          "proxy-address",
          "That player's address is a proxy's or this machine's own, so it would hit every guest who comes that way. Leave the address out for now. Then have your proxy send X-Forwarded-For, name it with --trusted-proxy, and try again once the player has come back.");
    }
    return account;
  }

  private CompletableFuture<Integer> silence(Account account) {
    return presence
        .refresh(account.id())
        .whenComplete((told, failure) -> lobbyChat.silence(account.id()));
  }

  private ServerMessage.Builder page(Handle db, AdminPage.Builder page, String nameStart) {
    long now = services.clock().millis();
    for (Account account : Moderation.accounts(db, nameStart, now)) {
      page.addAccountsBuilder()
          .setPlayer(account.player())
          .setOnline(presence.isOnline(account.id()))
          .setLastSeen(account.lastSeen())
          .setMutedUntil(account.mutedUntil() > now ? account.mutedUntil() : 0)
          .setBannedUntil(account.bannedUntil() > now ? account.bannedUntil() : 0);
    }
    return ServerMessage.newBuilder()
        .setAdmin(
            page.addAllReports(Reports.open(db))
                .addAllTables(board.unfinished(Moderation.LIST_LENGTH))
                .addAllSkippedFiles(services.library().skipped())
                .addAllAudit(Moderation.auditLog(db)));
  }

  private static AuditEntry.Builder about(Account account) {
    return Moderation.about(account.player());
  }
}
