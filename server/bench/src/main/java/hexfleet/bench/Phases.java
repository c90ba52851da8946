package hexfleet.bench;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import hexfleet.bots.Bot;
import hexfleet.host.content.BadContent;
import hexfleet.host.replay.Chronicle;
import hexfleet.host.replay.CommittedDice;
import hexfleet.protocol.messages.BattleState;
import hexfleet.rules.preview.Outlook;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Rules;
import hexfleet.rules.resolve.Sheets;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.Views;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Each operation is the next phase of a {@link Recording}, so a score is the mean of whole battles.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 6, time = 2)
@Measurement(iterations = 5, time = 2)
@Fork(1)
public class Phases {
  @Param({"8", "60"})
  public int ships;

  private final CommittedDice noRolls = new CommittedDice(ByteString.EMPTY, List.of());
  private List<Recording.Phase> phases = List.of();
  private int played;
  private @Nullable Chronicle chronicle;

  @Setup
  public void record() throws BadContent {
    phases = Recording.of(ships);
  }

  /** Checking the first side's sheet, and resolving both. */
  @Benchmark
  public Rules.Resolution resolve() throws Refused {
    Recording.Phase phase = next();
    Sheets.check(phase.view(), 0, phase.sheets().get(0));
    return Rules.resolve(phase.before(), phase.sheets(), phase.chance());
  }

  /** The battle and its events, for each side, the public and the replay. */
  @Benchmark
  public void view(Blackhole sink) {
    Rules.Resolution after = next().after();
    for (int side = 0; side < after.battle().setup().sides().size(); side++) {
      show(after, Audience.side(side), sink);
    }
    show(after, Audience.PUBLIC, sink);
    show(after, Audience.ALL_SEEING, sink);
  }

  /**
   * The same views, as the bytes of each audience's diff and of the phase's record less its dice.
   */
  @Benchmark
  public byte[] viewAndEncode(Blackhole sink) {
    Recording.Phase phase = next();
    if (phase.before().now().isDeployment()) {
      chronicle = new Chronicle(phase.before().setup());
    }
    Chronicle feeds = requireNonNull(chronicle);
    return feeds
        .record(
            phase.after(),
            feeds.views(phase.after().battle()),
            noRolls,
            BattleState.getDefaultInstance(),
            (audience, diff) -> sink.consume(diff.forClients()))
        .build()
        .toByteArray();
  }

  /** Every course and track, one ship's weapons and the fog, for the first side's sheet. */
  @Benchmark
  public void preview(Blackhole sink) {
    Recording.Phase phase = next();
    Outlook outlook = new Outlook(phase.view(), 0, phase.sheets().get(0));
    sink.consume(outlook.plans());
    sink.consume(outlook.unseen());
    for (Ship enemy : phase.view().enemies()) {
      sink.consume(outlook.courseOf(enemy));
    }
    List<Ship> friends = phase.view().friends();
    if (!friends.isEmpty()) {
      sink.consume(outlook.weaponsOf(friends.get(0).id()));
    }
  }

  @Benchmark
  public Sheet cadet() {
    return orders("cadet");
  }

  @Benchmark
  public Sheet captain() {
    return orders("captain");
  }

  private Sheet orders(String bot) {
    return requireNonNull(Bot.STOCK.get(bot)).orders(next().view(), 0);
  }

  private static void show(Rules.Resolution after, Audience audience, Blackhole sink) {
    sink.consume(Views.of(after.battle(), audience));
    sink.consume(Views.of(after.occurrences(), audience));
  }

  private Recording.Phase next() {
    played = played < phases.size() ? played : 0;
    return phases.get(played++);
  }
}
