package hexfleet.app.bench;

import java.net.URI;
import java.util.List;

/** Battles of mixed ships under fog, played one at a time from the table to the replay. */
record BattleTimings(Site site, Sheet sheet) {
  private static final List<Integer> SHIPS = List.of(6, 60, 200);
  private static final int WARM_UP_BATTLES = 30;

  void run() throws Exception {
    for (int ships : SHIPS) {
      site.write("scenarios/ships-" + ships, Texts.scenario(ships, Texts.MIXED_FLEET));
    }
    try (var server = site.serve()) {
      for (int battle = 0; battle < WARM_UP_BATTLES; battle++) {
        play(Sheet.warmUp(), server.address(), battle % 10 == 0 ? 60 : 6);
      }
      for (int ships : SHIPS) {
        for (int battle = 0; battle < Math.max(3, 120 / ships); battle++) {
          play(sheet.column(ships + " ships"), server.address(), ships);
        }
      }
      Site.requireNoErrors(server);
    }
  }

  private static void play(Sheet.Column column, URI server, int ships) throws Exception {
    try (var rivals = new Rivals(server);
        var spectator = Rivals.client(server)) {
      var first = rivals.first;
      column.time(
          "Become a guest and open a table",
          () -> first.create(Rivals.table("ships-" + ships).build()));
      column.time(
          "Become a guest, sit down and see the battle begin",
          () -> {
            rivals.sitDown();
            rivals.second.awaitTurn();
          });
      for (int phase = 0; rivals.awaitTurn(); phase++) {
        var own = first.ownShips();
        int focus = own.get(phase % own.size()).getId();
        column.time("A preview, with one ship's weapons", () -> first.preview(List.of(), focus));
        rivals.playPhase(column);
        if (phase == 12) {
          column.time(
              "Join as a spectator, two rounds in",
              () -> spectator.join(Rivals.visit(rivals.battle())));
        }
      }
      for (var view : List.of("all", "0")) {
        column.time(
            "Open the replay, as " + (view.equals("all") ? "everything" : "one side"),
            () -> Rivals.replay(server, rivals.battle() + "/" + view));
      }
    }
  }
}
