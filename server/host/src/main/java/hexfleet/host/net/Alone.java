package hexfleet.host.net;

import hexfleet.host.lobby.Directory;
import hexfleet.host.lobby.Seekers;
import hexfleet.host.lobby.SeekersInMemory;
import hexfleet.host.store.PlayTime;
import hexfleet.host.wire.Outlet;
import hexfleet.protocol.messages.cluster.Notice;
import java.util.concurrent.CompletableFuture;

/** A server that shares nothing, so that nothing stands between its rooms and its sockets. */
record Alone(PlayTime playTime) implements Sharing {
  @Override
  public long clientsFrom() {
    return 0;
  }

  @Override
  public Outlet outlet(Outlet sockets) {
    return sockets;
  }

  @Override
  public Seekers seekers() {
    return new SeekersInMemory();
  }

  @Override
  public Directory directory(Home home) {
    return home.lobby();
  }

  @Override
  public boolean sweeps() {
    return true;
  }

  @Override
  public CompletableFuture<?> pass(Notice.Builder notice) {
    return CompletableFuture.completedFuture(0);
  }

  @Override
  public void opened(String battle) {}

  @Override
  public void released(String battle) {}
}
