package hexfleet.host.net;

import static org.assertj.core.api.Assertions.assertThat;

import hexfleet.host.Stock;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenCookieTest {
  private static final String ORIGIN = "https://example.org";

  @RegisterExtension
  final TestServer server = new TestServer(Stock.LIBRARY, URI.create(ORIGIN + "/fleet/"));

  @ParameterizedTest
  @ValueSource(strings = {"/cookie/token", "/fleet/cookie/token"})
  void itIsSetGivenBackAndClearedWithOrWithoutThePrefix(String path) throws Exception {
    var set = cookieOf(send("PUT", path, ORIGIN, "abc-_1"));

    assertThat(set)
        .startsWith("hexfleet-token=abc-_1; Max-Age=34560000")
        .contains("HTTPOnly", "SameSite=Strict", "Secure")
        .doesNotContain("Path");
    var back = send("POST", path, ORIGIN, "");
    assertThat(back.body()).isEqualTo("kept");
    assertThat(back.headers().firstValue("cache-control")).hasValue("no-store");
    assertThat(cookieOf(send("PUT", path, ORIGIN, ""))).startsWith("hexfleet-token=; Max-Age=0");
  }

  @Test
  void anotherSiteABadTokenAndAGetAreRefused() throws Exception {
    assertThat(
            List.of(
                send("POST", TokenCookie.PATH, "https://other.example", ""),
                send("PUT", TokenCookie.PATH, "https://other.example", "theirs"),
                send("PUT", TokenCookie.PATH, ORIGIN, "a; Domain=example.org"),
                send("GET", TokenCookie.PATH, ORIGIN, "")))
        .allMatch(answer -> cookieOf(answer).isEmpty() && !answer.body().contains("kept"))
        .extracting(HttpResponse::statusCode)
        .containsExactly(403, 403, 400, 400);
  }

  private static String cookieOf(HttpResponse<String> answer) {
    return answer.headers().firstValue("set-cookie").orElse("");
  }

  private HttpResponse<String> send(String method, String path, String origin, String body)
      throws Exception {
    return HttpClient.newHttpClient()
        .send(
            HttpRequest.newBuilder(server.address().resolve(path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .header("Origin", origin)
                .header("Cookie", "hexfleet-token-8080=other; hexfleet-token=kept")
                .build(),
            HttpResponse.BodyHandlers.ofString());
  }
}
