package hexfleet.app.fuzz;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.bots.Bot;
import hexfleet.bots.Simulation;
import hexfleet.host.content.Library;
import hexfleet.host.wire.Feed;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.OrderSheet;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.rules.dice.Chance;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Views;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Any sheet is refused or can be resolved, and its preview says which. The first byte of an input
 * picks a moment from a stock battle, and the rest is a message from the first seat.
 */
public final class MessageTarget {
  private static final Chance DICE = KeyedChance.seeded(1, 0);
  private static final Bot BOT = Bot.STOCK.get("cadet");
  private static final List<Battle> MOMENTS = moments();

  private MessageTarget() {}

  /** Jazzer calls this first, so the battles are not played on the first input's time limit. */
  public static void fuzzerInitialize() {}

  public static void fuzzerTestOneInput(byte[] input) {
    if (input.length == 0) {
      return;
    }
    ClientMessage message;
    try {
      message = ClientMessage.parser().parseFrom(input, 1, input.length - 1);
    } catch (InvalidProtocolBufferException notAMessage) {
      return;
    }
    var battle = MOMENTS.get(Byte.toUnsignedInt(input[0]) % MOMENTS.size());
    var feed = feed(battle);
    var request =
        message.hasSheet()
            ? PreviewRequest.newBuilder().addAllShips(message.getSheet().getShipsList()).build()
            : message.getPreview();
    boolean foreseen = feed.previewer().preview(0, request).hasRefusal();
    if (resolves(battle, feed, request) == foreseen) {
      throw new AssertionError("The preview and the commit disagree on " + request);
    }
  }

  /** For each moment, what a bot would order, as a sheet and as a preview. */
  static List<byte[]> seeds() {
    var seeds = new ArrayList<byte[]>();
    for (int index = 0; index < MOMENTS.size(); index++) {
      var feed = feed(MOMENTS.get(index));
      var ships = feed.write(BOT.orders(feed.view(), 0));
      var moment = ByteString.copyFrom(new byte[] {(byte) index});
      for (var message :
          List.of(
              ClientMessage.newBuilder().setSheet(OrderSheet.newBuilder().addAllShips(ships)),
              ClientMessage.newBuilder()
                  .setPreview(PreviewRequest.newBuilder().addAllShips(ships).setFocus(1)))) {
        seeds.add(moment.concat(message.build().toByteString()).toByteArray());
      }
    }
    return seeds;
  }

  private static boolean resolves(Battle battle, Feed feed, PreviewRequest draft) {
    var sheets = new ArrayList<>(Collections.nCopies(battle.setup().seats(), Sheet.EMPTY));
    try {
      sheets.set(0, feed.accept(0, draft.getShipsList()));
    } catch (Rejected refused) {
      return false;
    }
    feed.write(sheets.get(0));
    Rules.resolve(battle, sheets, DICE);
    return true;
  }

  private static Feed feed(Battle battle) {
    return new Feed(Views.of(battle, Audience.side(0)), BattleState.getDefaultInstance());
  }

  private static List<Battle> moments() {
    var moments = new ArrayList<Battle>();
    for (var scenario : Library.stock().scenarios().values()) {
      var start = scenario.begin(List.of(), DICE);
      moments.add(start);
      Simulation.play(
          start,
          Collections.nCopies(start.setup().sides().size(), BOT),
          DICE,
          (sheets, phase) -> {
            var battle = phase.battle();
            if (!battle.isOver()
                && battle.needsSheetFrom(0)
                && battle.now().round() <= 4
                && battle.now().phase() % 3 == 0) {
              moments.add(battle);
            }
          });
    }
    return moments;
  }
}
