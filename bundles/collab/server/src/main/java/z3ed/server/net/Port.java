package z3ed.server.net;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.IoEventLoop;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.ssl.SslContext;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.RejectedExecutionHandlers;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.store.Json;
import z3ed.server.core.Dialect;
import z3ed.server.core.Frames;
import z3ed.server.core.Limits;
import z3ed.server.core.Metrics;
import z3ed.server.core.Settings;
import z3ed.server.core.Site;

/// Listens, and hands each request to the [Site] and each frame to its [Dialect].
public final class Port implements AutoCloseable {
  private static final Duration GRACE = Duration.ofSeconds(5);

  private static final int TURN_MILLIS = 2;

  private final Commons commons;
  private final EventLoopGroup loops;
  private final Census census = new Census();
  private @Nullable Channel listener;

  public Port(
      Settings settings,
      Limits limits,
      Metrics metrics,
      List<Dialect> dialects,
      Site site,
      Consumer<String> log) {
    commons =
        new Commons(
            settings,
            limits,
            metrics,
            dialects,
            site,
            log,
            ConcurrentHashMap.newKeySet(),
            new LongAdder(),
            new AtomicLong(),
            new Semaphore(1, true),
            new Litter());
    // The other cores are for the store and the sessions.
    int threads = Math.clamp(Runtime.getRuntime().availableProcessors() / 2, 1, 8);
    loops =
        new MultiThreadIoEventLoopGroup(
            threads, new DefaultThreadFactory("collab-net", true), NioIoHandler.newFactory()) {
          // Netty would go on writing for up to a second before it looked for anything to read.
          @Override
          protected IoEventLoop newChild(
              Executor executor, IoHandlerFactory handlers, Object... unused) {
            return new SingleThreadIoEventLoop(
                this,
                executor,
                handlers,
                Integer.MAX_VALUE,
                RejectedExecutionHandlers.reject(),
                TURN_MILLIS);
          }
        };
  }

  /// Returns the port, which for port 0 is a free one.
  public int listen(InetSocketAddress address, Optional<SslContext> tls) {
    ChannelFuture bound =
        new ServerBootstrap()
            .group(loops)
            .channel(NioServerSocketChannel.class)
            .option(ChannelOption.SO_BACKLOG, 4096)
            .childOption(ChannelOption.TCP_NODELAY, true)
            // Few reads at a time, so that an upload does not keep the event loop from the others.
            .childOption(
                ChannelOption.RECVBUF_ALLOCATOR,
                new AdaptiveRecvByteBufAllocator().maxMessagesPerRead(2))
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    tls.ifPresent(
                        context -> channel.pipeline().addLast(context.newHandler(channel.alloc())));
                    channel
                        .pipeline()
                        .addLast(
                            new HttpServerCodec(),
                            new HttpObjectAggregator(64 << 10),
                            new Gate(commons, census));
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw new UserError(
              "cannot listen on %s: %s"
                  .formatted(NetUtil.toSocketAddressString(address), bound.cause().getMessage()))
          .hint("choose another with --port or --bind; --port 0 takes a free port");
    }
    listener = bound.channel();
    return ((InetSocketAddress) listener.localAddress()).getPort();
  }

  /// Says goodbye to every client, and gives their last frames a moment to be done.
  @Override
  public void close() {
    if (listener != null) {
      listener.close().awaitUninterruptibly();
    }
    byte[] goodbye =
        Frames.encode(
            Frames.of(
                "server_shutdown",
                Json.object().put("message", "Server is shutting down. Please reconnect later.")));
    CompletableFuture.allOf(
            commons.peers().stream()
                .map(peer -> peer.dismiss(goodbye))
                .toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, GRACE.toMillis(), TimeUnit.MILLISECONDS)
        .join();
    loops.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }
}
