package hexfleet.app.bench;

import hexfleet.client.BattleAddress;
import java.net.URI;
import java.util.List;

/** Whole commands, as they are typed. The history section has backup and admin. */
record CommandTimings(Site site, Sheet sheet) {
  private static final int RUNS = 3;
  private static final int STOCK_SHIPS = 22;
  private static final int STOCK_SCENARIOS = 12;

  void run() throws Exception {
    var usual = sheet.column("Usual");
    var tenfold = sheet.column("Ten times");
    var crowded = site.within("crowded");
    for (int number = 0; number < 9 * STOCK_SHIPS; number++) {
      crowded.write("ships/own-" + number, Texts.escort(number));
    }
    for (int number = 0; number < 9 * STOCK_SCENARIOS; number++) {
      crowded.write("scenarios/own-" + number, Texts.scenario(8, Texts.MIXED_FLEET));
    }
    for (int ships : List.of(6, 60)) {
      site.write("scenarios/ships-" + ships, Texts.scenario(ships, Texts.MIXED_FLEET));
    }
    site.timeStart(usual, "`serve` on a new folder, to its address");
    crowded.serve().close();
    for (int run = 0; run < RUNS; run++) {
      withContent(usual, site);
      withContent(tenfold, crowded);
      withBattles(usual, 1);
      withBattles(tenfold, 10);
      for (var line :
          List.of("design sovereign-battleship", "odds projector --range 3", "schema scenario")) {
        usual.time("`" + line + "`", () -> site.run(line));
      }
    }
    try (var server = site.serve()) {
      for (int run = 0; run < RUNS; run++) {
        asClients(usual, server.address(), 6);
      }
      asClients(tenfold, server.address(), 60);
      Site.requireNoErrors(server);
    }
  }

  private static void withContent(Sheet.Column column, Site place) throws Exception {
    place.timeStart(column, "`serve`, to its address: 34 files, 340");
    column.time("`ships`: the same", () -> place.run("ships"));
    column.time("`scenarios`: the same", () -> place.run("scenarios"));
  }

  private void withBattles(Sheet.Column column, int scale) throws Exception {
    column.time(
        "`simulate line-of-battle`: 100 battles, 1,000",
        () -> site.run("simulate line-of-battle --battles " + 100 * scale));
    column.time(
        "`simulate --save`: 6 ships, 60",
        () -> site.run("simulate ships-" + 6 * scale + " --save replay"));
    column.time("`verify`: the same", () -> site.run("verify replay"));
  }

  private void asClients(Sheet.Column column, URI server, int ships) throws Exception {
    column.time(
        "`play` a whole battle from a pipe: 6 ships, 60",
        () ->
            site.finish(
                site.start(
                    "play " + server + " --tokens tokens --scenario ships-" + ships,
                    "commit\n".repeat(100))));
    try (var owner = Rivals.client(server)) {
      var seat = owner.create(Rivals.table("ships-" + ships).build());
      var invite =
          new BattleAddress(
              server.resolve("/"), seat.getBattle(), seat.getInvite().getCode(), false);
      column.time(
          "`bot --bot cadet`, a whole battle: the same",
          () -> {
            var bot = site.start("bot " + invite + " --tokens tokens --bot cadet", "");
            owner.play(same -> List.of());
            site.finish(bot);
          });
      column.time(
          "`watch` a battle that is over: the same",
          () -> site.run("watch " + invite + " --tokens tokens"));
    }
  }
}
