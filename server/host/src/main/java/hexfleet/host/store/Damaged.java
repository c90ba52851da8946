package hexfleet.host.store;

/** A stored battle or a replay file is not as it was written. The message says where. */
public final class Damaged extends Exception {
  private static final long serialVersionUID = 1;

  public Damaged(String message) {
    super(message);
  }

  /** Records count from 0. */
  public static Damaged at(int record, String fault) {
    return new Damaged("record " + record + " " + fault);
  }
}
