package hexfleet.app.drill;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How long each battle in play took to resume after one fault, the quickest first. */
record Recovery(String fault, List<Duration> times, Duration limit) {
  Recovery {
    times = times.stream().sorted().toList();
  }

  Optional<String> complaint() {
    if (times.isEmpty()) {
      return Optional.of("No battle was seen to resume after " + fault);
    }
    long late = times.stream().filter(time -> time.compareTo(limit) > 0).count();
    return late == 0
        ? Optional.empty()
        : Optional.of(
            "%d battles took over %d s to resume after %s"
                .formatted(late, limit.toSeconds(), fault));
  }

  @Override
  public String toString() {
    return times.isEmpty()
        ? fault
        : String.format(
            Locale.ROOT,
            "%-20s %3d battles resumed, half in %5.2f s and all in %5.2f s",
            fault,
            times.size(),
            times.get((times.size() - 1) / 2).toMillis() / 1e3,
            times.get(times.size() - 1).toMillis() / 1e3);
  }
}
