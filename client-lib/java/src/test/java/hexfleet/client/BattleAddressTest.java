package hexfleet.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleAddressTest {
  @ParameterizedTest
  @CsvSource({
    "http://127.0.0.1:8080, http://127.0.0.1:8080/, '', '', false",
    "https://example.org/fleet#/, https://example.org/fleet/, '', '', false",
    "https://example.org/a/b/#/b/X-1_y/join/c0de, https://example.org/a/b/, X-1_y, c0de, false",
    "HTTP://[::1]:81/index.html?from=mail#/b/X/, http://[::1]:81/, X, '', false",
    "https://example.org/my%20fleet/#/b/X/sit, https://example.org/my%20fleet/, X, '', false",
    "https://example.org/#/b/X/watch, https://example.org/, X, '', true",
    "https://example.org/#/b/X/stream, https://example.org/, X, '', true",
    "https://example.org/#/b/X/replay, https://example.org/, X, '', true"
  })
  void theBrowsersLinksAreReadWithTheirSubPath(
      String link, URI server, String battle, String invite, boolean watch) {
    var address = BattleAddress.parse(link);

    assertThat(address).isEqualTo(new BattleAddress(server, battle, invite, watch));
    assertThat(BattleAddress.parse(address.toString())).isEqualTo(address);
  }

  @ParameterizedTest
  @CsvSource({
    "example.org, starts with http://",
    "localhost:8080, starts with http://",
    "ftp://example.org, starts with http://",
    "http://example.org:99999, starts with http://",
    "http://example.org/a b, not a link",
    "http://example.org/#/leaderboard, not to a battle",
    "http://example.org/#/b/X/join/, not to a battle"
  })
  void anythingElseSaysWhatIsWrong(String link, String message) {
    assertThatThrownBy(() -> BattleAddress.parse(link))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }
}
