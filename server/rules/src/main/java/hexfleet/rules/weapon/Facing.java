package hexfleet.rules.weapon;

import static java.util.Objects.requireNonNull;

import hexfleet.rules.form.Fields;
import hexfleet.rules.form.Words;
import hexfleet.rules.map.Arc;
import java.util.EnumMap;
import java.util.Map;

/** The way a module faces (§10.1). */
public enum Facing {
  FORE,
  STARBOARD,
  AFT,
  PORT;

  private static final int END_ARC = 60;
  private static final int SIDE_ARC = 120;

  private static final Map<Facing, Arc> STANDARD_ARCS = new EnumMap<>(Facing.class);

  static {
    for (Facing facing : values()) {
      STANDARD_ARCS.put(facing, Arc.of(facing.degrees(), facing.isSide() ? SIDE_ARC : END_ARC));
    }
  }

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
    return requireNonNull(STANDARD_ARCS.get(this));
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
