package hexfleet.host.net;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.wire.Outlet;
import hexfleet.rules.state.Audience;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameEncoder;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwitchboardTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 125, 126, 127, 65_535, 65_536, 300_000})
  void aMessageOfAnyLengthIsOneFrameForEachListener(int length) {
    var message = new byte[length];
    new Random(length).nextBytes(message);
    var switchboard = new Switchboard(0);
    var topic = new Outlet.Topic("battle", Audience.PUBLIC);
    var sockets =
        Stream.generate(() -> new EmbeddedChannel(new WebSocket13FrameEncoder(false)))
            .limit(2)
            .toList();
    sockets.forEach(
        socket ->
            switchboard.subscribe(switchboard.register(socket.pipeline().firstContext()), topic));

    switchboard.publish(topic, message);

    for (var socket : sockets) {
      var client = new EmbeddedChannel(new WebSocket13FrameDecoder(false, false, 1 << 20));
      client.writeInbound(socket.<ByteBuf>readOutbound());
      BinaryWebSocketFrame frame = client.readInbound();
      assertThat(frame.isFinalFragment()).isTrue();
      assertThat(ByteBufUtil.getBytes(frame.content())).isEqualTo(message);
      frame.release();
      assertThat(socket.finish() || client.finish()).isFalse();
    }
  }
}
