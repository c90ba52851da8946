package hexfleet.host.replay;

import com.google.protobuf.ByteString;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Sealed;
import hexfleet.host.wire.Diff;
import hexfleet.protocol.Events;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleOpened;
import hexfleet.protocol.messages.BattleRecord;
import hexfleet.protocol.messages.DiceCommitment;
import hexfleet.protocol.messages.DiceRoll;
import hexfleet.protocol.messages.DiceRun;
import hexfleet.protocol.messages.PhaseResolved;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.rules.state.Audience;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a replay file: its hash chain, that it is whole, and its dice against the commitment. */
public final class Verifier {
  /**
   * What was checked.
   *
   * @param commitment as the clients were told it, to compare with the hash that one of them kept
   * @param lastHash the end of the chain, which stands for the whole file
   */
  public record Verified(
      String battle,
      int records,
      int phases,
      int rolls,
      DiceCommitment commitment,
      ByteString lastHash) {}

  private Verifier() {}

  public static Verified verify(byte[] file) throws Damaged {
    List<Sealed> chain = ReplayFile.read(file);
    List<BattleRecord> records = Sealed.open(chain);
    BattleOpened opened = records.get(0).getOpened();
    List<ByteString> values = values(records);
    CommittedDice dice = new CommittedDice(opened.getSecret(), values);
    int phases = 0;
    int rolls = 0;
    for (int number = 0; number < records.size(); number++) {
      BattleRecord record = records.get(number);
      if ((record.hasSeatReady() || record.hasSeatCleared()) && phases > 0) {
        throw Damaged.at(number, "gives a dice value after dice were rolled");
      }
      if (record.hasPhase()) {
        boolean over = record.getPhase().getBattle().hasResult();
        if (over != (number == records.size() - 1)) {
          throw Damaged.at(
              number,
              over
                  ? "ends the battle, yet more follow"
                  : "is the last, yet the battle is not over: the file is cut short");
        }
        List<StateDiff> told = diffs(number, record.getPhase());
        checkCommitment(
            number,
            told,
            CommittedDice.commitment(opened.getSecret(), values, over),
            phases++ == 0 || over);
        rolls += checkRolls(number, record.getPhase(), told, dice);
      }
    }
    if (!records.get(records.size() - 1).hasPhase()) {
      throw Damaged.at(
          records.size() - 1, "is the last, yet the battle is not over: the file is cut short");
    }
    DiceCommitment commitment = CommittedDice.commitment(opened.getSecret(), values, true);
    return new Verified(
        opened.getBattle(),
        records.size(),
        phases,
        rolls,
        commitment,
        chain.get(chain.size() - 1).hash());
  }

  private static List<ByteString> values(List<BattleRecord> records) {
    Map<Integer, ByteString> given = new HashMap<>();
    for (BattleRecord record : records) {
      if (record.hasSeatReady()) {
        given.putIfAbsent(record.getSeatReady().getSeat(), record.getSeatReady().getDiceValue());
      } else if (record.hasSeatCleared()) {
        given.remove(record.getSeatCleared().getSeat());
      }
    }
    int seats = Math.min(Audience.MAX_SIDES, records.get(0).getOpened().getSeatsCount());
    return IntStream.range(0, seats)
        .mapToObj(seat -> given.getOrDefault(seat, ByteString.EMPTY))
        .toList();
  }

  private static void checkCommitment(
      int number, List<StateDiff> diffs, DiceCommitment commitment, boolean mustBeTold)
      throws Damaged {
    boolean sound =
        !diffs.isEmpty()
            && diffs.stream()
                .map(StateDiff::getChanges)
                .allMatch(told -> told.hasDice() ? told.getDice().equals(commitment) : !mustBeTold);
    if (!sound) {
      throw Damaged.at(
          number, "tells of a commitment that the secret and the seats' values do not give");
    }
  }

  private static int checkRolls(
      int number, PhaseResolved phase, List<StateDiff> told, CommittedDice dice) throws Damaged {
    List<Integer> rolled = new ArrayList<>();
    for (DiceRun run : phase.getDiceList()) {
      if (!dice.gives(run)) {
        throw Damaged.at(
            number,
            "has a roll in round "
                + run.getRound()
                + ", phase "
                + run.getPhase()
                + " that the committed key does not give");
      }
      rolled.addAll(run.getFacesList());
    }
    Map<Integer, Long> counts = counted(rolled.stream());
    for (StateDiff diff : told) {
      Map<Integer, Long> shown =
          counted(events(number, diff).stream().flatMap(Verifier::shownFaces));
      if (shown.entrySet().stream()
          .anyMatch(face -> face.getValue() > counts.getOrDefault(face.getKey(), 0L))) {
        throw Damaged.at(number, "shows dice that were not rolled");
      }
    }
    return rolled.size();
  }

  private static List<StateDiff> diffs(int number, PhaseResolved phase) throws Damaged {
    try {
      return phase.getAudiencesList().stream()
          .map(audience -> new Diff(audience.getDiff()).message())
          .toList();
    } catch (UncheckedIOException e) {
      throw Damaged.at(number, "cannot be read");
    }
  }

  private static List<BattleEvent> events(int number, StateDiff diff) throws Damaged {
    try {
      return Events.of(diff);
    } catch (NoSuchElementException e) {
      throw Damaged.at(number, "has events that cannot be read");
    }
  }

  /** A torpedo's second lane roll shows the die that it kept again. */
  private static Stream<Integer> shownFaces(BattleEvent event) {
    List<DiceRoll> rolls = event.getRollsList();
    return IntStream.range(0, rolls.size())
        .boxed()
        .flatMap(
            i ->
                rolls.get(i).getFacesList().stream()
                    .skip(i > 0 && isLane(rolls.get(i)) && isLane(rolls.get(i - 1)) ? 1 : 0));
  }

  private static boolean isLane(DiceRoll roll) {
    return roll.getPurpose() == DiceRoll.Purpose.LANE;
  }

  private static Map<Integer, Long> counted(Stream<Integer> faces) {
    return faces.collect(Collectors.groupingBy(face -> face, Collectors.counting()));
  }
}
