package hexfleet.host.shipyard;

import com.google.protobuf.ByteString;
import hexfleet.host.budget.Lane;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.content.Library;
import hexfleet.host.people.Caller;
import hexfleet.host.people.Throttle;
import hexfleet.host.store.Store;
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
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Answers requests about designs and fleets. For any thread. */
public final class ShipyardDesk {
  private static final int MAX_BYTES = 32 * 1024;
  private static final int NEW_FILES_A_DAY = 1_000;

  private final Library library;
  private final Store store;
  private final InstantSource clock;
  private final Surveys surveys;
  private final Throttle requests;
  private final Throttle changes;
  private final Throttle newFiles;

  private final Scheduler scheduler;

  /** Made when it is first wanted, to keep it out of the server's start. */
  private @Nullable Yard yard;

  public ShipyardDesk(Library library, Store store, Scheduler scheduler, InstantSource clock) {
    this.scheduler = scheduler;
    this.library = library;
    this.store = store;
    this.clock = clock;
    surveys = new Surveys(library);
    newFiles =
        new Throttle(
            NEW_FILES_A_DAY,
            Duration.ofDays(1),
            clock,
            new Rejected(
                "too-many-files",
                "One address may save "
                    + NEW_FILES_A_DAY
                    + " new files a day. Export this one, or try later."));
    Rejected tooFast = new Rejected("too-fast", "You are doing that too fast. Wait a moment.");
    requests = new Throttle(200, Duration.ofSeconds(20), clock, tooFast);
    changes = new Throttle(30, Duration.ofSeconds(30), clock, tooFast);
  }

  public CompletableFuture<ServerMessage.Builder> answer(Caller caller, ShipyardRequest request)
      throws Rejected {
    requests.take(caller.account() == null ? caller.address() : caller.id());
    ServerMessage.Builder answer = ServerMessage.newBuilder();
    return switch (request.getKindCase()) {
      case YARD -> work(caller, () -> answer.setYard(yard()));
      case CHECK_SHIP -> {
        CheckShip check = request.getCheckShip();
        refuseIfLarge(check.getContent());
        if (!check.getTarget().isEmpty() && !library.ships().containsKey(check.getTarget())) {
          throw Rejected.unknownValue("ship");
        }
        yield work(caller, () -> answer.setShipReport(surveys.ship(check)));
      }
      case CHECK_FLEET -> {
        refuseIfLarge(request.getCheckFleet());
        yield work(caller, () -> answer.setFleetReport(surveys.fleet(request.getCheckFleet())));
      }
      case CHECK_SCENARIO ->
          work(caller, () -> answer.setScenarioOffer(offer(request.getCheckScenario())));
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
        yield save(caller, account, request.getSave()).thenApply(answer::setSavedFile);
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
  public CompletableFuture<Library> libraryFor(Caller caller, CreateBattle table) {
    return table.hasScenarioFile()
        ? work(caller, () -> Uploads.read(table, library))
        : CompletableFuture.completedFuture(library);
  }

  /**
   * Completes once a fleet's own designs are read, so that its room's thread need not read them.
   */
  public CompletableFuture<?> readAhead(Caller caller, FleetChoice fleet) {
    return work(caller, () -> Quay.readAhead(fleet, library.house()));
  }

  private <T> CompletableFuture<T> work(Caller caller, Callable<T> task) {
    return scheduler.call(caller.payer(), Lane.PREVIEW, task);
  }

  private CompletableFuture<SavedFile> save(Caller caller, String account, SaveFile file)
      throws Rejected {
    refuseIfLarge(file.getContent());
    if (file.getKind() == FileKind.UNRECOGNIZED) {
      throw Rejected.unknownValue("kind of file");
    }
    return work(caller, () -> surveys.label(file.getKind(), file.getContent()))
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

  private synchronized Yard yard() {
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
