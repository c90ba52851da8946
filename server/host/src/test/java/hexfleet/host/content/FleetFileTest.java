package hexfleet.host.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hexfleet.host.Stock;
import hexfleet.rules.scenario.FleetList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FleetFileTest {
  @Test
  void aFleetMixesListedShipsAndDesignsOfItsOwn() throws BadContent {
    var fleet =
        Stock.LIBRARY.readFleet(
            Stock.file(
                """
                name: Squadron
                ships:
                  - {ship: Gothic-Cruiser, name: Resolute}
                  - {count: 2, design: {name: Wasp, hull: escort, systems: [{type: gatling}]}}
                """));

    assertThat(fleet.name()).isEqualTo("Squadron");
    assertThat(fleet.ships())
        .extracting(FleetList.Member::name)
        .containsExactly("Resolute", "Wasp", "Wasp");
    var cards = fleet.ships().stream().map(member -> member.design().card()).toList();
    assertThat(cards).extracting("id").containsExactly("gothic-cruiser", "test-2", "test-2");
    assertThat(fleet.points()).isEqualTo(cards.get(0).points() + 2 * cards.get(1).points());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      []                                                          | a fleet needs at least one ship
      [{ship: barge}]                                             | there is no ship "barge"
      [{count: 2}]                                                | give either ship
      [{ship: ork-kroozer, design: {name: A, hull: escort}}]      | give either ship
      [{design: {name: A, hull: escort, sheilds: 1}}]             | "sheilds" is not a key here
      [{design: {name: A, hull: escort, armour: 7}}]              | armour is 7, but a design takes
      [{ship: ork-kroozer, count: 0}]                             | count is "0"
      [{ship: ork-kroozer, count: 30}, {ship: ork-asteroid}]      | the fleet has 31 ships
      """)
  void aFaultIsNamedWithItsLine(String ships, String message) {
    assertThatThrownBy(() -> Stock.LIBRARY.readFleet(Stock.file("name: A\nships: " + ships)))
        .isInstanceOf(BadContent.class)
        .hasMessageStartingWith("test.yaml:2: " + message)
        .hasMessageNotContaining("\n");
  }
}
