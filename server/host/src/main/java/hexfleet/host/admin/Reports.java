package hexfleet.host.admin;

import hexfleet.host.people.Accounts;
import hexfleet.host.people.Caller;
import hexfleet.host.people.PlayerList;
import hexfleet.host.people.Presence;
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
  private final Presence presence;
  private final InstantSource clock;
  private final Throttle addresses;

  public Reports(Store store, Presence presence, InstantSource clock) {
    this.presence = presence;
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
            .setReporterId(caller.signedIn().id())
            .setReason(Texts.line(request.getReason()));
    addresses.take(caller.address());
    return store
        .change(
            db -> {
              report.setReporter(Accounts.get(db, caller.id()).player().getName());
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
              return PlayerList.BLOCKED.add(db, caller.id(), request.getPlayer());
            })
        .thenCompose(blocked -> presence.refresh(caller.id()))
        .thenApply(told -> Answers.done());
  }

  static List<OpenReport> open(Handle db) {
    return db
        .select("SELECT report FROM reports ORDER BY id DESC LIMIT ?", Moderation.LIST_LENGTH)
        .map(Rows.of(OpenReport.parser()))
        .list()
        .stream()
        .map(report -> withCurrent(db, report))
        .toList();
  }

  private static OpenReport withCurrent(Handle db, OpenReport report) {
    return Accounts.find(db, report.getPlayer().getId())
        .map(account -> report.toBuilder().setCurrent(account.player()).build())
        .orElse(report);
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
