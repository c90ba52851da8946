package hexfleet.host.net;

import hexfleet.host.lobby.Board;
import hexfleet.host.lobby.Custody;
import hexfleet.host.lobby.Directory;
import hexfleet.host.lobby.Lobby;
import hexfleet.host.lobby.Seekers;
import hexfleet.host.people.LobbyChat;
import hexfleet.host.people.Presence;
import hexfleet.host.people.Relay;
import hexfleet.host.store.PlayTime;
import hexfleet.host.wire.Outlet;

/**
 * All that differs between a server that is alone and a node of a cluster. A server asks for each
 * part once, as it starts.
 */
public interface Sharing extends Relay, Custody {
  /** What a server has of its own. */
  record Home(Lobby lobby, Board board, Presence presence, LobbyChat chat) {}

  /** Its clients' numbers follow this. */
  long clientsFrom();

  /** What rooms send through, given the way to the server's own sockets. */
  Outlet outlet(Outlet sockets);

  PlayTime playTime();

  Seekers seekers();

  /** Last of all, before the server listens. */
  Directory directory(Home home);

  /** Whether it falls to this server, just now, to delete what has been kept long enough. */
  boolean sweeps();
}
