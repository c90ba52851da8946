package hexfleet.host.shipyard;

import com.google.protobuf.ByteString;
import hexfleet.host.content.Library;
import hexfleet.host.people.Caller;
import hexfleet.host.people.Throttle;
import hexfleet.host.store.Store;
import hexfleet.host.store.Worker;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Quay;
import hexfleet.host.wire.Rejected;
import hexfleet.host.wire.SetupWriter;
import hexfleet.protocol.messages.CheckScenario;
import hexfleet.protocol.messages.CheckShip;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.FileKind;
import hexfleet.protocol.messages.FleetChoice;
import hexfleet.protocol.messages.SaveFile;
import hexfleet.protocol.messages.SavedFile;
import hexfleet.protocol.messages.ScenarioOffer;
import hexfleet.protocol.messages.ServerMessage;
import hexfleet.protocol.messages.ShipyardRequest;
import hexfleet.protocol.messages.SourceFile;
import hexfleet.protocol.messages.Yard;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Answers requests about designs and fleets. For any thread. */
public final class ShipyardDesk implements AutoCloseable {
  private static final int MAX_BYTES = 32 * 1024;
  private static final int MAX_WAITING = 200;

  private final Library library;
  private final Store store;
  private final InstantSource clock;
  private final Surveys surveys;
  private final Throttle requests;
  private final Throttle changes;
  private final Throttle newFiles;

  /** Files are read on one thread, so that however many come, battles keep the other cores. */
  private final Worker thread =
      new Worker(
          "shipyard",
          MAX_WAITING,
          new Rejected("busy", "The shipyard is busy. Try again shortly."));

  /** Made on that thread when it is first wanted, to keep it out of the server's start. */
  private @Nullable Yard yard;

  public ShipyardDesk(Library library, Store store, InstantSource clock) {
    this.library = library;
    this.store = store;
    this.clock = clock;
    surveys = new Surveys(library);
    newFiles =
        new Throttle(
            300,
            Duration.ofDays(1),
            clock,
            new Rejected(
                "too-many-files",
                "One address may save 300 new files a day. Export this one, or try later."));
    Rejected tooFast = new Rejected("too-fast", "You are doing that too fast. Wait a moment.");
    requests = new Throttle(200, Duration.ofSeconds(20), clock, tooFast);
    changes = new Throttle(30, Duration.ofSeconds(30), clock, tooFast);
  }

  public CompletableFuture<ServerMessage.Builder> answer(Caller caller, ShipyardRequest request)
      throws Rejected {
    requests.take(caller.address());
    ServerMessage.Builder answer = ServerMessage.newBuilder();
    return switch (request.getKindCase()) {
      case YARD -> thread.run(() -> answer.setYard(yard()));
      case CHECK_SHIP -> {
        CheckShip check = request.getCheckShip();
        refuseIfLarge(check.getContent());
        if (!check.getTarget().isEmpty() && !library.ships().containsKey(check.getTarget())) {
          throw Rejected.unknownValue("ship");
        }
        yield thread.run(() -> answer.setShipReport(surveys.ship(check)));
      }
      case CHECK_FLEET -> {
        refuseIfLarge(request.getCheckFleet());
        yield thread.run(() -> answer.setFleetReport(surveys.fleet(request.getCheckFleet())));
      }
      case CHECK_SCENARIO ->
          thread.run(() -> answer.setScenarioOffer(offer(request.getCheckScenario())));
      case OPEN ->
          store.query(db -> answer.setSavedFile(Drawer.open(db, request.getOpen(), caller.id())));
      case OPEN_STOCK -> {
        SourceFile file = library.shipFile(request.getOpenStock()).orElseThrow(Drawer::noSuchFile);
        refuseIfLarge(file.getContent());
        yield CompletableFuture.completedFuture(
            answer.setSavedFile(SavedFile.newBuilder().setContent(file.getContent())));
      }
      case LIST -> {
        String account = caller.signedIn().id();
        yield store.query(db -> answer.setSavedFiles(Drawer.list(db, account)));
      }
      case SAVE -> {
        String account = changer(caller);
        if (request.getSave().getId().isEmpty()) {
          newFiles.take(caller.address());
        }
        yield save(account, request.getSave()).thenApply(answer::setSavedFile);
      }
      case DELETE -> {
        String account = changer(caller);
        yield store.change(
            db -> {
              Drawer.delete(db, account, request.getDelete());
              return Answers.done();
            });
      }
      default -> throw Rejected.unknownValue("request");
    };
  }

  /** What a new table is set up from: the host's library, or the files that its owner has sent. */
  public CompletableFuture<Library> libraryFor(CreateBattle table) {
    return table.hasScenarioFile()
        ? thread.run(() -> Uploads.read(table, library))
        : CompletableFuture.completedFuture(library);
  }

  /**
   * Completes once a fleet's own designs are read, so that its room's thread need not read them.
   */
  public CompletableFuture<?> readAhead(FleetChoice fleet) {
    return thread.run(() -> Quay.readAhead(fleet, library.house()));
  }

  @Override
  public void close() {
    thread.stop();
  }

  private CompletableFuture<SavedFile> save(String account, SaveFile file) throws Rejected {
    refuseIfLarge(file.getContent());
    if (file.getKind() == FileKind.UNRECOGNIZED) {
      throw Rejected.unknownValue("kind of file");
    }
    return thread
        .run(() -> surveys.label(file.getKind(), file.getContent()))
        .thenApply(label -> label.toBuilder().setChanged(clock.millis()).build())
        .thenCompose(label -> store.change(db -> Drawer.save(db, account, file, label)));
  }

  private ScenarioOffer offer(CheckScenario files) throws Rejected {
    CreateBattle table =
        CreateBattle.newBuilder()
            .setScenarioFile(files.getScenarioFile())
            .addAllShipFiles(files.getShipFilesList())
            .build();
    return SetupWriter.offer(Uploads.read(table, library).scenarios().values().iterator().next());
  }

  private String changer(Caller caller) throws Rejected {
    String account = caller.signedIn().id();
    changes.take(account);
    return account;
  }

  private Yard yard() {
    if (yard == null) {
      yard = Offers.of(library, surveys).setMostBytes(MAX_BYTES).build();
    }
    return yard;
  }

  private static void refuseIfLarge(ByteString content) throws Rejected {
    if (content.size() > MAX_BYTES) {
      throw new Rejected(
          "file-too-large", "The shipyard takes files of up to " + MAX_BYTES / 1024 + " kB.");
    }
  }
}
