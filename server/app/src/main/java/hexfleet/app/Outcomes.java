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

/** The tally of a series of simulated battles. */
final class Outcomes {
  /** All that is kept of one battle. The fingerprint covers how every ship ended. */
  record Outcome(Result result, int rounds, String fingerprint) {
    static Outcome of(Battle end) {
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
      return new Outcome(result, end.now().round(), text.append('\n').toString());
    }
  }

  private final int[] wins;
  private final List<Integer> rounds = new ArrayList<>();
  private final MessageDigest digest;
  private int draws;
  private int atLimit;

  Outcomes(int sides) {
    wins = new int[sides];
    digest = Sha256.digest();
  }

  /** In the order of the series, since the digest depends on it. */
  void add(Outcome outcome) {
    outcome.result.winner().ifPresentOrElse(side -> wins[side]++, () -> draws++);
    atLimit += outcome.result.reason() == Result.Reason.ROUND_LIMIT ? 1 : 0;
    rounds.add(outcome.rounds);
    digest.update(outcome.fingerprint.getBytes(UTF_8));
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
