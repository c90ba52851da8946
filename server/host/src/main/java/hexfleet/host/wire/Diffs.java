package hexfleet.host.wire;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.OrdnanceState;
import hexfleet.protocol.messages.ShipState;
import hexfleet.protocol.messages.StateDiff;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** What changed between two states. It walks the messages, so a new field needs no code here. */
final class Diffs {
  private Diffs() {}

  static StateDiff.Builder between(BattleState before, BattleState after) {
    BattleState.Builder changes = BattleState.newBuilder();
    copyChanged(before, after, changes);
    changedUnits(
        before.getShipsList(),
        after.getShipsList(),
        ShipState::getId,
        id -> changes.addShipsBuilder().setId(id));
    Set<Integer> removed =
        changedUnits(
            before.getOrdnanceList(),
            after.getOrdnanceList(),
            OrdnanceState::getId,
            id -> changes.addOrdnanceBuilder().setId(id));
    return StateDiff.newBuilder().setChanges(changes).addAllRemovedOrdnance(removed);
  }

  /** Gives the ids of those that are gone. */
  private static <T extends Message> Set<Integer> changedUnits(
      List<T> before, List<T> after, ToIntFunction<T> idOf, IntFunction<Message.Builder> entry) {
    Map<Integer, T> left = new LinkedHashMap<>();
    before.forEach(unit -> left.put(idOf.applyAsInt(unit), unit));
    for (T unit : after) {
      T old = left.remove(idOf.applyAsInt(unit));
      if (old == null) {
        entry.apply(idOf.applyAsInt(unit)).mergeFrom(unit);
      } else if (!old.equals(unit)) {
        copyChanged(old, unit, entry.apply(idOf.applyAsInt(unit)));
      }
    }
    return left.keySet();
  }

  // A field, once set, stays set, so nothing ever needs to be cleared.
  private static void copyChanged(Message before, Message after, Message.Builder into) {
    for (FieldDescriptor field : after.getDescriptorForType().getFields()) {
      if (!field.isRepeated()
          && after.hasField(field)
          && !(before.hasField(field) && before.getField(field).equals(after.getField(field)))) {
        into.setField(field, after.getField(field));
      }
    }
  }
}
