package hexfleet.host.wire;

import hexfleet.protocol.messages.AudienceRecord;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.EventRows;
import hexfleet.protocol.messages.KnownShip;
import hexfleet.protocol.messages.SeatView;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.protocol.messages.ViewRequest;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Sheets;
import hexfleet.rules.state.Audience;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Result;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one audience is ever sent of a battle: snapshots, numbered diffs, previews and refusals.
 * It is given only that audience's views, so it has no secret to leak.
 */
public final class Feed {
  private final Numbering numbering = new Numbering();
  private final StateWriter writer = new StateWriter(numbering);
  private final Log log = new Log();
  private final UnitChanges units = new UnitChanges(numbering, writer);
  private View view;
  private BattleState table;
  private int number;
  private @Nullable Previewer previewer;

  /**
   * @param table the fields of the state that are not the rules' business: seats, spectators and
   *     dice
   */
  public Feed(View view, BattleState table) {
    this.view = view;
    this.table = table;
    var unused = units.to(view, BattleState.newBuilder());
  }

  public View view() {
    return view;
  }

  public Snapshot snapshot() {
    Snapshot.Builder snapshot =
        Snapshot.newBuilder().setNumber(number).setState(writer.state(view).mergeFrom(table));
    log.copyTo(snapshot);
    return snapshot.build();
  }

  /**
   * As much of the state as the lobby shows, with where the ships in sight are if they are wanted.
   */
  public BattleState outline(boolean withShips) {
    return writer.outline(view, table.toBuilder(), withShips).build();
  }

  /** A phase has resolved. */
  public Diff advance(View next, List<Event> events, BattleState nextTable) {
    StateDiff.Builder diff = moveTo(next, nextTable);
    return told(diff, EventWriter.write(events, numbering));
  }

  /**
   * The same for a phase that is long past, with the ids and events of an audience that saw all.
   */
  public Diff follow(View next, AudienceRecord record, BattleState nextTable) {
    numbering.recall(record);
    numbering.restore(next);
    return told(moveTo(next, nextTable), new Diff(record.getDiff()).message().getEventRows());
  }

  /** Only the table may have changed. Empty if it has not. */
  public Optional<Diff> retable(BattleState nextTable) {
    if (nextTable.equals(table)) {
      return Optional.empty();
    }
    return Optional.of(
        Diff.of(StateDiff.newBuilder().setNumber(++number).setChanges(changesTo(nextTable))));
  }

  /** A seat's orders, once they are found legal. */
  public Sheet accept(int seat, List<ShipOrders> ships) throws Rejected {
    OrderCodec codec = new OrderCodec(numbering);
    Sheet sheet = codec.read(ships);
    try {
      Sheets.check(view, seat, sheet);
    } catch (Refused refused) {
      throw new Rejected(codec.write(refused, ships));
    }
    return sheet;
  }

  public List<ShipOrders> write(Sheet sheet) {
    return new OrderCodec(numbering).write(sheet);
  }

  /** From now on it follows the battle, so that previews can be made on other threads. */
  public Previewer previewer() {
    if (previewer == null) {
      previewer = new Previewer(view, numbering);
    }
    return previewer;
  }

  /** The view itself, with the files of the ships in it that the asker lacks. */
  public SeatView seatView(ViewRequest request, String house, Stream<SourceFile> files) {
    SeatView.Builder message = new ViewWriter(numbering).write(view);
    Set<String> wanted =
        message.getShipsList().stream()
            .map(KnownShip::getDesign)
            .collect(Collectors.toCollection(HashSet::new));
    request.getHaveList().forEach(wanted::remove);
    files
        .filter(file -> wanted.remove(file.getId()))
        .sorted(Comparator.comparing(SourceFile::getId))
        .forEach(message::addFiles);
    return message.setHouse(request.getHaveCount() == 0 ? house : "").build();
  }

  /** The whole state, as the diff that a replay starts from. */
  public Diff whole() {
    return Diff.of(StateDiff.newBuilder().setChanges(snapshot().getState()));
  }

  /** A diff that it gave, with what it needs to carry on from there. */
  public AudienceRecord record(Diff diff) {
    AudienceRecord.Builder record =
        AudienceRecord.newBuilder().setAudience(view.audience().index()).setDiff(diff.bytes());
    // The delayed view takes its ids from this one, a record at a time.
    numbering.save(record, view.audience().equals(Audience.ALL_SEEING));
    return record.build();
  }

  /** Each of its stored records in turn, on a feed that has seen no ship yet. */
  public void recall(AudienceRecord record) {
    // The first is the set-up, which has no events.
    if (numbering.hasRecalled()) {
      remember(new Diff(record.getDiff()));
    }
    numbering.recall(record);
  }

  /** Carries on from the records that it has recalled. */
  public void resume(View latest) {
    numbering.restore(latest);
    view = latest;
    var unused = units.to(latest, BattleState.newBuilder());
  }

  private StateDiff.Builder moveTo(View next, BattleState nextTable) {
    BattleState.Builder changes = changesTo(nextTable);
    if (next.now().round() != view.now().round()) {
      changes.setRound(next.now().round());
    }
    if (next.now().phase() != view.now().phase()) {
      changes.setPhase(next.now().phase());
    }
    if (!next.fleets().equals(view.fleets())) {
      changes.setFleets(StateWriter.fleets(next.fleets()));
    }
    if (!next.located().equals(view.located())) {
      changes.setLocated(LocationCodec.write(next.located()));
    }
    Result result = next.result();
    if (result != null) {
      changes.setResult(StateWriter.result(result));
    }
    view = next;
    return units.to(next, changes).setNumber(++number).setChanges(changes);
  }

  private Diff told(StateDiff.Builder diff, EventRows events) {
    numbering.keepOnly(view);
    if (previewer != null) {
      previewer.moveTo(view, numbering);
    }
    if (events.getSerializedSize() == 0) {
      return Diff.of(diff);
    }
    Diff told = Diff.of(diff.setEventRows(events));
    remember(told);
    return told;
  }

  // Nobody joins the view of everything.
  private void remember(Diff diff) {
    if (!view.audience().equals(Audience.ALL_SEEING)) {
      log.add(diff);
    }
  }

  // It walks the message, so a new field needs no code here. A field, once set, stays set.
  private BattleState.Builder changesTo(BattleState nextTable) {
    BattleState.Builder changes = BattleState.newBuilder();
    if (!nextTable.equals(table)) {
      nextTable
          .getAllFields()
          .forEach(
              (field, value) -> {
                if (!table.hasField(field) || !table.getField(field).equals(value)) {
                  changes.setField(field, value);
                }
              });
    }
    table = nextTable;
    return changes;
  }
}
