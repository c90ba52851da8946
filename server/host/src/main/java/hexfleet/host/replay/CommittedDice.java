package hexfleet.host.replay;

import com.google.protobuf.ByteString;
import hexfleet.host.wire.Sha256;
import hexfleet.protocol.messages.DiceCommitment;
import hexfleet.protocol.messages.DiceRun;
import hexfleet.rules.dice.Chance;
import hexfleet.rules.dice.Dice;
import hexfleet.rules.dice.KeyedChance;
import hexfleet.rules.map.Moment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A battle's dice, keyed by its secret and its seats' values. It notes every roll it gives. */
public final class CommittedDice implements Chance {
  public static final int MAX_VALUE_BYTES = 32;

  private final Chance keyed;
  private final List<DiceRun.Builder> runs = new ArrayList<>();

  public CommittedDice(ByteString secret, List<ByteString> values) {
    ByteString joined = secret;
    for (ByteString value : values) {
      joined = joined.concat(ByteString.copyFrom(new byte[] {(byte) value.size()})).concat(value);
    }
    keyed = new KeyedChance(Sha256.of(joined).toByteArray());
  }

  /** The secret of one battle in a seeded series. */
  public static ByteString seededSecret(long seed, int battle) {
    return Sha256.of(
        ByteString.copyFrom(ByteBuffer.allocate(12).putLong(seed).putInt(battle).array()));
  }

  /** What clients are told. The secret stays out of it until the battle is over. */
  public static DiceCommitment commitment(
      ByteString secret, List<ByteString> values, boolean over) {
    return DiceCommitment.newBuilder()
        .setHash(Sha256.of(secret))
        .addAllValues(values)
        .setSecret(over ? secret : ByteString.EMPTY)
        .build();
  }

  @Override
  public Dice at(Address address) {
    Dice dice = keyed.at(address);
    DiceRun.Builder run =
        DiceRun.newBuilder()
            .setRound(address.when().round())
            .setPhase(address.when().phase())
            .setActor(address.actor())
            .setPurpose(address.purpose());
    runs.add(run);
    return sides -> {
      int face = dice.roll(sides);
      run.addSides(sides).addFaces(face);
      return face;
    };
  }

  /** The rolls made since this was last asked. */
  List<DiceRun> takeRuns() {
    List<DiceRun> made =
        runs.stream().filter(run -> run.getFacesCount() > 0).map(DiceRun.Builder::build).toList();
    runs.clear();
    return made;
  }

  boolean gives(DiceRun run) {
    Dice dice =
        keyed.at(
            new Address(
                new Moment(run.getRound(), run.getPhase()), run.getActor(), run.getPurpose()));
    return run.getSidesList().stream().allMatch(sides -> sides >= 1 && sides <= 256)
        && run.getSidesList().stream().map(dice::roll).toList().equals(run.getFacesList());
  }
}
