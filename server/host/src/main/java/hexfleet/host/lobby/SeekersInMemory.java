package hexfleet.host.lobby;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The seekers of a server that is alone. */
public final class SeekersInMemory implements Seekers {
  private final Map<String, Seeker> byAccount = new LinkedHashMap<>();
  private final Map<Long, String> accounts = new HashMap<>();

  @Override
  public synchronized CompletableFuture<Optional<Long>> add(Seeker seeker) {
    String account = seeker.player().getId();
    Seeker earlier = byAccount.get(account);
    if (earlier != null) {
      forget(earlier.client());
    }
    byAccount.put(account, seeker);
    accounts.put(seeker.client(), account);
    return CompletableFuture.completedFuture(Optional.ofNullable(earlier).map(Seeker::client));
  }

  @Override
  public synchronized CompletableFuture<?> remove(long client) {
    forget(client);
    return CompletableFuture.completedFuture(0);
  }

  @Override
  public synchronized List<Seeker> waiting() {
    return List.copyOf(byAccount.values());
  }

  @Override
  public synchronized boolean take(Seeker first, Seeker second) {
    if (!waits(first) || !waits(second)) {
      return false;
    }
    forget(first.client());
    forget(second.client());
    return true;
  }

  private boolean waits(Seeker seeker) {
    return seeker.equals(byAccount.get(seeker.player().getId()));
  }

  private void forget(long client) {
    byAccount.remove(accounts.remove(client));
  }
}
