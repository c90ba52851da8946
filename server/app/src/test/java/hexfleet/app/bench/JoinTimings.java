package hexfleet.app.bench;

import hexfleet.client.Identity;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Coming back to a battle of six ships: one of the usual length, and one ten times as long. */
record JoinTimings(Site site, Sheet sheet) {
  private static final List<Integer> PHASES = List.of(90, 900);
  private static final int WARM_UP_COPIES = 30;
  private static final int COPIES = 20;

  private record Copy(int phases, String battle, Stockpile.Person player, boolean timed) {}

  void run() throws Exception {
    site.write("ships/anvil", Texts.ANVIL);
    site.write("scenarios/standoff", Texts.STANDOFF);
    var copies = copiesOf(playOriginals());
    try (var server = site.serve()) {
      for (var copy : copies) {
        visit(
            copy.timed ? sheet.column(copy.phases + " phases") : Sheet.warmUp(),
            server.address(),
            copy);
      }
      Site.requireNoErrors(server);
    }
  }

  private List<String> playOriginals() throws Exception {
    var battles = new ArrayList<String>();
    try (var server = site.serve()) {
      for (int phases : PHASES) {
        try (var rivals = new Rivals(server.address())) {
          rivals.open(Rivals.table("standoff"));
          rivals.playPhases(phases);
          battles.add(rivals.battle());
        }
      }
    }
    return battles;
  }

  private List<Copy> copiesOf(List<String> battles) throws Exception {
    var copies = new ArrayList<Copy>();
    try (var stock = new Stockpile(site)) {
      var originals = battles.stream().map(stock::original).toList();
      for (int count = 0; count < WARM_UP_COPIES + COPIES; count++) {
        for (int size = 0; size < PHASES.size(); size++) {
          var players = List.of(stock.person(), stock.person());
          var battle = stock.copy(originals.get(size), players);
          copies.add(new Copy(PHASES.get(size), battle, players.get(0), count >= WARM_UP_COPIES));
        }
      }
    }
    return copies;
  }

  private static void visit(Sheet.Column column, URI server, Copy copy) throws Exception {
    var door = Rivals.visit(copy.battle);
    try (var watching = Rivals.client(server);
        var rivals = new Rivals(server)) {
      column.time("Watch a battle that is not in memory", () -> watching.join(door));
      column.time("Watch one that is", () -> rivals.second.join(door));
      column.time(
          "Sign in and regain a seat",
          () -> {
            rivals.first.signIn(Identity.token(copy.player.token()));
            rivals.first.join(door);
          });
      Sheet.require(rivals.first.isSheetDue(), "The copy is not in play");
      rivals.resign();
      column.time("Open its replay", () -> Rivals.replay(server, copy.battle + "/all"));
      var file = column.get("Download its replay file", () -> Rivals.replay(server, copy.battle));
      column.note("That file, in kB", file.length / 1e3);
    }
  }
}
