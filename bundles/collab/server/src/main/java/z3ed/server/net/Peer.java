package z3ed.server.net;

import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import z3ed.server.core.Connection;

/// One WebSocket, from its handshake until its dialects have heard that it closed.
final class Peer extends SimpleChannelInboundHandler<WebSocketFrame> implements Connection {
  /// How long a client has to read the last frames and answer the close.
  private static final int LINGER_SECONDS = 3;

  /// Stands for it where it must not be kept alive.
  final Object id = new Object();

  private final Commons commons;
  private final Channel channel;
  private final String address;
  private final Outbox outbox;
  private final Inbox inbox;
  private final AtomicBoolean closing = new AtomicBoolean();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private @Nullable Spool arriving;
  private volatile long lastFrame = System.currentTimeMillis();
  private boolean heard = true;
  private boolean closeHeard;
  private boolean closeSent;

  Peer(Commons commons, Channel channel, String address) {
    this.commons = commons;
    this.channel = channel;
    this.address = address;
    outbox = new Outbox(commons, channel, this::advance);
    inbox = new Inbox(commons, this, outbox);
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    commons.peers().add(this);
    commons.metrics().connections.incrementAndGet();
    long period = commons.limits().ping().toMillis();
    var pings =
        channel
            .eventLoop()
            .scheduleWithFixedDelay(this::ping, period, period, TimeUnit.MILLISECONDS);
    var _ =
        channel
            .closeFuture()
            .addListener(_ -> {
              pings.cancel(false);
              commons.metrics().connections.decrementAndGet();
              if (arriving != null) {
                arriving.discard();
              }
              outbox.later(outbox::pump);
            });
  }

  void hear() {
    heard = true;
  }

  /// A client that we have stopped reading, to deal with its frames, could not be heard.
  private void ping() {
    if (heard || (inbox.isWaiting() && inbox.isBusy())) {
      heard = false;
      var _ = channel.writeAndFlush(new PingWebSocketFrame());
    } else {
      outbox.drop();
    }
  }

  @Override
  public void channelWritabilityChanged(ChannelHandlerContext context) {
    if (channel.isWritable()) {
      // It is reading, though our ping may be far back in what it has yet to read.
      heard |= outbox.isBehind();
      outbox.later(outbox::pump);
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
    switch (frame) {
      case CloseWebSocketFrame _ -> {
        closeHeard = true;
        close(1000, "");
        hangUp();
      }
      case PingWebSocketFrame _ -> {
        if (channel.isWritable()) {
          var _ = channel.writeAndFlush(new PongWebSocketFrame(frame.content().retain()));
        }
      }
      case PongWebSocketFrame _ -> {}
      default -> take(frame);
    }
  }

  private void take(WebSocketFrame fragment) {
    if (!isOpen()) {
      return;
    }
    if (arriving == null) {
      arriving = new Spool(commons.spooled());
    }
    arriving.add(fragment.content());
    if (fragment.isFinalFragment()) {
      lastFrame = System.currentTimeMillis();
      inbox.add(arriving);
      arriving = null;
      advance();
    }
  }

  /// Frames that came before the socket closed are still dealt with.
  void advance() {
    inbox.advance();
    if (channel.isActive()) {
      channel.config().setAutoRead(!inbox.isWaiting());
    } else if (!inbox.isWaiting() && !inbox.isBusy() && commons.peers().remove(this)) {
      commons.dialects().forEach(dialect -> dialect.closed(this));
      ended.complete(true);
    }
  }

  /// Completes when the dialects know that it has closed.
  CompletableFuture<?> dismiss(byte[] goodbye) {
    send(goodbye);
    close(1001, "Server is shutting down");
    return ended;
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public void send(byte[] frame) {
    if (isOpen()) {
      outbox.send(frame);
    }
  }

  @Override
  public void stream(Iterator<CompletableFuture<byte[]>> pieces) {
    if (isOpen()) {
      outbox.stream(pieces);
    }
  }

  @Override
  public boolean hasRoom() {
    return outbox.hasRoom();
  }

  @Override
  public CompletableFuture<?> drained() {
    var drained = new CompletableFuture<Boolean>();
    outbox.then(() -> drained.complete(true));
    return drained;
  }

  @Override
  public void close(int status, String reason) {
    if (closing.compareAndSet(false, true)) {
      // A close frame has no room for a long reason.
      String brief = ByteBufUtil.utf8Bytes(reason) <= 123 ? reason : "";
      outbox.then(() -> {
        outbox.seal();
        var _ =
            channel
                .writeAndFlush(new CloseWebSocketFrame(status, brief))
                .addListener(_ -> {
                  closeSent = true;
                  hangUp();
                });
      });
      outbox.later(() -> {
        var _ = channel.eventLoop().schedule(outbox::cut, LINGER_SECONDS, TimeUnit.SECONDS);
      });
    }
  }

  /// Closing a socket on which the client still sends would reset it, and lose it our last frames.
  private void hangUp() {
    if (closeHeard && closeSent) {
      var _ = channel.close();
    }
  }

  @Override
  public boolean isOpen() {
    return !closing.get() && channel.isOpen();
  }

  @Override
  public long lastFrame() {
    return lastFrame;
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    if (!(cause instanceof IOException || cause instanceof DecoderException)) {
      commons.report(cause);
    }
    var _ = channel.close();
  }
}
