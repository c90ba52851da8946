package hexfleet.host.content;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.Stock;
import hexfleet.host.net.TestServer;
import hexfleet.host.store.Chains;
import hexfleet.host.store.Sealed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A stored battle's house numbers, once the stock ones have changed. */
class StoredHouseTest {
  private static final String IN_PLAY = "4RvTKmv6dTlB";

  @RegisterExtension final TestServer server = new TestServer();

  /** Its numbers are made to lag behind the stock ones, as they will when those gain one. */
  @Test
  void aBattleOfTheFirstReleaseResumesThoughItLacksNewerNumbers() throws Exception {
    server.restartOn("format-4");
    var before = server.watch(IN_PLAY).state().getShipsList();
    server.stop();
    try (var db = server.database().open()) {
      var last = Sealed.START;
      for (var stored : Sealed.open(Chains.of(db, IN_PLAY))) {
        var record = stored.toBuilder();
        if (record.hasOpened()) {
          var source = record.getOpenedBuilder().getSourceBuilder();
          assertThat(source.getHouse()).contains("sight-range:", ", straight-run:", "  cannon:");
          source.setHouse(
              source.getHouse().replaceAll("sight-range:.*|, straight-run: \\d|  cannon:.*", "")
                  + "retired-number: 1\n");
        }
        last = last.followedBy(record.build());
        db.execute(
            "UPDATE battle_records SET body = ?, hash = ? WHERE battle = ? AND number = ?",
            last.body().toByteArray(),
            last.hash().toByteArray(),
            IN_PLAY,
            last.number());
      }
    }
    server.start();

    assertThat(server.watch(IN_PLAY).state().getShipsList()).isNotEmpty().isEqualTo(before);
  }

  @Test
  void theNumbersThatItHasStandAndAPartGainsNoPriceOfItsOwn() {
    var house =
        Library.rereadHouse("{round-limit: 99, points-per-mass: 1, parts: {cannon: {dice: 7}}}");
    var stock = Stock.LIBRARY.house();

    assertThat(house.roundLimit()).isEqualTo(99);
    assertThat(house.sightRange()).isEqualTo(stock.sightRange());
    assertThat(house.part("cannon").get("dice")).isEqualTo(7);
    assertThat(house.part("cannon").get("mass")).isEqualTo(stock.part("cannon").get("mass"));
    assertThat(house.pointsPerMass("cannon")).isOne();
  }
}
