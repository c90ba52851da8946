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
import hexfleet.protocol.messages.cluster.BoardShare;
import hexfleet.protocol.messages.cluster.Posted;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The open tables and live battles, for those who follow the lobby. It is encoded once for all of
 * them, and sent less often as they grow in number. For any thread.
 */
public final class Board {
  private static final int OPEN_PAGE = 20;
  private static final int LIVE_PAGE = 8;

  /** Live battles change all the time, so they wait a tick more for each this many followers. */
  private static final int FOLLOWERS_A_TICK = 500;

  /** How much of each list is shown elsewhere. */
  private static final int SHARED_ROWS = 100;

  private static final Comparator<Row> OLDEST = Comparator.comparingLong(Row::order);
  private static final Comparator<Row> MOST_WATCHED =
      Comparator.<Row>comparingInt(row -> -row.spectators).thenComparing(OLDEST);

  /** {@code order} is that in which the battles came. */
  private record Posting(long order, Summary summary) {}

  /** A line of a list. Its listing is made only if its page is asked for. */
  private record Row(long order, int spectators, Supplier<Listing.Builder> listing) {
    static Row of(Posted posted) {
      Listing listing = posted.getListing();
      return new Row(posted.getOrder(), listing.getSpectators(), listing::toBuilder);
    }

    Posted posted() {
      return Posted.newBuilder().setOrder(order).setListing(listing.get()).build();
    }
  }

  private final Outlet outlet;
  private final InstantSource clock;
  private final Map<String, Posting> postings = new ConcurrentHashMap<>();
  private final Map<String, Posted> asleep = new ConcurrentHashMap<>();
  private final AtomicLong lastOrder = new AtomicLong();
  private volatile List<BoardShare> elsewhere = List.of();
  private List<Row> open = List.of();
  private List<Row> live = List.of();
  private LobbyUpdate sent = LobbyUpdate.getDefaultInstance();
  private byte[] whole = new byte[0];
  private int ticksSinceLive;

  public Board(Outlet outlet, InstantSource clock) {
    this.clock = clock;
    this.outlet = outlet;
    tick(LobbyCounts.newBuilder());
  }

  public long count(Listing.Stage stage) {
    return postings.values().stream().filter(posting -> posting.summary.stage() == stage).count();
  }

  /** Private ones too, the newest first. */
  public List<Listing> unfinished(int most) {
    return withOthers(
            Stream.concat(allRows(), asleepRows(listing -> true)),
            BoardShare::getNewestList,
            OLDEST.reversed())
        .stream()
        .limit(most)
        .map(row -> row.listing.get().build())
        .toList();
  }

  /** What other boards are to show of this one's own battles. */
  public BoardShare share() {
    return BoardShare.newBuilder()
        .addAllOpen(head(openRows(), OLDEST))
        .addAllLive(head(liveRows(), MOST_WATCHED))
        .addAllNewest(head(allRows(), OLDEST.reversed()))
        .setPlaying((int) count(Listing.Stage.IN_PLAY))
        .build();
  }

  /** In place of those that it showed before. */
  public void show(List<BoardShare> others) {
    elsewhere = others;
  }

  /** Sends the followers whatever has changed. */
  public synchronized void tick(LobbyCounts.Builder counts) {
    open = withOthers(openRows(), BoardShare::getOpenList, OLDEST);
    List<Row> paused =
        asleepRows(
                listing ->
                    listing.getStage() == Listing.Stage.IN_PLAY
                        && listing.getSettings().getListed())
            .sorted(OLDEST.reversed())
            .toList();
    live =
        Stream.concat(
                withOthers(liveRows(), BoardShare::getLiveList, MOST_WATCHED).stream(),
                paused.stream())
            .toList();
    long playing =
        count(Listing.Stage.IN_PLAY)
            + paused.size()
            + elsewhere.stream().mapToInt(BoardShare::getPlaying).sum();
    int followers = outlet.listeners(Outlet.Topic.LOBBY);
    counts.setOnline(Math.max(counts.getOnline(), followers));
    LobbyUpdate.Builder now =
        sent.toBuilder().setCounts(counts.setBattles((int) playing)).setOpen(openPage(0));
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
    asleep.remove(summary.battle());
    if (summary.stage() == Listing.Stage.OVER || summary.stage() == Listing.Stage.CLOSED) {
      return postings.remove(summary.battle()) != null;
    }
    postings.compute(
        summary.battle(), (id, old) -> new Posting(old == null ? nextOrder() : old.order, summary));
    return false;
  }

