package hexfleet.app.load;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.net.URI;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Opens WebSockets to one server, all on one event loop. */
final class Dialler {
  private static final int MAX_MESSAGE_BYTES = 1 << 24;
  private static final int MAX_HTTP_BODY_BYTES = 1 << 16;

  private final Bootstrap bootstrap;
  private final WebSocketClientProtocolConfig socket;
  private final @Nullable SslContext tls;
  private final String host;
  private final int port;

  Dialler(URI server, EventLoop loop) throws SSLException {
    boolean secure = server.getScheme().equals("https");
    this.tls = secure ? SslContextBuilder.forClient().build() : null;
    this.host = server.getHost();
    this.port = server.getPort() >= 0 ? server.getPort() : secure ? 443 : 80;
    this.bootstrap = new Bootstrap().group(loop).channel(NioSocketChannel.class);
    this.socket =
        WebSocketClientProtocolConfig.newBuilder()
            .webSocketUri(server.resolve("ws").toString().replaceFirst("http", "ws"))
            .generateOriginHeader(false)
            .withUTF8Validator(false)
            .maxFramePayloadLength(MAX_MESSAGE_BYTES)
            .handshakeTimeoutMillis(Slot.PATIENCE.toMillis())
            .forceCloseTimeoutMillis(0)
            .build();
  }

  Line dial(Line.Listener listener) {
    Line line = new Line(listener);
    line.await(
        bootstrap
            .clone()
            .handler(
                new ChannelInitializer<Channel>() {
                  @Override
                  protected void initChannel(Channel channel) {
                    if (tls != null) {
                      channel.pipeline().addLast(tls.newHandler(channel.alloc(), host, port));
                    }
                    channel
                        .pipeline()
                        .addLast(
                            new HttpClientCodec(),
                            new HttpObjectAggregator(MAX_HTTP_BODY_BYTES),
                            new WebSocketClientProtocolHandler(socket),
                            line);
                  }
                })
            .connect(host, port));
    return line;
  }
}
