package hexfleet.host.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.cookie.Cookie;
import io.netty.handler.codec.http.cookie.CookieHeaderNames;
import io.netty.handler.codec.http.cookie.DefaultCookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import io.netty.handler.codec.http.cookie.ServerCookieEncoder;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps a copy of a browser's token in a cookie. Safari deletes what scripts store after a week
 * without a visit, but not a cookie that a server set. The cookie signs nobody in: the page asks
 * for the token back, and sends it as usual.
 */
final class TokenCookie {
  /**
   * The cookie names no path, so the browser sends it to this route's folder alone, under whatever
   * prefix a proxy adds.
   */
  static final String PATH = "/cookie/token";

  /** The most that browsers allow. Each visit renews it. */
  private static final Duration LIFE = Duration.ofDays(400);

  private static final Pattern TOKEN = Pattern.compile("[\\w-]{0,100}");
  private static final Pattern PORT = Pattern.compile(":(\\d{1,5})$");

  private TokenCookie() {}

  /**
   * PUT keeps its body, or clears the cookie if that is empty. POST answers with what is kept: no
   * cache stores the answer to a POST.
   */
  static FullHttpResponse answer(FullHttpRequest request) {
    String origin = request.headers().get(HttpHeaderNames.ORIGIN, "");
    // Servers on one host share its cookies, whatever their ports.
    Matcher port = PORT.matcher(origin);
    String name = "hexfleet-token" + (port.find() ? "-" + port.group(1) : "");
    if (request.method().equals(HttpMethod.POST)) {
      return response(HttpResponseStatus.OK, kept(request, name));
    }
    String token = request.content().toString(UTF_8);
    if (!request.method().equals(HttpMethod.PUT) || !TOKEN.matcher(token).matches()) {
      return response(HttpResponseStatus.BAD_REQUEST, "PUT a token, or POST to get it back.");
    }
    DefaultCookie cookie = new DefaultCookie(name, token);
    cookie.setMaxAge(token.isEmpty() ? 0 : LIFE.toSeconds());
    cookie.setHttpOnly(true);
    cookie.setSameSite(CookieHeaderNames.SameSite.Strict);
    cookie.setSecure(origin.startsWith("https:"));
    FullHttpResponse response = response(HttpResponseStatus.OK, "");
    response.headers().set(HttpHeaderNames.SET_COOKIE, ServerCookieEncoder.STRICT.encode(cookie));
    return response;
  }

  private static String kept(FullHttpRequest request, String name) {
    return request.headers().getAll(HttpHeaderNames.COOKIE).stream()
        .flatMap(header -> ServerCookieDecoder.STRICT.decodeAll(header).stream())
        .filter(cookie -> cookie.name().equals(name) && TOKEN.matcher(cookie.value()).matches())
        .map(Cookie::value)
        .findFirst()
        .orElse("");
  }

  private static FullHttpResponse response(HttpResponseStatus status, String body) {
    FullHttpResponse response =
        HttpRoutes.response(status, "text/plain; charset=utf-8", body.getBytes(UTF_8));
    response.headers().set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE);
    return response;
  }
}
