package hexfleet.host.lobby;

import hexfleet.host.people.Caller;
import hexfleet.host.people.LobbyChat;
import hexfleet.host.people.Ratings;
import hexfleet.host.room.Services;
import hexfleet.host.room.Timekeeper;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Rejected;
import hexfleet.host.wire.SetupWriter;
import hexfleet.protocol.messages.Leaderboard;
import hexfleet.protocol.messages.LobbyRequest;
import hexfleet.protocol.messages.ServerMessage;
import java.util.concurrent.CompletableFuture;

/** Answers requests about the lobby. For any thread. */
public final class LobbyDesk {
  private final Services services;
  private final Board board;
  private final Directory directory;
  private final Matchmaker matchmaker;
  private final LobbyChat chat;
  private final byte[] catalogue;

  /** The public URL ends in a slash, or is empty. */
  public LobbyDesk(
      Services services,
      Board board,
      Directory directory,
      Matchmaker matchmaker,
      LobbyChat chat,
      String publicUrl) {
    this.services = services;
    this.board = board;
    this.directory = directory;
    this.matchmaker = matchmaker;
    this.chat = chat;
    this.catalogue =
        ServerMessage.newBuilder()
            .setCatalogue(
                SetupWriter.catalogue(services.library())
                    .addAllBots(services.bots().names())
                    .setPublicUrl(publicUrl)
                    .addAllPools(matchmaker.pools())
                    .setBlitzSeconds((int) Timekeeper.BLITZ.toSeconds())
                    .setRelaxedSeconds((int) Timekeeper.RELAXED.toSeconds()))
            .build()
            .toByteArray();
  }

  public void sendCatalogue(long client) {
    services.outlet().send(client, catalogue);
  }

  /** It sends its own answer, so that no update can come before that. */
  public void follow(Caller caller) {
    board.follow(caller);
    matchmaker.follow(caller.client());
    chat.sendBacklog(caller.client());
  }

  public CompletableFuture<ServerMessage.Builder> answer(Caller caller, LobbyRequest request)
      throws Rejected {
    ServerMessage.Builder answer = ServerMessage.newBuilder();
    switch (request.getKindCase()) {
      case PROFILE -> {
        return services
            .store()
            .query(db -> Profiles.read(db, caller, request.getProfile()))
            .thenCompose(stored -> Profiles.freshen(stored, directory))
            .thenApply(answer::setProfile);
      }
      case LEADERBOARD -> {
        long now = services.clock().millis();
        return services
            .store()
            .query(
                db ->
                    answer.setLeaderboard(
                        Leaderboard.newBuilder().addAllPlayers(Ratings.leaders(db, now))));
      }
      case OPEN_TABLES -> answer.setListings(board.openPage(request.getOpenTables()));
      case LIVE_BATTLES -> answer.setListings(board.livePage(request.getLiveBattles()));
      case SEEK -> {
        return matchmaker.seek(caller, request.getSeek()).thenApply(queued -> Answers.done());
      }
      case STOP_SEEKING -> {
        return matchmaker.stop(caller.client()).thenApply(stopped -> Answers.done());
      }
      default -> throw Rejected.unknownValue("request");
    }
    return CompletableFuture.completedFuture(answer);
  }
}
