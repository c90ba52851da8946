package hexfleet.host.net;

import io.netty.channel.ChannelFactory;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.ServerChannel;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.nio.channels.spi.SelectorProvider;

/** Listening sockets, on epoll where there is one. */
final class Listener {
  private Listener() {}

  static IoHandlerFactory transport() {
    return Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
  }

  /** An IPv4 address gets an IPv4 socket. Java's usual one would take 0.0.0.0 to include IPv6. */
  static ChannelFactory<ServerChannel> socketFor(InetSocketAddress address) {
    SocketProtocolFamily family =
        address.getAddress() instanceof Inet4Address
            ? SocketProtocolFamily.INET
            : SocketProtocolFamily.INET6;
    return () ->
        Epoll.isAvailable()
            ? new EpollServerSocketChannel(family)
            : new NioServerSocketChannel(SelectorProvider.provider(), family);
  }
}
