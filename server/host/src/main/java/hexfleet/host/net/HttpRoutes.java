package hexfleet.host.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import hexfleet.host.budget.Payer;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.replay.ReplayDownload;
import hexfleet.host.store.Store;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.util.AttributeKey;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Serves the page, replays and {@code /healthz}, and lets through WebSocket upgrades from our own
 * origin.
 */
@ChannelHandler.Sharable
final class HttpRoutes extends SimpleChannelInboundHandler<FullHttpRequest> {
  static final String SOCKET_PATH = "/ws";
  private static final String POLICY =
      "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'";

  private static final Pattern REPLAY = Pattern.compile("/replays/([\\w-]{1,40})(?:/(\\w{1,10}))?");

  private static final AttributeKey<Boolean> ANSWERING = AttributeKey.valueOf("answering");

  private final Store store;
  private final Scheduler scheduler;
  private final Doorman doorman;
  private final String prefix;
  private final WebFiles files = new WebFiles();
  private final @Nullable String publicOrigin;

  HttpRoutes(Store store, Scheduler scheduler, Doorman doorman, @Nullable URI publicUrl) {
    this.store = store;
    this.scheduler = scheduler;
    this.doorman = doorman;
    this.prefix = publicUrl == null ? "/" : publicUrl.getRawPath();
    // Browsers leave a scheme's usual port out of the Origin.
    publicOrigin =
        publicUrl == null
            ? null
            : (publicUrl.getScheme() + "://" + publicUrl.getRawAuthority())
                .replaceFirst("^(http://.*):80$|^(https://.*):443$", "$1$2");
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
    Channel channel = context.channel();
    // Requests sent ahead of their answers would pile up.
    if (!channel.isWritable() || channel.attr(ANSWERING).getAndSet(true) != null) {
      context.close();
      return;
    }
    doorman.identify(channel, request.headers());
    request.retain();
    context
        .pipeline()
        .get(WorkMeter.class)
        .inTurn(
            () -> {
              try {
                if (channel.isActive()) {
                  channel.attr(ANSWERING).set(null);
                  route(context, request);
                }
              } finally {
                request.release();
              }
            });
  }

  private void route(ChannelHandlerContext context, FullHttpRequest request) {
    String asked = new QueryStringDecoder(request.uri()).rawPath();
    // A proxy may take the prefix off, or leave it on.
    String path = asked.startsWith(prefix) ? asked.substring(prefix.length() - 1) : asked;
    boolean sound = request.decoderResult().isSuccess();
    if (sound && path.equals(SOCKET_PATH) && isUpgrade(request) && isFromOurOrigin(request)) {
      if (doorman.admitsUpgrade(context.channel(), request.headers())) {
        context.fireChannelRead(request.retain().setUri(SOCKET_PATH));
      } else {
        sendTooMany(context);
      }
      return;
    }
    Matcher replay = REPLAY.matcher(path);
    if (sound && replay.matches() && request.method().equals(HttpMethod.GET)) {
      sendReplay(context, request, replay.group(1), replay.group(2));
    } else {
      send(
          context,
          sound
              ? respond(request, path)
              : text(HttpResponseStatus.BAD_REQUEST, "Not an HTTP request."),
          sound);
    }
  }

  // The answer comes later and may be large, so this is the connection's last request.
  private void sendReplay(
      ChannelHandlerContext context,
      FullHttpRequest request,
      String battle,
      @Nullable String view) {
    if (!doorman.admitsUpgrade(context.channel(), request.headers())) {
      sendTooMany(context);
      return;
    }
    context.channel().attr(ANSWERING).set(true);
    Payer payer = context.pipeline().get(WorkMeter.class).payer();
    new ReplayResponse(
            context,
            request.protocolVersion(),
            battle + (view == null ? ".hexreplay" : "-" + view + ".bin"),
            new ReplayDownload(store, scheduler, payer, battle, view))
        .sendNext();
  }

