package hexfleet.host.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import hexfleet.bots.Bot;
import hexfleet.bots.Simulation;
import hexfleet.host.RandomContent;
import hexfleet.host.RandomSheets;
import hexfleet.host.Stock;
import hexfleet.host.content.Library;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.EventRows;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.SeatReady;
import hexfleet.protocol.messages.StateDiff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class VerifierTest {
  private static final byte[] SOUND =
      replay(Stock.LIBRARY, "line-of-battle", 1, Bot.STOCK.get("cadet"));

  private static byte[] replay(Library library, String id, int seed, Bot bot) {
    var scenario = library.scenarios().get(id);
    var opened =
        BattleOpened.newBuilder()
            .setSecret(CommittedDice.seededSecret(seed, 0))
            .setSource(library.sourceOf(scenario));
    scenario.setup().seatSides().forEach(side -> opened.addSeatsBuilder().setBot("cadet"));
    var dice = Recorder.diceOf(opened.getSecret(), scenario.setup().seats());
    var start = scenario.begin(List.of(), dice);
    var recorder = new Recorder(opened.build(), start, dice);
    Simulation.play(start, List.of(bot), dice, recorder);
    return recorder.file();
  }

  /** With its chain hashed anew, as a forger would. */
  private static byte[] forged(Consumer<List<BattleRecord.Builder>> change) throws Damaged {
    var records =
        Sealed.open(ReplayFile.read(SOUND)).stream()
            .map(BattleRecord::toBuilder)
            .collect(Collectors.toList());
    change.accept(records);
    var chain = new ArrayList<Sealed>();
    records.forEach(
        record ->
            chain.add(
                (chain.isEmpty() ? Sealed.START : chain.get(chain.size() - 1))
                    .followedBy(record.build())));
    return ReplayFile.write(chain);
  }

  private static PhaseResolved.Builder firstShots(List<BattleRecord.Builder> records) {
    return records.stream()
        .skip(2)
        .filter(record -> record.getPhase().getDiceCount() > 0)
        .findFirst()
        .orElseThrow()
        .getPhaseBuilder();
  }

  private static void fails(byte[] file, String message) {
    assertThatThrownBy(() -> Verifier.verify(file))
        .isInstanceOf(Damaged.class)
        .hasMessageFindingMatch(message);
  }

  @Test
  void trueReplaysOfRandomBattlesPass() throws Damaged {
    var library = RandomContent.library(new Random(4), 60);
    int rolls = 0;
    for (int seed = 0; seed < 60; seed++) {
      rolls +=
          Verifier.verify(replay(library, "" + seed, seed, new RandomSheets(new Random(seed))))
              .rolls();
    }
    assertThat(rolls).isGreaterThan(5_000);
    assertThat(Verifier.verify(forged(records -> {}))).isEqualTo(Verifier.verify(SOUND));
  }

  @Test
  void anyChangedBitFailsAndSaysWhere() {
    var random = new Random(1);
    for (int at = 0; at < SOUND.length; at += at < 40 ? 1 : 1 + random.nextInt(300)) {
      var changed = SOUND.clone();
      changed[at] ^= (byte) (1 << random.nextInt(8));
      fails(changed, at < 8 ? "does not begin" : at < 12 ? "in format" : "^record \\d+ ");
    }
  }

  @Test
  void aFileCutAnywhereOrAddedToFails() throws Damaged {
    var chain = ReplayFile.read(SOUND);
    for (int records = 1; records < chain.size(); records++) {
      fails(
          ReplayFile.write(chain.subList(0, records)), "^record " + (records - 1) + " .*cut short");
    }
    for (int length = 0; length < SOUND.length; length += length < 40 ? 1 : 997) {
      fails(Arrays.copyOf(SOUND, length), length < 12 ? "does not begin" : "^record \\d+ ");
    }
    fails(Arrays.copyOf(SOUND, SOUND.length + 1), "^record " + chain.size() + " is cut short");
  }

  @Test
  void aNewerFormatIsRefusedNamingBoth() {
    var newer = SOUND.clone();
    newer[11] = 9;

    fails(newer, "it is in format 9, and this version reads up to format 2");
  }

  @Test
  void aForgeryFailsEvenWithAFreshChain() throws Damaged {
    fails(
        forged(
            records -> {
              var run = firstShots(records).getDiceBuilder(0);
              run.setFaces(0, run.getFaces(0) % 6 + 1);
            }),
        "has a roll in round \\d, phase \\d that the committed key does not give");
    fails(
        forged(records -> show(records, List.of(32, 1, 0, 0, 3, 6, 6, 6))),
        "shows dice that were not rolled");
    for (var rows : List.of(List.of(32, 1, 0, 0, 3, 6), List.of(32, 1, 0, 0, 0, 0))) {
      fails(forged(records -> show(records, rows)), "has events that cannot be read");
    }
    fails(
        forged(
            records ->
                firstShots(records)
                    .getAudiencesBuilder(0)
                    .setDiff(ByteString.copyFromUtf8("no diff"))),
        "cannot be read");
    fails(
        forged(
            records ->
                records.get(0).getOpenedBuilder().setSecret(CommittedDice.seededSecret(2, 0))),
        "^record 1 tells of a commitment");
    fails(
        forged(
            records ->
                records.add(
                    3, BattleRecord.newBuilder().setSeatReady(SeatReady.getDefaultInstance()))),
        "^record 3 gives a dice value after");
  }

  private static void show(List<BattleRecord.Builder> records, List<Integer> rows) {
    var diff = StateDiff.newBuilder().setEventRows(EventRows.newBuilder().addAllRows(rows));
    firstShots(records).getAudiencesBuilder(0).setDiff(diff.build().toByteString());
  }
}
