package hexfleet.app;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hexfleet.host.admin.Tables;
import hexfleet.host.store.Damaged;
import hexfleet.host.store.Database;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.SeatState;
import hexfleet.rules.form.Words;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "tables",
    description = "List unfinished tables and battles, or close them while the server is down.")
final class TablesCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin DataFolder data;
  @Mixin DatabaseOption databaseOption;
  @Mixin Output output;

  @Parameters(
      paramLabel = "ID",
      description = "Only these. Put -- before an id that starts with -.")
  List<String> ids = new ArrayList<>();

  @Option(
      names = "--owner",
      paramLabel = "NAME",
      description = "Only those that this player opened. An account's id also serves.")
  @Nullable String owner;

  @Option(names = "--close", description = "Close them, with no winner and no rating.")
  boolean close;

  @Override
  public Integer call() throws BadInput {
    if (owner != null && !ids.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "Give ids or --owner, and not both.");
    }
    if (close && owner == null && ids.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "--close needs ids, or --owner.");
    }
    Database database = databaseOption.orIn(data);
    try {
      return close ? database.changeAlone(this::close) : list(database.change(this::chosen));
    } catch (Rejected e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    } catch (IOException | Damaged e) {
      throw DatabaseOption.cannotUse(database, e.getMessage());
    }
  }

  private List<Tables.Unfinished> chosen(Handle db) throws Rejected {
    if (owner != null) {
      return Tables.ownedBy(db, owner);
    }
    return ids.isEmpty() ? Tables.list(db) : Tables.withIds(db, ids);
  }

  private int list(List<Tables.Unfinished> tables) {
    ArrayNode json = Output.array();
    List<List<Object>> rows = new ArrayList<>();
    rows.add(List.of("ID", "STAGE", "SCENARIO", "OWNER", "PLAYERS", "CHANGED", "BYTES"));
    for (Tables.Unfinished table : tables) {
      List<String> players =
          table.listing().getSeats().getSeatsList().stream()
              .map(SeatState::getName)
              .filter(name -> !name.isEmpty())
              .toList();
      String changed =
          Instant.ofEpochMilli(table.changed()).truncatedTo(ChronoUnit.SECONDS).toString();
      ObjectNode entry =
          json.addObject()
              .put("id", table.id())
              .put("stage", table.stage())
              .put("scenario", table.listing().getName())
              .put("owner", table.ownerName())
              .put("ownerId", table.owner())
              .put("changed", changed)
              .put("bytes", table.storedBytes());
      players.forEach(entry.putArray("players")::add);
      rows.add(
          List.of(
              table.id(),
              table.stage(),
              Words.printable(table.listing().getName()),
              Words.printable(table.ownerName().isEmpty() ? table.owner() : table.ownerName()),
              Words.printable(String.join(", ", players)),
              changed,
              table.storedBytes()));
    }
    return output.print(json, Output.table(rows));
  }

  private int close(Handle db) throws Rejected {
    ArrayNode json = Output.array();
    for (Tables.Unfinished table : chosen(db)) {
      Tables.Closed closed = Tables.close(db, table, System.currentTimeMillis());
      json.addObject()
          .put("id", closed.id())
          .put("replay", closed.hasReplay())
          .put("damage", closed.damage());
      // Said at once, since a later one may fail.
      output
          .commentary()
          .println(
              "Closed "
                  + closed.id()
                  + (closed.damage().isEmpty()
                      ? "."
                      : " before its damage: " + closed.damage() + "."));
    }
    return output.print(
        json, json.isEmpty() ? List.of("That player has no unfinished table.") : List.of());
  }
}
