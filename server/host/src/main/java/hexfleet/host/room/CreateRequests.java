package hexfleet.host.room;

import hexfleet.host.wire.Sha256;
import hexfleet.protocol.messages.CreateBattle;
import hexfleet.protocol.messages.Player;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;

/** Finds the table that a repeated request has already opened. On the store's query thread. */
public final class CreateRequests {
  private final Map<String, CompletableFuture<String>> notYetStored = new ConcurrentHashMap<>();

  /** Empty for a request with no key, which always opens a new table. */
  public static String originOf(Player owner, CreateBattle request) {
    return request.getKey().isEmpty()
        ? ""
        : owner.getId()
            + " "
            + HexFormat.of().formatHex(Sha256.of(request.toByteString()).toByteArray());
  }

  public Optional<CompletableFuture<String>> find(Handle db, String origin) {
    if (origin.isEmpty()) {
      return Optional.empty();
    }
    return Optional.ofNullable(notYetStored.get(origin))
        .or(() -> Ledger.openedFrom(db, origin).map(CompletableFuture::completedFuture));
  }

  /** {@code table} completes once it is in the ledger. */
  public CompletableFuture<String> add(String origin, CompletableFuture<String> table) {
    notYetStored.put(origin, table);
    return table.whenComplete((id, failure) -> notYetStored.remove(origin));
  }
}
