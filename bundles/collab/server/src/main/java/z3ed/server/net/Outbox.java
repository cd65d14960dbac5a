package z3ed.server.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/// What waits to go to one client. Frames stay the arrays that all their receivers share until the
/// socket can take them, and then go many to a write. Any thread may add; the rest happens on the
/// event loop.
final class Outbox {
  /// Senders that can wait do so from here on.
  private static final int ROOM = 512 << 10;

  /// A client with more than this waiting is dropped.
  private static final int MOST = 8 << 20;

  /// For all clients together. Past it, only an empty outbox has room.
  private static final long BUDGET = 32 << 20;

  private static final int WRITE = 32 << 10;
  private static final int FINAL = 0x80;
  private static final int TEXT = 1;

  private sealed interface Item {}

  private static final class Frame implements Item {
    final byte[] text;
    int written;

    Frame(byte[] text) {
      this.text = text;
    }
  }

  private static final class Pieces implements Item {
    final Iterator<CompletableFuture<byte[]>> rest;
    boolean begun;

    Pieces(Iterator<CompletableFuture<byte[]>> rest) {
      this.rest = rest;
    }
  }

  private record Mark(Runnable reached) implements Item {}

  private final Commons commons;
  private final Channel channel;
  private final Runnable moved;
  private final Queue<Item> items = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waiting = new AtomicInteger();
  private final AtomicBoolean due = new AtomicBoolean();
  private final AtomicBoolean dropped = new AtomicBoolean();
  private boolean fetching;
  private boolean sealed;
  private boolean behind;

  /// `moved` runs after some of it has gone out.
  Outbox(Commons commons, Channel channel, Runnable moved) {
    this.commons = commons;
    this.channel = channel;
    this.moved = moved;
  }

  boolean hasRoom() {
    int bytes = waiting.get();
    return bytes == 0 || (bytes < ROOM && commons.waiting().sum() < BUDGET);
  }

  /// Whether the client should be heard no more until it has read.
  boolean isCrowded() {
    return waiting.get() > 2 * ROOM;
  }

  void send(byte[] frame) {
    int bytes = waiting.get();
    if (bytes > MOST || (bytes + frame.length > ROOM && commons.waiting().sum() > 2 * BUDGET)) {
      drop();
    } else {
      count(frame.length);
      add(new Frame(frame));
    }
  }

  void stream(Iterator<CompletableFuture<byte[]>> pieces) {
    count(WRITE);
    add(new Pieces(pieces));
  }

  /// Runs when all before it is written, or the socket has closed.
  void then(Runnable reached) {
    add(new Mark(reached));
  }

  void drop() {
    if (dropped.compareAndSet(false, true)) {
      commons.metrics().dropped.increment();
      later(this::cut);
    }
  }

  /// Closes the socket now, even if TLS would first wait to say so.
  void cut() {
    seal();
    ChannelHandlerContext first = channel.pipeline().firstContext();
    if (first != null) {
      var _ = first.close();
    }
  }

  /// Nothing more is written.
  void seal() {
    sealed = true;
  }

  /// Whether the socket was full when it last had something to write.
  boolean isBehind() {
    return behind;
  }

  private void count(int bytes) {
    waiting.addAndGet(bytes);
    commons.waiting().add(bytes);
  }

  private void add(Item item) {
    items.add(item);
    if (!due.get() && due.compareAndSet(false, true)) {
      later(this::pump);
    }
  }

  void later(Runnable task) {
    try {
      channel.eventLoop().execute(task);
    } catch (RejectedExecutionException _) {
      // The server has stopped.
    }
  }

  void pump() {
    due.set(false);
    while (!items.isEmpty() && !fetching && (channel.isWritable() || isOver())) {
      switch (items.element()) {
        case Frame _ -> writeFrames();
        case Pieces pieces -> fetch(pieces);
        case Mark mark -> {
          items.remove();
          mark.reached().run();
        }
      }
    }
    behind = !channel.isWritable();
    moved.run();
  }

  private boolean isOver() {
    return sealed || !channel.isActive();
  }

  /// A long frame goes in fragments, so that what the client has not taken stays counted, and is
  /// not copied.
  private void writeFrames() {
    ByteBuf out = channel.alloc().ioBuffer(Math.min(WRITE, waiting.get() + 64));
    int bytes = 0;
    while (bytes < WRITE && items.peek() instanceof Frame frame) {
      int length = Math.min(WRITE, frame.text.length - frame.written);
      boolean last = frame.written + length == frame.text.length;
      put(out, flags(frame.written == 0, last), frame.text, frame.written, length);
      frame.written += length;
      bytes += length;
      if (last) {
        items.remove();
      }
    }
    count(-bytes);
    write(out);
  }

  private void fetch(Pieces pieces) {
    if (!pieces.rest.hasNext() || isOver()) {
      items.remove();
      count(-WRITE);
      return;
    }
    fetching = true;
    commons.litter().clear();
    var _ =
        pieces
            .rest
            .next()
            .whenComplete((piece, failure) ->
                later(() -> {
                  if (failure == null) {
                    int flags = flags(!pieces.begun, !pieces.rest.hasNext());
                    pieces.begun = true;
                    write(
                        put(
                            channel.alloc().ioBuffer(piece.length + 10),
                            flags,
                            piece,
                            0,
                            piece.length));
                  } else {
                    // Half a message cannot be taken back.
                    cut();
                  }
                  fetching = false;
                  pump();
                }));
  }

  private static int flags(boolean first, boolean last) {
    return (first ? TEXT : 0) | (last ? FINAL : 0);
  }

  private static ByteBuf put(ByteBuf out, int flags, byte[] payload, int start, int length) {
    out.writeByte(flags);
    if (length < 126) {
      out.writeByte(length);
    } else if (length < 1 << 16) {
      out.writeByte(126).writeShort(length);
    } else {
      out.writeByte(127).writeLong(length);
    }
    return out.writeBytes(payload, start, length);
  }

  private void write(ByteBuf out) {
    if (isOver()) {
      out.release();
    } else {
      var _ = channel.writeAndFlush(out, channel.voidPromise());
    }
  }
}
