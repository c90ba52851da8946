package hexfleet.host.wire;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ProtocolMessageEnum;
import java.util.EnumMap;
import java.util.Map;

/** Pairs the constants of a rules enum with those of the protocol's, by name. */
final class Twins<R extends Enum<R>, P extends Enum<P> & ProtocolMessageEnum> {
  private final Map<R, P> toWire;
  private final Map<P, R> fromWire;

  Twins(Class<R> rules, Class<P> wire, String prefix) {
    toWire = new EnumMap<>(rules);
    fromWire = new EnumMap<>(wire);
    for (R constant : rules.getEnumConstants()) {
      P twin = Enum.valueOf(wire, prefix + constant.name());
      toWire.put(constant, twin);
      fromWire.put(twin, constant);
    }
  }

  P write(R constant) {
    return requireNonNull(toWire.get(constant));
  }

  R read(P constant) throws Rejected {
    R twin = fromWire.get(constant);
    if (twin == null) {
      throw Rejected.unknownValue(constant.getDeclaringClass().getSimpleName());
    }
    return twin;
  }
}
