package hexfleet.host.net;

import hexfleet.host.admin.AdminDesk;
import hexfleet.host.admin.Reports;
import hexfleet.host.lobby.Board;
import hexfleet.host.lobby.Directory;
import hexfleet.host.lobby.Lobby;
import hexfleet.host.lobby.LobbyDesk;
import hexfleet.host.lobby.Matchmaker;
import hexfleet.host.people.AccountDesk;
import hexfleet.host.people.Caller;
import hexfleet.host.people.Chat;
import hexfleet.host.people.LobbyChat;
import hexfleet.host.people.MutedRequests;
import hexfleet.host.people.Passwords;
import hexfleet.host.people.Presence;
import hexfleet.host.people.Quotas;
import hexfleet.host.people.Relay;
import hexfleet.host.people.SignIns;
import hexfleet.host.people.StorageAllowance;
import hexfleet.host.people.Throttle;
import hexfleet.host.room.Services;
import hexfleet.host.shipyard.Drawer;
import hexfleet.host.shipyard.ShipyardDesk;
import hexfleet.host.store.PlayTime;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Quay;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.LobbyCounts;
import hexfleet.protocol.messages.Offer;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.cluster.Notice;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/**
 * Everything that a connection can talk to, and the limits that all of an account's connections
 * share.
 */
final class Reception {
  final Lobby lobby;
  final Directory directory;
  final Board board;
  final Presence presence;
  final LobbyDesk lobbyDesk;
  final LobbyChat lobbyChat;
  final Matchmaker matchmaker;
  final AccountDesk accounts;
  final ShipyardDesk shipyard;
  private final Relay relay;
  private final PlayTime playTime;
  private final InstantSource clock;
  private final Chat chat;
  private final StorageAllowance storage;
  private final AdminDesk admin;
  private final Reports reports;
  private final Throttle actions;
  private final Throttle costly;
  private final Throttle battles;

  Reception(Services services, Settings settings, Sharing sharing) {
    this.relay = sharing;
    clock = services.clock();
    playTime = services.playTime();
    chat = services.chat();
    board = new Board(services.outlet(), clock);
    presence = new Presence(services.store(), services.outlet(), sharing, settings.proxies, clock);
    lobby = new Lobby(services, board, presence, sharing, settings.diceSecrets);
    lobbyChat = new LobbyChat(services.store(), services.outlet(), sharing, clock);
    directory = sharing.directory(new Sharing.Home(lobby, board, presence, lobbyChat));
    matchmaker = new Matchmaker(lobby, directory, presence, services, sharing.seekers());
    lobbyDesk =
        new LobbyDesk(
            services,
            board,
            directory,
            matchmaker,
            lobbyChat,
            Objects.toString(settings.publicUrl, ""));
    storage = services.budgets().storage();
    Passwords passwords = new Passwords(services.budgets().scheduler(), clock);
    accounts =
        new AccountDesk(
            services.store(),
            presence,
            passwords,
            this::forget,
            clock,
            new SignIns(
                services.store(), presence, passwords, Drawer::handOver, clock, settings.quotas));
    admin = new AdminDesk(services, presence, lobbyChat, directory, board, settings.proxies);
    reports = new Reports(services.store(), presence, clock);
    shipyard =
        new ShipyardDesk(
            services.library(), services.store(), services.budgets().scheduler(), clock);
    actions =
        new Throttle(
            30,
            Duration.ofSeconds(30),
            clock,
            new Rejected("too-fast", "You are doing that too fast. Wait a moment."));
    costly =
        new Throttle(
            Math.max(settings.quotas.connections(), Quotas.CONNECTIONS),
            Duration.ofMinutes(1),
            clock,
            Rejected.askingTooMuch());
    int anHour = settings.quotas.battlesAnHour();
    battles =
        new Throttle(
            anHour,
            Duration.ofHours(1),
            clock,
            new Rejected(
                "too-many-battles",
                "One address may open " + anHour + " battles an hour. Try again later."));
  }

  /** Counts a message against its sender, if it makes the server store, load or parse something. */
  void charge(Caller caller, ClientMessage message) throws Rejected {
    boolean sits = message.getJoin().getSit() || !message.getJoin().getInvite().isEmpty();
    if (caller.account() != null && (message.hasTable() || message.hasAccount() || sits)) {
      actions.take(caller.id());
    }
    if (isCostly(message)) {
      costly.take(caller.address());
    }
    if (message.getShipyard().hasSave()) {
      storage.refuseUnlessRoomFor(caller.payer(), message.getSerializedSize());
    } else if (message.hasSay()) {
      storage.refuseIfOverdrawn(caller.payer());
    }
    Offer offer = message.getTable().getOffer();
    if (message.hasCreate()
        || message.getLobby().hasSeek()
        || (offer.getKind() == Offer.Kind.REMATCH && !offer.getWithdrawn())) {
      var unused = caller.signedIn();
      battles.take(caller.address());
    }
  }

  /** What may be passed on of a message. */
  ClientMessage filter(Caller caller, ClientMessage message) throws Rejected {
    return MutedRequests.filter(caller, message, clock.millis());
  }

  /** For a message that is not about the connection's own battle. */
  CompletableFuture<ServerMessage.Builder> answer(Caller caller, ClientMessage message)
      throws Rejected {
    return switch (message.getKindCase()) {
      case ACCOUNT -> accounts.answer(caller, message.getAccount());
      case LOBBY -> lobbyDesk.answer(caller, message.getLobby());
      case SAY ->
          chargedIfStored(caller, message, lobbyChat.say(chat.line(caller, message.getSay())));
      case REPORT -> reports.file(caller, message.getReport());
      case ADMIN -> admin.answer(caller, message.getAdmin());
      case SHIPYARD ->
          chargedIfStored(caller, message, shipyard.answer(caller, message.getShipyard()));
      case PING ->
          CompletableFuture.completedFuture(
              Answers.done().setPlayTime(playTime.now()).setTime(clock.millis()));
      default -> throw Rejected.unknownValue("message");
    };
  }

  // Refused requests are not charged, or they would be a free way to use up a neighbour's
  // allowance.
  private <T> CompletableFuture<T> chargedIfStored(
      Caller caller, ClientMessage message, CompletableFuture<T> answer) {
    return answer.whenComplete(
        (done, failure) -> {
          if (failure == null && (message.hasSay() || message.getShipyard().hasSave())) {
            storage.charge(
                caller.payer(), StorageAllowance.ROW_BYTES + message.getSerializedSize());
          }
        });
  }

  private void forget(String author) {
    lobbyChat.forget(author);
    lobby.forget(author);
    var unused = relay.pass(Notice.newBuilder().setDeleted(author));
  }

  private boolean isCostly(ClientMessage message) {
    return message.getLobby().hasProfile()
        || message.getLobby().hasLeaderboard()
        || (message.hasJoin() && !lobby.isInMemory(message.getJoin().getBattle()))
        || Quay.hasDesigns(message.getTable().getFleet());
  }

  void leave(long client) {
    matchmaker.leave(client);
    presence.leave(client);
  }

  /** Pairs seekers, and sends the lobby's followers what has gathered. */
  void tellLobby() {
    lobbyChat.flush();
    board.tick(
        LobbyCounts.newBuilder()
            .setOnline(presence.onlineAnywhere())
            .putAllSeeking(matchmaker.pair()));
  }
}
