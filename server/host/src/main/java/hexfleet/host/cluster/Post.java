package hexfleet.host.cluster;

import hexfleet.protocol.messages.cluster.Letter;
import java.util.concurrent.CompletableFuture;

/** Hands each letter to whom it is for, and makes good what a link has lost. */
record Post(
    Links links,
    Router router,
    Visitors visitors,
    Atlas atlas,
    Questions questions,
    SharedLobby lobby,
    SeekersInDatabase seekers,
    CompletableFuture<String> lost)
    implements Links.Listener {
  @Override
  public void received(int node, Letter letter) {
    switch (letter.getKindCase()) {
      case JOIN -> visitors.join(letter.getClient(), letter.getJoin());
      case REQUEST -> visitors.receive(letter.getClient(), letter.getRequest());
      case LEAVE -> visitors.leave(letter.getClient());
      case ENTERED, MOVED, TURNED_AWAY, TAKEN -> atlas.hear(node, letter);
      case SEND, SUBSCRIBE, PUBLISH, CLOSE -> router.deliver(letter);
      case DIGEST -> lobby.take(node, letter.getDigest());
      case QUESTION -> lobby.answer(node, letter.getQuestion());
      case ANSWER -> questions.answered(letter.getAnswer());
      case MISSED -> startAfresh(node);
      // From a newer version.
      case KIND_NOT_SET -> {}
    }
  }

  // If the word of it is lost too, that is a loss at the other end, which then does all this
  // itself.
  @Override
  public void missed(int node) {
    links.send(node, Letter.newBuilder().setMissed(Letters.NOTHING));
    visitors.putOutAllOf(node);
    seekers.hangUpOwn();
    startAfresh(node);
  }

  @Override
  public void gone(int node) {
    visitors.putOutAllOf(node);
    seekers.hangUpOwn();
    atlas.journeys().forEach(journey -> journey.outlive(node));
    questions.askAgain(node);
    lobby.doubt();
  }

  @Override
  public void expelled() {
    lost.complete(Lease.ENDED);
  }

  private void startAfresh(int node) {
    atlas.journeys().forEach(journey -> journey.cutOffFrom(node));
    questions.askAgain(node);
  }
}