  private static void sendTooMany(ChannelHandlerContext context) {
    send(
        context,
        text(HttpResponseStatus.TOO_MANY_REQUESTS, "Your address has too many connections."),
        false);
  }

  static void addSafetyHeaders(HttpResponse response) {
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, POLICY)
        .set("x-content-type-options", "nosniff")
        .set("referrer-policy", "no-referrer");
  }

  static void send(ChannelHandlerContext context, FullHttpResponse response, boolean keepAlive) {
    addSafetyHeaders(response);
    HttpUtil.setContentLength(response, response.content().readableBytes());
    HttpUtil.setKeepAlive(response, keepAlive);
    context.writeAndFlush(response);
  }

  private FullHttpResponse respond(FullHttpRequest request, String path) {
    if (path.equals(TokenCookie.PATH)) {
      return isFromOurOrigin(request)
          ? TokenCookie.answer(request)
          : text(HttpResponseStatus.FORBIDDEN, "That origin may not ask. See --public-url.");
    }
    if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
      FullHttpResponse response =
          text(HttpResponseStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are served.");
      response.headers().set(HttpHeaderNames.ALLOW, "GET, HEAD");
      return response;
    }
    // The page's own addresses are relative, and need the slash.
    if (prefix.equals(path + "/")) {
      FullHttpResponse response = text(HttpResponseStatus.MOVED_PERMANENTLY, "See " + prefix);
      response.headers().set(HttpHeaderNames.LOCATION, prefix);
      return response;
    }
    if (path.equals("/healthz")) {
      return store.isStalled()
          ? text(HttpResponseStatus.SERVICE_UNAVAILABLE, "Storage is failing, so play is paused.")
          : text(HttpResponseStatus.OK, "ok");
    }
    if (path.equals(SOCKET_PATH)) {
      return isUpgrade(request)
          ? text(HttpResponseStatus.FORBIDDEN, "That origin may not connect. See --public-url.")
          : text(HttpResponseStatus.BAD_REQUEST, "This path takes a WebSocket.");
    }
    WebFiles.File file = files.find(path);
    if (file == null) {
      return text(HttpResponseStatus.NOT_FOUND, "Not found.");
    }
    boolean gzip = request.headers().containsValue(HttpHeaderNames.ACCEPT_ENCODING, "gzip", true);
    FullHttpResponse response =
        response(HttpResponseStatus.OK, file.type(), gzip ? file.gzipped() : file.plain());
    // The bundler puts a hash of each asset in its name.
    response
        .headers()
        .set(
            HttpHeaderNames.CACHE_CONTROL,
            path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache")
        .set(HttpHeaderNames.VARY, HttpHeaderNames.ACCEPT_ENCODING);
    if (gzip) {
      response.headers().set(HttpHeaderNames.CONTENT_ENCODING, "gzip");
    }
    return response;
  }

  private static boolean isUpgrade(FullHttpRequest request) {
    return request.method().equals(HttpMethod.GET)
        && request.headers().containsValue(HttpHeaderNames.UPGRADE, "websocket", true);
  }

  /** Only browsers send an Origin, and only they can be led to connect by another site. */
  private boolean isFromOurOrigin(FullHttpRequest request) {
    String origin = request.headers().get(HttpHeaderNames.ORIGIN);
    if (origin == null) {
      return true;
    }
    return publicOrigin != null
        ? origin.equalsIgnoreCase(publicOrigin)
        : origin
            .replaceFirst("^https?://", "")
            .equalsIgnoreCase(request.headers().get(HttpHeaderNames.HOST));
  }

  static FullHttpResponse text(HttpResponseStatus status, String text) {
    return response(status, "text/plain; charset=utf-8", (text + "\n").getBytes(UTF_8));
  }

  static FullHttpResponse response(HttpResponseStatus status, String type, byte[] body) {
    FullHttpResponse response =
        new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
    response.headers().set(HttpHeaderNames.CONTENT_TYPE, type);
    return response;
  }
}
