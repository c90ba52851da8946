package hexfleet.host.replay;

import com.google.protobuf.ByteString;
import hexfleet.bots.Bot;
import hexfleet.bots.Simulation;
import hexfleet.host.store.Sealed;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.SheetGiven;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Setup;
import hexfleet.rules.state.Sheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Writes down a battle that bots play with no server, in the records that a room would keep. */
public final class Recorder implements Simulation.Witness {
  private final BattleOpened opened;
  private final CommittedDice dice;
  private final Chronicle chronicle;
  private final List<Sealed> chain = new ArrayList<>();

  /** The dice must be those that set the battle up. */
  public Recorder(BattleOpened opened, Battle start, CommittedDice dice) {
    this.opened = opened;
    this.dice = dice;
    this.chronicle = new Chronicle(start.setup());
    chain.add(Sealed.START.followedBy(BattleRecord.newBuilder().setOpened(opened).build()));
    saw(List.of(), new Rules.Resolution(start, List.of()));
  }

  /** With no seat giving a value. */
  public static CommittedDice diceOf(ByteString secret, int seats) {
    return new CommittedDice(secret, Collections.nCopies(seats, ByteString.EMPTY));
  }

  @Override
  public void saw(List<Sheet> sheets, Rules.Resolution phase) {
    Battle battle = phase.battle();
    Setup setup = battle.setup();
    List<SheetGiven> given =
        IntStream.range(0, sheets.size())
            .mapToObj(
                seat ->
                    SheetGiven.newBuilder()
                        .setSeat(seat)
                        .setSheet(chronicle.write(setup.audienceOf(seat), sheets.get(seat)))
                        .build())
            .toList();
    BattleState.Builder table =
        BattleState.newBuilder()
            .setDice(
                CommittedDice.commitment(
                    opened.getSecret(),
                    Collections.nCopies(setup.seats(), ByteString.EMPTY),
                    battle.isOver()));
    for (int seat = 0; seat < setup.seats(); seat++) {
      table
          .getSeatsBuilder()
          .addSeatsBuilder()
          .setSide(setup.seatSides().get(seat))
          .setName(Bot.title(opened.getSeats(seat).getBot()))
          .setBot(true);
    }
    PhaseResolved.Builder record =
        chronicle.record(
            phase, chronicle.views(battle), dice, table.build(), (audience, diff) -> {});
    chain.add(
        chain
            .get(chain.size() - 1)
            .followedBy(BattleRecord.newBuilder().setPhase(record.addAllBotSheets(given)).build()));
  }

  public byte[] file() {
    return ReplayFile.write(chain);
  }
}
