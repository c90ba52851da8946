package hexfleet.host.cluster;

import hexfleet.host.wire.Rejected;
import hexfleet.protocol.messages.cluster.Answer;
import hexfleet.protocol.messages.cluster.Letter;
import hexfleet.protocol.messages.cluster.Question;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** What this node has asked of others, and must ask again after a loss. For any thread. */
final class Questions {
  /** For the answers of all the others, of which one may be dead. */
  private static final long PATIENCE_MILLIS = 2_000;

  private record Asked(int node, Question question, CompletableFuture<Answer> answer) {}

  private final Links links;
  private final AtomicLong lastId = new AtomicLong();
  private final Map<Long, Asked> open = new ConcurrentSkipListMap<>();

  Questions(Links links) {
    this.links = links;
  }

  /** It fails with the other's refusal, or as busy if the other goes first. */
  CompletableFuture<Answer> ask(int node, Question.Builder question) {
    long id = lastId.incrementAndGet();
    Asked asked = new Asked(node, question.setId(id).build(), new CompletableFuture<>());
    open.put(id, asked);
    send(asked);
    return asked.answer;
  }

  /** Gives the answers that come soon. The rest are still asked for. */
  CompletableFuture<List<Answer>> askAll(Question.Builder question) {
    List<CompletableFuture<Answer>> answers =
        links.others().stream()
            .map(
                node ->
                    ask(node, question)
                        .exceptionally(failure -> Answer.getDefaultInstance())
                        .completeOnTimeout(
                            Answer.getDefaultInstance(), PATIENCE_MILLIS, TimeUnit.MILLISECONDS))
            .toList();
    return CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new))
        .thenApply(all -> answers.stream().map(CompletableFuture::join).toList());
  }

  void answered(Answer answer) {
    Asked asked = open.remove(answer.getId());
    if (asked != null && answer.hasRefusal()) {
      asked.answer.completeExceptionally(new Rejected(answer.getRefusal()));
    } else if (asked != null) {
      asked.answer.complete(answer);
    }
  }

  /** If that node is gone, they fail. */
  void askAgain(int node) {
    open.values().stream().filter(asked -> asked.node == node).forEach(this::send);
  }

  private void send(Asked asked) {
    if (!links.send(asked.node, Letter.newBuilder().setQuestion(asked.question))) {
      open.remove(asked.question.getId());
      asked.answer.completeExceptionally(Rejected.busy());
    }
  }
}
