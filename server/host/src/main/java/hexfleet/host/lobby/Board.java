package hexfleet.host.lobby;

import com.google.protobuf.ByteString;
import hexfleet.host.people.Caller;
import hexfleet.host.room.Summary;
import hexfleet.host.wire.Outlet;
import hexfleet.protocol.messages.Listing;
import hexfleet.protocol.messages.Listings;
import hexfleet.protocol.messages.LobbyCounts;
import hexfleet.protocol.messages.LobbyUpdate;
import hexfleet.protocol.messages.ServerMessage;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/**
 * The open tables and live battles, for those who follow the lobby. It is encoded once for all of
 * them, and sent less often as they grow in number. For any thread.
 */
public final class Board {
  private static final int OPEN_PAGE = 20;
  private static final int LIVE_PAGE = 8;

  /** Live battles change all the time, so they wait a tick more for each this many followers. */
  private static final int FOLLOWERS_A_TICK = 500;

  /** {@code order} is that in which the battles came. */
  private record Posting(long order, Summary summary) {}

  private final Outlet outlet;
  private final Map<String, Posting> postings = new ConcurrentHashMap<>();
  private final AtomicLong lastOrder = new AtomicLong();
  private List<Summary> open = List.of();
  private List<Summary> live = List.of();
  private LobbyUpdate sent = LobbyUpdate.getDefaultInstance();
  private byte[] whole = new byte[0];
  private int ticksSinceLive;

  public Board(Outlet outlet) {
    this.outlet = outlet;
    tick(LobbyCounts.newBuilder());
  }

  public long count(Listing.Stage stage) {
    return postings.values().stream().filter(posting -> posting.summary.stage() == stage).count();
  }

  /** Private ones too, the newest first. */
  public List<Listing> unfinished(int most) {
    return postings.values().stream()
        .sorted(Comparator.comparingLong(posting -> -posting.order))
        .limit(most)
        .map(posting -> posting.summary.listing().build())
        .toList();
  }

  /** Sends the followers whatever has changed. */
  public synchronized void tick(LobbyCounts.Builder counts) {
    List<Summary> listed =
        postings.values().stream()
            .filter(posting -> posting.summary.isListed())
            .sorted(Comparator.comparingLong(Posting::order))
            .map(Posting::summary)
            .toList();
    open = listed.stream().filter(Summary::isOpen).toList();
    live =
        listed.stream()
            .filter(summary -> summary.stage() == Listing.Stage.IN_PLAY)
            .sorted(Comparator.comparingInt(summary -> -summary.state().getSpectators()))
            .toList();
    int followers = outlet.listeners(Outlet.Topic.LOBBY);
    counts.setOnline(Math.max(counts.getOnline(), followers));
    LobbyUpdate.Builder now =
        sent.toBuilder()
            .setCounts(counts.setBattles((int) count(Listing.Stage.IN_PLAY)))
            .setOpen(openPage(0));
    if (++ticksSinceLive > followers / FOLLOWERS_A_TICK) {
      ticksSinceLive = 0;
      now.setLive(livePage(0));
    }
    LobbyUpdate next = now.build();
    if (!next.equals(sent)) {
      outlet.publish(Outlet.Topic.LOBBY, encoded(changes(next)));
      sent = next;
      whole = encoded(next);
    }
  }

  /** Gives whether it was known to be unfinished until now. */
  boolean post(Summary summary) {
    if (summary.stage() == Listing.Stage.OVER || summary.stage() == Listing.Stage.CLOSED) {
      return postings.remove(summary.battle()) != null;
    }
    postings.compute(
        summary.battle(),
        (id, old) -> new Posting(old == null ? lastOrder.incrementAndGet() : old.order, summary));
    return false;
  }

  void remove(String battle) {
    postings.remove(battle);
  }

  Optional<Listing> listing(String battle) {
    return Optional.ofNullable(postings.get(battle))
        .map(posting -> posting.summary.listing().build());
  }

  synchronized void follow(Caller caller) {
    outlet.subscribe(caller.client(), Outlet.Topic.LOBBY);
    // Two messages end to end parse as one, so the shared bytes need not be encoded again.
    ByteString number =
        ServerMessage.newBuilder().setRequest(caller.request()).build().toByteString();
    outlet.send(caller.client(), ByteString.copyFrom(whole).concat(number).toByteArray());
  }

  synchronized Listings openPage(int number) {
    return page(open, number, OPEN_PAGE, Summary::listing);
  }

  synchronized Listings livePage(int number) {
    return page(live, number, LIVE_PAGE, summary -> summary.listing().addAllBlips(summary.blips()));
  }

  private LobbyUpdate changes(LobbyUpdate next) {
    LobbyUpdate.Builder changes = next.toBuilder();
    if (next.getCounts().equals(sent.getCounts())) {
      changes.clearCounts();
    }
    if (next.getOpen().equals(sent.getOpen())) {
      changes.clearOpen();
    }
    if (next.getLive().equals(sent.getLive())) {
      changes.clearLive();
    }
    return changes.build();
  }

  private static byte[] encoded(LobbyUpdate update) {
    return ServerMessage.newBuilder().setLobby(update).build().toByteArray();
  }

  private static Listings page(
      List<Summary> all, int number, int size, Function<Summary, Listing.Builder> listing) {
    Listings.Builder page = Listings.newBuilder().setTotal(all.size()).setPageSize(size);
    all.stream()
        .skip(Integer.toUnsignedLong(number) * size)
        .limit(size)
        .map(listing)
        .forEach(page::addListings);
    return page.build();
  }
}
