package hexfleet.host.wire;

import hexfleet.protocol.messages.AudienceRecord;
import hexfleet.protocol.messages.BattleEvent;
import hexfleet.protocol.messages.BattleState;
import hexfleet.protocol.messages.KnownShip;
import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.protocol.messages.SeatView;
import hexfleet.protocol.messages.ShipOrders;
import hexfleet.protocol.messages.Snapshot;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.protocol.messages.StateDiff;
import hexfleet.protocol.messages.ViewRequest;
import hexfleet.rules.preview.Outlook;
import hexfleet.rules.resolve.Refused;
import hexfleet.rules.resolve.Sheets;
import hexfleet.rules.state.Event;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that one audience is ever sent of a battle: snapshots, numbered diffs, previews and refusals.
 * It is given only that audience's views, so it has no secret to leak.
 */
public final class Feed {
  /** About two rounds of a usual battle. */
  private static final int LOG_LENGTH = 300;

  private final Numbering numbering = new Numbering();
  private final StateWriter writer;
  private final Deque<BattleEvent> log = new ArrayDeque<>();
  private View view;
  private BattleState state;
  private int number;

  /**
   * @param table the fields of the state that are not the rules' business: seats, spectators and
   *     dice
   */
  public Feed(View view, BattleState table) {
    this.view = view;
    this.writer = new StateWriter(numbering, view.setup());
    this.state = writer.state(view).mergeFrom(table).build();
  }

  public View view() {
    return view;
  }

  public BattleState state() {
    return state;
  }

  public Snapshot snapshot() {
    return Snapshot.newBuilder().setNumber(number).setState(state).addAllLog(log).build();
  }

  /** A phase has resolved. */
  public StateDiff advance(View next, List<Event> events, BattleState table) {
    view = next;
    StateDiff.Builder diff = moveTo(writer.state(next).mergeFrom(table).build());
    for (Event event : events) {
      BattleEvent message = new EventWriter(numbering).write(event);
      diff.addEvents(message);
      remember(message);
    }
    numbering.keepOnly(next);
    return diff.build();
  }

  /**
   * The same for a phase that is long past, with the ids and events of an audience that saw all.
   */
  public StateDiff follow(View next, AudienceRecord record, BattleState table) {
    view = next;
    numbering.restore(record);
    List<BattleEvent> events = record.getDiff().getEventsList();
    StateDiff diff =
        moveTo(writer.state(next).mergeFrom(table).build()).addAllEvents(events).build();
    events.forEach(this::remember);
    numbering.keepOnly(next);
    return diff;
  }

  /** Only the table may have changed. Empty if it has not. */
  public Optional<StateDiff> retable(BattleState table) {
    BattleState next =
        state.toBuilder()
            .clearSeats()
            .clearDice()
            .clearTable()
            .clearClock()
            .mergeFrom(table)
            .build();
    return next.equals(state) ? Optional.empty() : Optional.of(moveTo(next).build());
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

  public Preview preview(int seat, PreviewRequest request) {
    PreviewWriter previews = new PreviewWriter(numbering);
    try {
      return previews
          .write(
              new Outlook(view, seat, new OrderCodec(numbering).read(request.getShipsList())),
              request)
          .build();
    } catch (Rejected unreadable) {
      return previews
          .write(new Outlook(view, seat, Sheet.EMPTY), request)
          .setRefusal(unreadable.refusal())
          .build();
    }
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

  /** A diff that it gave, with what it needs to carry on from there. */
  public AudienceRecord record(StateDiff diff) {
    AudienceRecord.Builder record =
        AudienceRecord.newBuilder().setAudience(view.audience().index()).setDiff(diff);
    numbering.save(record);
    return record.build();
  }

  /** Carries on from all its records, on a feed that has seen no ship yet. */
  public void resume(View latest, List<AudienceRecord> records) {
    numbering.restore(records.get(records.size() - 1));
    records.forEach(record -> record.getDiff().getEventsList().forEach(this::remember));
    view = latest;
    state = writer.state(latest).build();
  }

  private void remember(BattleEvent event) {
    log.addLast(event);
    if (log.size() > LOG_LENGTH) {
      log.removeFirst();
    }
  }

  private StateDiff.Builder moveTo(BattleState next) {
    StateDiff.Builder diff = Diffs.between(state, next).setNumber(++number);
    state = next;
    return diff;
  }
}
