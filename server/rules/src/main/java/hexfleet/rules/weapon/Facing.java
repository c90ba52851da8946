package hexfleet.rules.weapon;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Arc;

/** The way a module faces (§10.1). */
public enum Facing {
  FORE,
  STARBOARD,
  AFT,
  PORT;

  private static final int END_ARC = 60;
  private static final int SIDE_ARC = 120;

  boolean isSide() {
    return this == STARBOARD || this == PORT;
  }

  int degrees() {
    return switch (this) {
      case FORE -> 0;
      case STARBOARD -> 90;
      case AFT -> 180;
      case PORT -> 270;
    };
  }

  Arc standardArc() {
    return Arc.of(degrees(), isSide() ? SIDE_ARC : END_ARC);
  }

  /** Its own arc and the two next to it. */
  Arc gunArc() {
    return Arc.of(degrees(), isSide() ? SIDE_ARC + 2 * END_ARC : END_ARC + 2 * SIDE_ARC);
  }

  /** Such as "Port gatling". */
  String naming(String module) {
    return Words.capitalised(Fields.word(this)) + " " + module;
  }
}
