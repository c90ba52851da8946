package hexfleet.client;

import com.google.protobuf.Message;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.StateDiff;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Keeps a copy of a battle's state up to date from a snapshot and the diffs that follow it. */
public final class Mirror {
  private Mirror() {}

  /** The state after a diff. The caller checks that it is the next by number. */
  public static BattleState apply(BattleState state, StateDiff diff) {
    BattleState changes = diff.getChanges();
    UnitRows rows = new UnitRows(diff);
    Map<Integer, ShipState> ships =
        merged(
            state.getShipsList().stream().map(rows::apply).toList(),
            changes.getShipsList(),
            ShipState::getId,
            ShipState.class);
    Map<Integer, OrdnanceState> ordnance =
        merged(
            state.getOrdnanceList().stream().map(rows::apply).toList(),
            changes.getOrdnanceList(),
            OrdnanceState::getId,
            OrdnanceState.class);
    diff.getRemovedOrdnanceList().forEach(ordnance::remove);
    return patched(state, changes, BattleState.class).toBuilder()
        .clearShips()
        .addAllShips(ships.values())
        .clearOrdnance()
        .addAllOrdnance(ordnance.values())
        .build();
  }

  private static <T extends Message> Map<Integer, T> merged(
      List<T> units, List<T> changes, ToIntFunction<T> id, Class<T> type) {
    Map<Integer, T> byId = new TreeMap<>();
    units.forEach(unit -> byId.put(id.applyAsInt(unit), unit));
    T lastNew = null;
    for (T change : changes) {
      T old = byId.get(id.applyAsInt(change));
      if (old == null) {
        lastNew = lastNew instanceof OrdnanceState ? patched(lastNew, change, type) : change;
        byId.put(id.applyAsInt(change), lastNew);
      } else {
        byId.put(id.applyAsInt(change), patched(old, change, type));
      }
    }
    return byId;
  }

  // Protobuf's own merge would join lists and blend messages, where a diff replaces them.
  private static <T extends Message> T patched(T old, T change, Class<T> type) {
    Message.Builder builder = old.toBuilder();
    change.getAllFields().forEach(builder::setField);
    return type.cast(builder.build());
  }
}
