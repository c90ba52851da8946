package hexfleet.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hexfleet.host.wire.Sha256;
import hexfleet.rules.ship.Ship;
import hexfleet.rules.state.Battle;
import hexfleet.rules.state.Result;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tally of a series of simulated battles. */
final class Outcomes {
  /** All that is kept of one battle. The fingerprint covers how every ship ended. */
  record Outcome(
      List<Integer> entrants,
      Result result,
      int rounds,
      Map<DamageTally.Source, DamageTally.Dealt> damage,
      String fingerprint) {
    static Outcome of(Series.Bout bout, Battle end, DamageTally damage) {
      Result result = requireNonNull(end.result());
      StringBuilder text =
          new StringBuilder()
              .append(result.winner().orElse(-1))
              .append(' ')
              .append(end.now().round())
              .append(' ')
              .append(end.now().phase());
      for (Ship ship : end.ships()) {
        text.append(' ')
            .append(
                List.of(
                    ship.status(),
                    ship.hex().q(),
                    ship.hex().r(),
                    ship.condition().hull(),
                    ship.condition().shield()));
      }
      return new Outcome(
          bout.entrants(), result, end.now().round(), damage.dealt(), text.append('\n').toString());
    }
  }

  private final int[] wins;
  private final int[] fought;
  private final int[] won;
  private final int[] decided;

  /** By winner and loser. */
  private final int[][] beat;

  private final List<Map<String, DamageTally.Dealt>> damage = new ArrayList<>();
  private final List<Integer> rounds = new ArrayList<>();
  private final MessageDigest digest = Sha256.digest();
  private int draws;
  private int atLimit;

  Outcomes(int sides, int entrants) {
    wins = new int[sides];
    fought = new int[entrants];
    won = new int[entrants];
    decided = new int[entrants];
    beat = new int[entrants][entrants];
    for (int entrant = 0; entrant < entrants; entrant++) {
      damage.add(new TreeMap<>());
    }
  }

  /** In the order of the series, since the digest depends on it. */
  void add(Outcome outcome) {
    outcome.entrants.forEach(entrant -> fought[entrant]++);
    outcome.result.winner().ifPresentOrElse(side -> addWin(side, outcome.entrants), () -> draws++);
    outcome.damage.forEach(
        (source, dealt) ->
            damage
                .get(outcome.entrants.get(source.side()))
                .merge(source.weapon(), dealt, DamageTally.Dealt::plus));
    atLimit += outcome.result.reason() == Result.Reason.ROUND_LIMIT ? 1 : 0;
    rounds.add(outcome.rounds);
    digest.update(outcome.fingerprint.getBytes(UTF_8));
  }

  private void addWin(int side, List<Integer> entrants) {
    int winner = entrants.get(side);
    wins[side]++;
    won[winner]++;
    for (int entrant : entrants) {
      decided[entrant]++;
      beat[winner][entrant] += entrant == winner ? 0 : 1;
    }
  }

  WinRate rate(int entrant) {
    return new WinRate(won[entrant], decided[entrant]);
  }

  WinRate rate(int entrant, int against) {
    return new WinRate(beat[entrant][against], beat[entrant][against] + beat[against][entrant]);
  }

  int fought(int entrant) {
    return fought[entrant];
  }

  /** What its weapons dealt in all, in order of name. */
  Map<String, DamageTally.Dealt> damage(int entrant) {
    return damage.get(entrant);
  }

  int wins(int side) {
    return wins[side];
  }

  int draws() {
    return draws;
  }

  int atLimit() {
    return atLimit;
  }

  double medianRounds() {
    Collections.sort(rounds);
    return (rounds.get((rounds.size() - 1) / 2) + rounds.get(rounds.size() / 2)) / 2.0;
  }

  /** Ask once, at the end. */
  String finishDigest() {
    return HexFormat.of().formatHex(digest.digest());
  }
}