  /** Its room has left memory. If it is not over, it stays listed. */
  void putToSleep(String battle) {
    Posting last = postings.remove(battle);
    if (last != null) {
      asleep.put(
          battle,
          Posted.newBuilder().setOrder(last.order).setListing(last.summary.listing()).build());
    }
  }

  /** The battles that the ledger has and this server's memory has not, in place of the last. */
  synchronized void showAsleep(List<Posted> stored) {
    Map<String, Posted> latest = new HashMap<>();
    stored.forEach(posted -> latest.put(posted.getListing().getBattle(), posted));
    asleep.putAll(latest);
    asleep.keySet().retainAll(latest.keySet());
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
    return page(open, number, OPEN_PAGE);
  }

  synchronized Listings livePage(int number) {
    return page(live, number, LIVE_PAGE);
  }

  // By the date, so that it can be compared with another board's.
  private long nextOrder() {
    long now = clock.millis();
    return lastOrder.updateAndGet(last -> Math.max(last + 1, now));
  }

  /** One that another node has in memory is that node's to list, and may end there at any time. */
  private synchronized Stream<Row> asleepRows(Predicate<Listing> wanted) {
    elsewhere.stream()
        .flatMap(
            share -> Stream.concat(share.getLiveList().stream(), share.getNewestList().stream()))
        .forEach(posted -> asleep.remove(posted.getListing().getBattle()));
    asleep.keySet().removeIf(postings::containsKey);
    return asleep.values().stream()
        .filter(posted -> wanted.test(posted.getListing()))
        .map(posted -> new Row(posted.getOrder(), 0, () -> deserted(posted.getListing())));
  }

  // After a crash, the ledger still has who was there.
  private static Listing.Builder deserted(Listing stored) {
    Listing.Builder listing = stored.toBuilder().clearSpectators();
    listing
        .getSeatsBuilder()
        .getSeatsBuilderList()
        .forEach(seat -> seat.setConnected(seat.getBot() && seat.getPlayer().isEmpty()));
    return listing;
  }

  private Stream<Row> allRows() {
    return rows(summary -> true, Summary::listing);
  }

  private Stream<Row> openRows() {
    return rows(
        summary ->
            summary.stage() == Listing.Stage.MUSTERING && summary.isListed() && summary.isOpen(),
        Summary::listing);
  }

  private Stream<Row> liveRows() {
    return rows(
        summary -> summary.stage() == Listing.Stage.IN_PLAY && summary.isListed(),
        summary -> summary.listing().addAllBlips(summary.blips()));
  }

  private Stream<Row> rows(Predicate<Summary> wanted, Function<Summary, Listing.Builder> listing) {
    return postings.values().stream()
        .filter(posting -> wanted.test(posting.summary))
        .map(
            posting ->
                new Row(
                    posting.order,
                    posting.summary.state().getSpectators(),
                    () -> listing.apply(posting.summary)));
  }

  // A battle that has just moved here may still be in its last owner's share.
  private List<Row> withOthers(
      Stream<Row> own, Function<BoardShare, List<Posted>> list, Comparator<Row> order) {
    Stream<Row> others =
        elsewhere.stream()
            .flatMap(share -> list.apply(share).stream())
            .filter(posted -> !postings.containsKey(posted.getListing().getBattle()))
            .map(Row::of);
    return Stream.concat(own, others).sorted(order).toList();
  }

  private static List<Posted> head(Stream<Row> rows, Comparator<Row> order) {
    return rows.sorted(order).limit(SHARED_ROWS).map(Row::posted).toList();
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

  private static Listings page(List<Row> all, int number, int size) {
    Listings.Builder page = Listings.newBuilder().setTotal(all.size()).setPageSize(size);
    all.stream()
        .skip(Integer.toUnsignedLong(number) * size)
        .limit(size)
        .map(row -> row.listing.get())
        .forEach(page::addListings);
    return page.build();
  }
}
