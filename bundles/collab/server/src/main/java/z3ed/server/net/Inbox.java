package z3ed.server.net;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.server.core.Dialect;
import z3ed.server.core.Frames;
import z3ed.server.core.Limits;
import z3ed.server.core.Refusal;

/// Hands one client's messages to their dialects, in order, and reads no more while any has to
/// wait. It runs on the event loop.
final class Inbox {
  private static final int OVERLAP = 64;
  private static final String SLOW_DOWN = "Rate limit exceeded. Please slow down.";

  /// A message that has been read, and whether others may be in hand with it.
  private record Job(
      boolean overlaps, @Nullable String clientId, Supplier<CompletableFuture<?>> work) {}

  private final Commons commons;
  private final Peer peer;
  private final Outbox outbox;
  private final Queue<Job> jobs = new ArrayDeque<>(2);
  private int inHand;
  private boolean alone;

  Inbox(Commons commons, Peer peer, Outbox outbox) {
    this.commons = commons;
    this.peer = peer;
    this.outbox = outbox;
  }

  void add(Spool message) {
    jobs.add(message.isInFile() ? new Job(false, null, () -> large(message)) : job(message));
  }

  boolean isWaiting() {
    return !jobs.isEmpty();
  }

  boolean isBusy() {
    return inHand > 0;
  }

  /// Starts as many as may be started.
  void advance() {
    while (!jobs.isEmpty()
        && !outbox.isCrowded()
        && (inHand == 0 || (!alone && inHand < OVERLAP && jobs.element().overlaps()))) {
      Job job = jobs.remove();
      CompletableFuture<?> done = start(job);
      if (!done.isDone()) {
        inHand++;
        alone = !job.overlaps();
        var _ =
            done.thenRun(() ->
                outbox.later(() -> {
                  inHand--;
                  peer.advance();
                }));
      }
    }
  }

  /// The result never fails.
  private CompletableFuture<?> start(Job job) {
    long began = System.nanoTime();
    CompletableFuture<?> result;
    try {
      result = job.work().get();
    } catch (RuntimeException e) {
      result = CompletableFuture.failedFuture(e);
    }
    return result.handle((_, failure) -> {
      commons.metrics().took(System.nanoTime() - began);
      if (failure != null) {
        peer.send(refusal(failure).frame(job.clientId()));
      }
      return true;
    });
  }

  private Refusal refusal(Throwable failure) {
    Throwable cause = Refusal.unwrap(failure);
    if (cause instanceof Refusal refusal) {
      return refusal;
    } else if (cause instanceof UserError error) {
      commons.log().accept(error.getMessage());
      return new Refusal("unavailable", "The server cannot use its database. Please try again.");
    }
    commons.report(cause);
    return new Refusal("internal", "Internal error");
  }

  /// Large messages take turns, and are parsed away from the event loop.
  private CompletableFuture<?> large(Spool message) {
    return CompletableFuture.supplyAsync(
            () -> {
              commons.largeFrame().acquireUninterruptibly();
              commons.litter().clear();
              return job(message);
            },
            Thread::startVirtualThread)
        .thenComposeAsync(this::start, outbox::later)
        .whenComplete((_, _) -> commons.largeFrame().release());
  }

  private Job job(Spool message) {
    ObjectNode frame;
    try {
      frame = message.read();
    } catch (Refusal refusal) {
      return refused(null, refusal);
    }
    String clientId = Frames.clientId(frame);
    String type = frame.path("type").textValue();
    if (type == null || type.isEmpty() || type.length() > 256) {
      return refused(clientId, Refusal.malformed());
    }
    for (Dialect dialect : commons.dialects()) {
      if (dialect.speaks(type)) {
        try {
          if (dialect.counts(type)) {
            count(dialect.isFromMember(peer, type, frame));
          }
        } catch (Refusal refusal) {
          return new Job(false, clientId, () -> CompletableFuture.failedFuture(refusal));
        }
        return new Job(dialect.overlaps(type), clientId, () -> dialect.receive(peer, type, frame));
      }
    }
    return refused(clientId, new Refusal("unknown_type", "Unknown message type: " + type));
  }

  private Job refused(@Nullable String clientId, Refusal refusal) {
    return new Job(
        false,
        clientId,
        () -> {
          count(false);
          throw refusal;
        });
  }

  private void count(boolean member) {
    Limits limits = commons.limits();
    limits.framesOfOne().take(peer.id, SLOW_DOWN);
    (member ? limits.framesOfMembers() : limits.frames()).take(peer.address(), SLOW_DOWN);
  }
}
