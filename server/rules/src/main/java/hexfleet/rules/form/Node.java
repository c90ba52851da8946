package hexfleet.rules.form;

import java.util.List;

/** A value in a file that has been parsed. Only the part that matches its shape is filled. */
public interface Node {
  enum Shape {
    /** A key with nothing after it, which counts as absent. */
    EMPTY,
    TEXT,
    LIST,
    MAPPING
  }

  record Pair(Node key, Node value) {}

  /** From 1. */
  int line();

  Shape shape();

  String text();

  List<Node> items();

  List<Pair> pairs();
}
