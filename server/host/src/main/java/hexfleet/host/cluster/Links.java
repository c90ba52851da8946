package hexfleet.host.cluster;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import hexfleet.protocol.messages.cluster.Envelope;
import hexfleet.protocol.messages.cluster.Letter;
import io.nats.client.Connection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Letters between this node and each other one, in order. NATS may lose any, so they are numbered,
 * and heartbeats show a loss even when nothing else follows it. For any thread.
 */
final class Links {
  private static final Logger LOG = LoggerFactory.getLogger(Links.class);
  private static final int ENVELOPE_BYTES = 64;
  private static final long ECHO_MILLIS = 1_000;

  /** It is told one thing at a time, and must not block. */
  interface Listener {
    void received(int node, Letter letter);

    /** Letters from that node were lost. Those that follow the loss come after this. */
    void missed(int node);

    /** Its lease has ended, and nothing more is sent to it or taken from it. */
    void gone(int node);

    /** Another node says so of this one. */
    void expelled();
  }

  private static final class Link {
    final String subject;

    /** Guarded by the link. */
    long sent;

    /** These two are guarded by the lock of all the links. */
    long heard;

    @Nullable ByteString unfinished;

    Link(String subject) {
      this.subject = subject;
    }
  }

  private final Connection nats;
  private final Lease lease;
  private final Map<Integer, Link> links = new ConcurrentHashMap<>();
  private final Set<Integer> ended = ConcurrentHashMap.newKeySet();
  private final CompletableFuture<Boolean> firstEcho = new CompletableFuture<>();
  private volatile long lastEcho;

  Links(Connection nats, Lease lease) {
    this.nats = nats;
    this.lease = lease;
  }

  String aliasOf(String address) {
    return lease.aliasOf(address);
  }

  /** Gives whether a message to itself came back, which shows that NATS lets it do both. */
  boolean listen(Listener listener) {
    nats.createDispatcher(message -> take(message.getData(), listener))
        .subscribe(subjectOf(lease.node()));
    beat();
    return firstEcho.completeOnTimeout(false, Lease.TERM.toMillis(), TimeUnit.MILLISECONDS).join();
  }

  /** False if that node is known to be gone. It never blocks. */
  boolean send(int node, Letter.Builder letter) {
    Link link = linkTo(node);
    if (link != null) {
      send(link, letter.build().toByteString());
    }
    return link != null;
  }

  void beat() {
    publish(subjectOf(lease.node()), Envelope.newBuilder());
    links.values().forEach(link -> send(link, ByteString.EMPTY));
  }

  /** Whether this node's own heartbeats come back through NATS. */
  boolean areUp() {
    return Run.steadyMillis() - lastEcho < ECHO_MILLIS;
  }

  Set<Integer> others() {
    return Set.copyOf(links.keySet());
  }

  /**
   * @param known the others as they stood before the members were read, since one that has been
   *     heard of since may be too new to be among them
   */
  synchronized void keepOnly(List<Integer> members, Set<Integer> known, Listener listener) {
    members.stream().filter(node -> node != lease.node()).forEach(this::linkTo);
    for (int node : known) {
      if (!members.contains(node)) {
        ended.add(node);
        links.remove(node);
        LOG.info("Node {} has left the cluster", node);
        listener.gone(node);
      }
    }
  }

  private @Nullable Link linkTo(int node) {
    Link link = links.get(node);
    return link != null
        ? link
        : links.computeIfAbsent(
            node, same -> ended.contains(node) ? null : new Link(subjectOf(node)));
  }

  private void send(Link link, ByteString letter) {
    int most = (int) Math.max(ENVELOPE_BYTES, nats.getMaxPayload() - ENVELOPE_BYTES);
    synchronized (link) {
      int from = 0;
      do {
        int to = Math.min(letter.size(), from + most);
        publish(
            link.subject,
            Envelope.newBuilder()
                .setNumber(++link.sent)
                .setPart(letter.substring(from, to))
                .setContinues(from > 0)
                .setUnfinished(to < letter.size()));
        from = to;
      } while (from < letter.size());
    }
  }

  private void publish(String subject, Envelope.Builder envelope) {
    try {
      nats.publish(subject, envelope.setSender(lease.node()).build().toByteArray());
    } catch (IllegalStateException | IllegalArgumentException away) {
      LOG.trace("A message is lost, as its receiver will see", away);
    }
  }

  private synchronized void take(byte[] data, Listener listener) {
    try {
      Envelope envelope = Envelope.parseFrom(data);
      int node = envelope.getSender();
      if (envelope.getYouAreOut()) {
        listener.expelled();
      } else if (node == lease.node()) {
        lastEcho = Run.steadyMillis();
        firstEcho.complete(true);
      } else {
        Link link = linkTo(node);
        if (link == null) {
          publish(subjectOf(node), Envelope.newBuilder().setYouAreOut(true));
        } else if (envelope.getNumber() > link.heard) {
          open(node, link, envelope, listener);
        }
      }
    } catch (InvalidProtocolBufferException | RuntimeException e) {
      LOG.error("A message from NATS could not be dealt with", e);
    }
  }

  private void open(int node, Link link, Envelope envelope, Listener listener)
      throws InvalidProtocolBufferException {
    long lost = envelope.getNumber() - link.heard - 1;
    link.heard = envelope.getNumber();
    ByteString before =
        envelope.getContinues() ? (lost == 0 ? link.unfinished : null) : ByteString.EMPTY;
    link.unfinished = null;
    if (lost > 0) {
      LOG.warn(
          "{} messages from node {} were lost, so the clients between the two will rejoin",
          lost,
          node);
      listener.missed(node);
    }
    if (before != null) {
      ByteString letter = before.concat(envelope.getPart());
      if (envelope.getUnfinished()) {
        link.unfinished = letter;
      } else if (!letter.isEmpty()) {
        listener.received(node, Letter.parseFrom(letter));
      }
    }
  }

  private String subjectOf(int node) {
    return "hexfleet." + lease.cluster() + "." + node;
  }
}
