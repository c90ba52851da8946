package hexfleet.host.store;

/** This server may never write again. The message says why, for the host to read. */
public final class Fenced extends Exception {
  private static final long serialVersionUID = 1;

  public Fenced(String why) {
    super(why);
  }
}
