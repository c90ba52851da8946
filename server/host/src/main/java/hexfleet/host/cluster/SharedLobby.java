package hexfleet.host.cluster;

import hexfleet.host.net.Sharing;
import hexfleet.host.people.Presence;
import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.cluster.Answer;
import hexfleet.protocol.messages.cluster.Digest;
import hexfleet.protocol.messages.cluster.Letter;
import hexfleet.protocol.messages.cluster.Notice;
import hexfleet.protocol.messages.cluster.Question;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/** Keeps this node's board, presence and chat in step with the others'. For any thread. */
final class SharedLobby {
  private final Sharing.Home home;
  private final Links links;
  private final Owners owners;
  private final Map<Integer, Digest> digests = new ConcurrentHashMap<>();
  private final AtomicBoolean inDoubt = new AtomicBoolean();
  private CompletableFuture<?> catchingUp = CompletableFuture.completedFuture(0);

  SharedLobby(Sharing.Home home, Links links, Owners owners) {
    this.home = home;
    this.links = links;
    this.owners = owners;
  }

  /** Tells the others how this node stands, and shows how they do. For one thread. */
  void exchange() {
    Set<Integer> others = links.others();
    digests.keySet().retainAll(others);
    int[] here = home.presence().accounts().stream().mapToInt(String::hashCode).sorted().toArray();
    Digest.Builder own = Digest.newBuilder().setBoard(home.board().share());
    IntStream.of(here).forEach(own::addOnline);
    Letter.Builder letter = Letter.newBuilder().setDigest(own);
    others.forEach(node -> links.send(node, letter));

    home.board().show(digests.values().stream().map(Digest::getBoard).toList());
    int[] there =
        digests.values().stream()
            .flatMapToInt(
                digest -> IntStream.range(0, digest.getOnlineCount()).map(digest::getOnline))
            .sorted()
            .distinct()
            .toArray();
    home.presence()
        .show(
            new Presence.Elsewhere(
                (int)
                    IntStream.of(there).filter(hash -> Arrays.binarySearch(here, hash) < 0).count(),
                id -> Arrays.binarySearch(there, id.hashCode()) >= 0));
    if (catchingUp.isDone() && inDoubt.getAndSet(false)) {
      catchingUp = catchUp();
    }
  }

  void take(int node, Digest digest) {
    digests.put(node, digest);
  }

  /** A notice may have been missed, by a node that cannot send it again. */
  void doubt() {
    inDoubt.set(true);
  }

  void answer(int node, Question question) {
    Answer.Builder answer = Answer.newBuilder().setId(question.getId());
    CompletableFuture<?> done =
        switch (question.getKindCase()) {
          case NOTICE -> hear(question.getNotice());
          case LISTINGS ->
              home.lobby()
                  .listings(question.getListings().getIdsList())
                  .thenAccept(answer::addAllListings);
          case CLOSE_TABLE ->
              owners
                  .locate(question.getCloseTable())
                  .thenCompose(
                      place ->
                          place.room() == null
                              ? CompletableFuture.failedFuture(Rejected.busy())
                              : place.room().closeByHost());
          case KIND_NOT_SET -> CompletableFuture.failedFuture(Rejected.unknownValue("request"));
        };
    var unused =
        done.whenComplete(
            (value, failure) -> {
              if (failure != null) {
                Rejected why =
                    Rejected.causeOf(failure) instanceof Rejected rejected
                        ? rejected
                        : Rejected.busy();
                answer.setRefusal(why.answer(0).getRefusal());
              }
              links.send(node, Letter.newBuilder().setAnswer(answer));
            });
  }

  private CompletableFuture<?> hear(Notice notice) {
    if (notice.hasDeleted()) {
      home.chat().forget(notice.getDeleted());
      home.lobby().forget(notice.getDeleted());
    }
    home.chat().hear(notice);
    return doubtingIfItFails(home.presence().hear(notice));
  }

  // The database has every ban, mute and sign-out. One account at a time, so that sign-ins go on.
  private CompletableFuture<?> catchUp() {
    return doubtingIfItFails(
        home.chat()
            .catchUp()
            .thenCompose(read -> Run.inTurn(home.presence().accounts(), home.presence()::check)));
  }

  private CompletableFuture<?> doubtingIfItFails(CompletableFuture<?> review) {
    return review.whenComplete(
        (done, failure) -> {
          if (failure != null) {
            doubt();
          }
        });
  }
}
