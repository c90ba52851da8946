package hexfleet.app.bench;

import hexfleet.client.BattleClient;
import hexfleet.client.Identity;
import hexfleet.host.store.Sqlite;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.LobbyRequest;
import hexfleet.protocol.messages.Nothing;
import hexfleet.protocol.messages.Profile;
import hexfleet.protocol.messages.ProfileRequest;
import hexfleet.protocol.messages.ServerMessage;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/**
 * A folder of many finished battles, with a rated player for each ten. A regular has played a tenth
 * of them at listed tables, and a recluse another tenth in private. Only one battle in a hundred
 * has its records, since all would take over 10 GB: the rest are rows of the ledger. So a real
 * folder's backup is longer by the ratio of its size to the one shown.
 */
record HistoryTimings(Site site, Sheet sheet) {
  private static final int WITH_RECORDS = 100;
  private static final int RUNS = 100;

  private record Past(Stockpile.Person regular, Stockpile.Person recluse, List<String> battles) {}

  void run() throws Exception {
    for (int battles : List.of(10_000, 100_000)) {
      var place = site.within("of-" + battles);
      var column = sheet.column("%,d battles".formatted(battles));
      var past = fill(place, battles);
      column.note("The database, in MB", Files.size(place.data().resolve(Sqlite.FILE)) / 1e6);
      place.timeStart(column, "`serve`, to its address");
      try (var server = place.serve()) {
        browse(Sheet.warmUp(), server.address(), past);
        browse(column, server.address(), past);
        column.time("`backup`, while it is served", () -> place.run("backup copy"));
        column.time("`admin`", () -> place.run("admin " + past.regular.name()));
        Site.requireNoErrors(server);
      }
    }
  }

  private static Past fill(Site place, int battles) throws Exception {
    var played = new ArrayList<String>();
    try (var server = place.serve()) {
      for (boolean listed : List.of(true, false)) {
        try (var rivals = new Rivals(server.address())) {
          rivals.open(Rivals.onTheClock(listed));
          rivals.playPhases(Integer.MAX_VALUE);
          played.add(rivals.battle());
        }
      }
    }
    try (var stock = new Stockpile(place)) {
      var listed = stock.original(played.get(0));
      var unlisted = stock.original(played.get(1));
      var past = new Past(stock.person(), stock.person(), new ArrayList<>());
      var people = new ArrayList<Stockpile.Person>();
      while (people.size() < battles / 10) {
        people.add(stock.person());
      }
      for (int count = 0; count < battles; count++) {
        var players =
            List.of(
                switch (count % 10) {
                  case 0 -> past.regular;
                  case 1 -> past.recluse;
                  default -> people.get((count + 1) % people.size());
                },
                people.get(count % people.size()));
        if (count % WITH_RECORDS == 0) {
          past.battles.add(stock.copy(listed, players));
        } else {
          stock.list(count % 10 == 1 ? unlisted : listed, players);
        }
      }
      return past;
    }
  }

  private static void browse(Sheet.Column column, URI server, Past past) throws Exception {
    var older = "";
    for (int run = 0; run < RUNS; run++) {
      try (var own = Rivals.client(server);
          var stranger = Rivals.client(server)) {
        column.time("Sign in", () -> own.signIn(Identity.token(past.regular.token())));
        var first = column.get("The regular's own profile", () -> profile(own, "", ""));
        Sheet.require(first.getFinishedCount() > 0, "The regular has no history");
        var cursor = older.isEmpty() ? first.getOlder() : older;
        older =
            column
                .get(
                    "An older page of it, to a stranger",
                    () -> profile(stranger, past.regular.name(), cursor))
                .getOlder();
        column.time(
            "The recluse's profile, to a stranger",
            () -> profile(stranger, past.recluse.name(), ""));
        var best =
            column.get(
                "The leaderboard",
                () ->
                    ask(
                        stranger,
                        LobbyRequest.newBuilder().setLeaderboard(Nothing.getDefaultInstance())));
        Sheet.require(best.getLeaderboard().getPlayersCount() == 100, "The leaderboard is short");
        var battle = past.battles.get(run % past.battles.size());
        column.time("Open a replay", () -> Rivals.replay(server, battle + "/all"));
      }
    }
  }

  private static Profile profile(BattleClient client, String name, String older)
      throws IOException {
    var page = ProfileRequest.newBuilder().setName(name).setOlder(older);
    return ask(client, LobbyRequest.newBuilder().setProfile(page)).getProfile();
  }

  private static ServerMessage ask(BattleClient client, LobbyRequest.Builder request)
      throws IOException {
    return client.request(ClientMessage.newBuilder().setLobby(request).build());
  }
}
