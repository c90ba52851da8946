package hexfleet.host.budget;

/**
 * The kinds of costly work. Each has threads of its own, so a long task never holds up one of
 * another kind. As an address grows busier, the lanes with the lower ceilings wait first.
 */
public enum Lane {
  /** Reading messages, and rooms' tasks. Only this lane's own work counts against its ceiling. */
  PLAY(0.25),
  /** Previews, and checks of players' files. */
  PREVIEW(0.9),
  /** Loading a stored battle for someone who is joining it. */
  LOAD(0.9),
  BOT(0.8),
  /** One at a time in the whole server, since each takes 19 MB. */
  PASSWORD(0.8),
  /** Replays, and waking battles for their deadlines. */
  BACKGROUND(0.5);

  /** The load of an address, as a part of the scheduler's cores, above which this lane waits. */
  final double ceiling;

  Lane(double ceiling) {
    this.ceiling = ceiling;
  }
}
