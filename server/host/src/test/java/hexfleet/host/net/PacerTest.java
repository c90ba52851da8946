package hexfleet.host.net;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.client.Link;
import hexfleet.protocol.messages.ChatLine;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.LobbyRequest;
import hexfleet.protocol.messages.Nothing;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PacerTest {
  @RegisterExtension final TestServer server = new TestServer();

  @Test
  void tasksKeepTheirOrderAndLetOtherWorkIn() throws Exception {
    var loops = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    var loop = loops.next();
    var pacer = new Pacer(loop);
    var ran = new ArrayList<Integer>();
    var ranBeforeOther = new CompletableFuture<Integer>();
    var all = new CompletableFuture<List<Integer>>();
    try {
      loop.execute(
          () -> {
            IntStream.range(0, 1_000).forEach(task -> pacer.execute(() -> ran.add(task)));
            pacer.execute(() -> all.complete(ran));
            loop.execute(() -> ranBeforeOther.complete(ran.size()));
          });

      assertThat(all.get(30, SECONDS)).isEqualTo(IntStream.range(0, 1_000).boxed().toList());
      assertThat(ranBeforeOther.get(30, SECONDS)).isBetween(1, 100);
    } finally {
      loops.shutdownGracefully(0, 5, SECONDS).sync();
    }
  }

  @Test
  void moreFollowersThanOneTurnServesAllGetTheChatInOrder() throws IOException {
    var follow =
        ClientMessage.newBuilder()
            .setLobby(LobbyRequest.newBuilder().setFollow(Nothing.getDefaultInstance()))
            .build();
    var followers = new ArrayList<Link>();
    while (followers.size() < 100) {
      var link = server.link();
      link.send(follow);
      assertThat(link.receive(TestServer.PATIENCE).hasLobby()).isTrue();
      followers.add(link);
    }
    var speaker = server.client();

    for (var batch : List.of(List.of("one", "two"), List.of("three"))) {
      for (var text : batch) {
        speaker.say(ChatLine.Channel.LOBBY, text);
      }
      for (var link : followers) {
        var heard = new ArrayList<String>();
        while (heard.size() < batch.size()) {
          var lines = link.receive(TestServer.PATIENCE).getChat().getLinesList();
          lines.forEach(line -> heard.add(line.getText()));
        }
        assertThat(heard).isEqualTo(batch);
      }
    }
  }
}
