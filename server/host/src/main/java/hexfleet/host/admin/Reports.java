package hexfleet.host.admin;

import hexfleet.host.people.Accounts;
import hexfleet.host.people.Caller;
import hexfleet.host.people.Texts;
import hexfleet.host.people.Throttle;
import hexfleet.host.store.Rows;
import hexfleet.host.store.Secrets;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Answers;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.OpenReport;
import hexfleet.protocol.messages.ReportPlayer;
import hexfleet.protocol.messages.ServerMessage;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;

/** What players tell the host of each other. For any thread. */
public final class Reports {
  private final Store store;
  private final InstantSource clock;
  private final Throttle addresses;

  public Reports(Store store, InstantSource clock) {
    this.store = store;
    this.clock = clock;
    this.addresses =
        new Throttle(
            20,
            Duration.ofHours(1),
            clock,
            new Rejected(
                "too-fast", "That is a lot of reports. The host will see those you have made."));
  }

  public CompletableFuture<ServerMessage.Builder> file(Caller caller, ReportPlayer request)
      throws Rejected {
    long now = clock.millis();
    OpenReport.Builder report =
        OpenReport.newBuilder()
            .setId(Secrets.idAt(now))
            .setTime(now)
            .setReporter(caller.signedIn().player().getName())
            .setReason(Texts.line(request.getReason()));
    addresses.take(caller.address());
    return store.change(
        db -> {
          report.setPlayer(Accounts.get(db, request.getPlayer()).player());
          db.select(
                  "SELECT line FROM chat WHERE id = ? AND author = ?",
                  request.getLine(),
                  request.getPlayer())
              .map(Rows.of(ChatLine.parser()))
              .forEach(report::setLine);
          db.execute(
              "INSERT INTO reports (id, report) VALUES (?, ?)",
              report.getId(),
              report.build().toByteArray());
          return Answers.done();
        });
  }

  static List<OpenReport> open(Handle db) {
    return db.select("SELECT report FROM reports ORDER BY id DESC LIMIT ?", Moderation.LIST_LENGTH)
        .map(Rows.of(OpenReport.parser()))
        .list();
  }

  static OpenReport dismiss(Handle db, String id) throws Rejected {
    OpenReport report =
        db.select("SELECT report FROM reports WHERE id = ?", id)
            .map(Rows.of(OpenReport.parser()))
            .findOne()
            .orElseThrow(
                () -> new Rejected("no-such-report", "That report has already been dealt with."));
    db.execute("DELETE FROM reports WHERE id = ?", id);
    return report;
  }
}
