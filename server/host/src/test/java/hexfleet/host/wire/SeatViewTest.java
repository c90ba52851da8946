package hexfleet.host.wire;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.bots.Bot;
import hexfleet.bots.Simulation;
import hexfleet.host.Stock;
import hexfleet.host.replay.CommittedDice;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.KnownShip;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.SeatView;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.protocol.messages.ViewRequest;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.ship.GameOption;
import hexfleet.rules.state.Audience;
import hexfleet.rules.view.View;
import hexfleet.rules.view.Views;
import hexfleet.rules.weapon.Munitions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The view that a stock bot on another machine plays from. */
class SeatViewTest {
  static Stream<String> scenarios() {
    return Stock.LIBRARY.scenarios().keySet().stream();
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void aViewComesBackAsItWasSentAndGivesLegalSheets(String id) throws Exception {
    var scenario = Stock.LIBRARY.scenarios().get(id);
    var source = Stock.LIBRARY.sourceOf(scenario);
    var dice = new CommittedDice(CommittedDice.seededSecret(5, 0), List.of());
    var start = scenario.begin(List.of(GameOption.NO_SCREENS), dice);
    var side = Audience.side(1);
    int seat = start.setup().seatSides().indexOf(1);
    var feed = new Feed(Views.of(start, side), BattleState.getDefaultInstance());
    var reader = new ViewReader(Munitions::of);
    var phases = new ArrayList<Rules.Resolution>();
    Simulation.play(
        start, List.of(Bot.STOCK.get("cadet")), dice, (sheets, phase) -> phases.add(phase));

    for (var phase : phases.subList(0, phases.size() - 1)) {
      var truth = Views.of(phase.battle(), side);
      var number =
          feed.advance(truth, Views.of(phase.occurrences(), side), BattleState.getDefaultInstance())
              .message()
              .getNumber();
      var message =
          feed.seatView(reader.request(), source.getHouse(), source.getShipsList().stream());
      var view = reader.read(SeatView.parseFrom(message.toByteArray()));

      assertThat(facts(view)).containsExactlyInAnyOrderElementsOf(facts(truth));
      assertThat(message.getShipsList().stream().map(KnownShip::getId))
          .containsExactlyElementsOf(
              feed.snapshot().getState().getShipsList().stream().map(ShipState::getId).toList());
      assertThat(message.getOrdnanceList().stream().map(piece -> piece.getOrdnance().getId()))
          .containsExactlyInAnyOrderElementsOf(
              feed.snapshot().getState().getOrdnanceList().stream()
                  .map(OrdnanceState::getId)
                  .toList());
      assertThat(message.getHouse().isEmpty()).isEqualTo(number > 1);
      if (phase.battle().needsSheetFrom(seat)) {
        var sheet = Bot.STOCK.get("cadet").orders(view, seat);
        assertThat(feed.accept(seat, ViewReader.orders(sheet)).ships())
            .hasSameSizeAs(sheet.ships());
      }
    }
  }

  @Test
  void aClosedListSendsNoFileOfAShipThatIsUnseen() throws Exception {
    var scenario =
        Stock.LIBRARY.scenarios().values().stream()
            .filter(one -> !one.setup().openLists())
            .findFirst()
            .orElseThrow();
    var source = Stock.LIBRARY.sourceOf(scenario);
    var view = Views.of(scenario.begin(List.of(), address -> sides -> 1), Audience.side(0));

    var message =
        new Feed(view, BattleState.getDefaultInstance())
            .seatView(
                ViewRequest.getDefaultInstance(),
                source.getHouse(),
                source.getShipsList().stream());

    assertThat(message.getFilesList().stream().map(SourceFile::getId))
        .containsExactlyInAnyOrderElementsOf(
            view.known().stream().map(known -> known.ship().card().id()).distinct().toList())
        .hasSizeLessThan(source.getShipsCount());
  }

  /** All but the ids. */
  private static List<Object> facts(View view) {
    var facts =
        new ArrayList<Object>(
            List.of(
                view.now(),
                view.fleets(),
                view.setup().chart().asteroids(),
                view.setup().chart().bodies()));
    view.setup()
        .sides()
        .forEach(side -> facts.add(side.goal() == null ? side.name() : side.goal().sentence()));
    for (var known : view.known()) {
      var ship = known.ship();
      facts.add(
          List.of(
              ship.name(),
              CardWriter.card(ship.card()),
              ship.status(),
              ship.course(),
              ship.helm(),
              ship.condition(),
              ship.stores().ammunition(),
              ship.standing().withTarget(0),
              known.presence(),
              known.when()));
    }
    view.ordnance()
        .forEach(
            piece ->
                facts.add(
                    List.of(
                        piece.side(),
                        piece.name(),
                        piece.munition().figures(),
                        piece.course(),
                        piece.strength())));
    return facts;
  }
}
