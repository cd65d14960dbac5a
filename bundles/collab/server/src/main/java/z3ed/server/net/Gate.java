package z3ed.server.net;

import static io.netty.handler.codec.http.HttpHeaderNames.ACCESS_CONTROL_ALLOW_HEADERS;
import static io.netty.handler.codec.http.HttpHeaderNames.ACCESS_CONTROL_ALLOW_METHODS;
import static io.netty.handler.codec.http.HttpHeaderNames.ACCESS_CONTROL_ALLOW_ORIGIN;
import static io.netty.handler.codec.http.HttpHeaderNames.CONNECTION;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_LENGTH;
import static io.netty.handler.codec.http.HttpHeaderNames.CONTENT_TYPE;
import static io.netty.handler.codec.http.HttpHeaderNames.ORIGIN;
import static io.netty.handler.codec.http.HttpHeaderNames.UPGRADE;
import static io.netty.handler.codec.http.HttpHeaderNames.VARY;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.util.NetUtil;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import z3ed.api.store.Json;
import z3ed.server.core.Frames;
import z3ed.server.core.Limits;

/// Takes a socket's one HTTP request, and answers it or makes a [Peer] of the socket.
final class Gate extends SimpleChannelInboundHandler<FullHttpRequest> {
  private static final int PATIENCE_SECONDS = 30;
  private static final String FOREIGN = "Origin not allowed";

  private final Commons commons;
  private final Census census;
  private boolean asked;
  private boolean upgraded;

  Gate(Commons commons, Census census) {
    this.commons = commons;
    this.census = census;
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    Channel channel = context.channel();
    Limits limits = commons.limits();
    if (!census.admits(channel, "", limits.connections())
        || (limits.proxies() == 0
            && !census.admits(
                channel, address(channel, List.of()), limits.connectionsOfOneAddress()))) {
      var _ = channel.close();
      return;
    }
    var deadline =
        channel
            .eventLoop()
            .schedule(
                () -> {
                  if (!upgraded) {
                    var _ = channel.close();
                  }
                },
                PATIENCE_SECONDS,
                TimeUnit.SECONDS);
    var _ = channel.closeFuture().addListener(_ -> deadline.cancel(false));
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
    if (asked) {
      return;
    }
    asked = true;
    Channel channel = context.channel();
    String origin = request.headers().get(ORIGIN);
    boolean allowed = commons.settings().allows(origin);
    String address = address(channel, request.headers().getAll("x-forwarded-for"));
    if (request.decoderResult().isFailure()) {
      reply(channel, error(HttpResponseStatus.BAD_REQUEST, "Bad request"), null);
    } else if (request.headers().containsValue(UPGRADE, HttpHeaderValues.WEBSOCKET, true)) {
      upgrade(channel, request, address, allowed);
    } else if (!allowed) {
      reply(channel, error(HttpResponseStatus.FORBIDDEN, FOREIGN), null);
    } else {
      request.retain();
      Thread.startVirtualThread(() -> reply(channel, answer(request, address), origin));
    }
  }

  private FullHttpResponse answer(FullHttpRequest request, String address) {
    try {
      return commons.site().answer(request, address);
    } catch (RuntimeException e) {
      commons.report(e);
      return error(HttpResponseStatus.INTERNAL_SERVER_ERROR, "Internal error");
    } finally {
      request.release();
    }
  }

  private void upgrade(Channel channel, FullHttpRequest request, String address, boolean allowed) {
    Limits limits = commons.limits();
    if (limits.proxies() > 0
        && !census.admits(channel, address, limits.connectionsOfOneAddress())) {
      reply(channel, error(HttpResponseStatus.TOO_MANY_REQUESTS, "Too many connections"), null);
      return;
    }
    try {
      var config = WebSocketDecoderConfig.newBuilder().maxFramePayloadLength(Slicer.SLICE).build();
      var _ =
          new WebSocketServerHandshaker13(request.uri(), null, config).handshake(channel, request);
    } catch (WebSocketHandshakeException _) {
      reply(channel, error(HttpResponseStatus.BAD_REQUEST, "Bad WebSocket handshake"), null);
      return;
    }
    upgraded = true;
    var peer = new Peer(commons, channel, address);
    channel
        .pipeline()
        .addBefore("wsdecoder", null, new Slicer(peer::hear))
        .replace(this, null, peer);
    if (!allowed) {
      peer.close(1008, FOREIGN);
    }
  }

  /// Each trusted proxy has added the address that it saw. What stands before those is the client's
  /// own word.
  private String address(Channel channel, List<String> forwarded) {
    List<String> hops = List.of(String.join(",", forwarded).split(",", -1));
    int proxies = commons.limits().proxies();
    InetAddress address =
        proxies == 0 || hops.size() < proxies
            ? null
            : NetUtil.createInetAddressFromIpAddressString(hops.get(hops.size() - proxies).strip());
    if (address == null) {
      address = ((InetSocketAddress) channel.remoteAddress()).getAddress();
    }
    // One subscriber has a whole /64.
    return address instanceof Inet6Address && !address.isLoopbackAddress()
        ? NetUtil.bytesToIpAddress(Arrays.copyOf(Arrays.copyOf(address.getAddress(), 8), 16))
            + "/64"
        : NetUtil.toAddressString(address);
  }

  private static FullHttpResponse error(HttpResponseStatus status, String text) {
    var body = Unpooled.wrappedBuffer(Frames.encode(Json.object().put("error", text)));
    var response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, body);
    response.headers().set(CONTENT_TYPE, HttpHeaderValues.APPLICATION_JSON);
    return response;
  }

  private static void reply(Channel channel, FullHttpResponse response, @Nullable String origin) {
    response
        .headers()
        .setInt(CONTENT_LENGTH, response.content().readableBytes())
        .set(CONNECTION, HttpHeaderValues.CLOSE)
        .set(VARY, ORIGIN)
        .set(ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, DELETE, OPTIONS")
        .set(ACCESS_CONTROL_ALLOW_HEADERS, "Content-Type, X-Admin-Key");
    if (origin != null) {
      response.headers().set(ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    }
    var _ = channel.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    var _ = context.close();
  }
}
