package hexfleet.host.store;

import java.time.Duration;

/**
 * The time that deadlines count in. It runs only while battles can be played, so nobody loses time
 * to an outage. For any thread.
 */
public interface PlayTime {
  /** In milliseconds. */
  long now();

  /** What is not saved is given back to the players after a crash. */
  void saveIfOlderThan(Duration age);
}
