package hexfleet.host.net;

import static java.util.Objects.requireNonNull;

import hexfleet.host.budget.Failures;
import hexfleet.host.replay.ReplayDownload;
import hexfleet.host.store.Damaged;
import hexfleet.host.wire.Rejected;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.DefaultLastHttpContent;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Streams a replay. Each part is read only once the socket has taken the last, so a client that
 * stops reading holds one part. For the connection's thread only.
 */
final class ReplayResponse {
  private final ChannelHandlerContext context;
  private final HttpVersion version;
  private final String fileName;
  private final ReplayDownload download;
  private boolean begun;

  ReplayResponse(
      ChannelHandlerContext context,
      HttpVersion version,
      String fileName,
      ReplayDownload download) {
    this.context = context;
    this.version = version;
    this.fileName = fileName;
    this.download = download;
  }

  void sendNext() {
    var unused = download.next().whenCompleteAsync(this::send, context.executor());
  }

  private void send(ReplayDownload.@Nullable Part part, @Nullable Throwable failure) {
    if (!context.channel().isActive()) {
      return;
    }
    if (part == null) {
      fail(requireNonNull(failure));
      return;
    }
    if (!begun) {
      begun = true;
      context.write(head(part));
    }
    ByteBuf bytes = Unpooled.wrappedBuffer(part.bytes().toByteArray());
    context.pipeline().get(Deadlines.class).answering(context);
    context
        .writeAndFlush(
            part.isLast() ? new DefaultLastHttpContent(bytes) : new DefaultHttpContent(bytes))
        .addListener(
            written -> {
              if (written.isSuccess() && !part.isLast()) {
                sendNext();
              }
            });
  }

  private HttpResponse head(ReplayDownload.Part first) {
    HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.OK);
    HttpRoutes.addSafetyHeaders(head);
    head.headers()
        .set(HttpHeaderNames.CONTENT_TYPE, "application/octet-stream")
        .set(HttpHeaderNames.CONTENT_DISPOSITION, "attachment; filename=" + fileName);
    HttpUtil.setKeepAlive(head, false);
    if (first.isLast()) {
      HttpUtil.setContentLength(head, first.bytes().size());
    } else if (!version.equals(HttpVersion.HTTP_1_0)) {
      HttpUtil.setTransferEncodingChunked(head, true);
    }
    return head;
  }

  // Once it has begun, a missing last chunk is how the client learns that the replay is not whole.
  private void fail(Throwable failure) {
    if (begun) {
      context.close();
    } else if (failure instanceof Damaged || failure instanceof UncheckedIOException) {
      refuse(HttpResponseStatus.INTERNAL_SERVER_ERROR, "This battle's records are damaged.");
    } else {
      Rejected why = Failures.refusalFor(failure);
      refuse(
          why.code().equals("no-such-battle")
              ? HttpResponseStatus.NOT_FOUND
              : HttpResponseStatus.SERVICE_UNAVAILABLE,
          Objects.toString(why.getMessage()));
    }
  }

  private void refuse(HttpResponseStatus status, String why) {
    HttpRoutes.send(context, HttpRoutes.text(status, why), false);
  }
}
