package z3ed.harness;

import java.util.concurrent.atomic.AtomicLong;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.harness.operations.Operations;
import z3ed.harness.widgets.EventThread;
import z3ed.workbench.api.Workbench;

/// Whether the workbench is there, and has finished what it was given. Swing has no frames, so each
/// look at it from the event thread counts as one.
final class Readiness {
  private final Workbench workbench;
  private final TestRegistry registry;
  private final AtomicLong frames = new AtomicLong();

  record Ping(String message) {}

  record Pong(String message, long timestampMs, String yazeVersion) {}

  record Patience(int timeoutMs, int stableFrames, int pollIntervalMs) {}

  record Sample(
      long frameId,
      int pendingEditorActions,
      int pendingHarnessTests,
      int queuedHarnessTests,
      int runningHarnessTests,
      long sampledAtMs,
      boolean idle) {}

  record Flushed(
      boolean success,
      String message,
      int elapsedMs,
      long frameId,
      int pendingEditorActions,
      int pendingHarnessTests,
      int queuedHarnessTests,
      int runningHarnessTests) {}

  record Idle(
      boolean success,
      String message,
      int elapsedMs,
      long lastFrameId,
      int stableFramesObserved,
      int pendingEditorActions,
      int pendingHarnessTests,
      int queuedHarnessTests,
      int runningHarnessTests,
      String timeoutReason) {}

  Readiness(Workbench workbench, TestRegistry registry) {
    this.workbench = workbench;
    this.registry = registry;
  }

  void addTo(Operations operations) {
    operations.add(
        "Ping",
        Ping.class,
        ping ->
            new Pong(
                "Pong: " + ping.message(),
                System.currentTimeMillis(),
                Text.resource(Readiness.class, "version").strip()));
    operations.add("GetUiSyncState", Patience.class, _ -> sample());
    operations.add("FlushUiActions", Patience.class, this::flush);
    operations.add("WaitForIdle", Patience.class, this::awaitIdle);
  }

  private Sample sample() {
    return EventThread.get(() -> {
      int pending = workbench.pending();
      int queued = registry.count(StepState.Status.QUEUED);
      int running = registry.count(StepState.Status.RUNNING);
      return new Sample(
          frames.incrementAndGet(),
          pending,
          queued + running,
          queued,
          running,
          System.currentTimeMillis(),
          pending + queued + running == 0);
    });
  }

  private Flushed flush(Patience request) {
    var clock = new Stopwatch(request.timeoutMs() > 0 ? request.timeoutMs() : 2000);
    boolean done = workbench.awaitIdle(clock.left());
    Sample now = sample();
    return new Flushed(
        done,
        done ? "UI actions flushed" : "Timed out with UI actions pending",
        clock.elapsed(),
        now.frameId(),
        now.pendingEditorActions(),
        now.pendingHarnessTests(),
        now.queuedHarnessTests(),
        now.runningHarnessTests());
  }

  /// It always flushes first, as that costs nothing.
  private Idle awaitIdle(Patience request) {
    var clock = new Stopwatch(request.timeoutMs() > 0 ? request.timeoutMs() : 5000);
    int poll = request.pollIntervalMs() > 0 ? Math.clamp(request.pollIntervalMs(), 5, 1000) : 25;
    int wanted = Math.max(1, request.stableFrames());
    int stable = 0;
    Sample now;
    do {
      boolean flushed = workbench.awaitIdle(clock.left());
      now = sample();
      stable = now.idle() && (flushed || clock.left().isZero()) ? stable + 1 : 0;
    } while (stable < wanted && clock.pause(poll));
    String reason =
        stable >= wanted
            ? ""
            : now.idle()
                ? "idle for only %d of %d frames".formatted(stable, wanted)
                : "%s and %s are pending"
                    .formatted(
                        Numbers.count(now.pendingEditorActions(), "task"),
                        Numbers.count(now.pendingHarnessTests(), "test"));
    return new Idle(
        reason.isEmpty(),
        reason.isEmpty() ? "The UI is idle" : "Timed out: " + reason,
        clock.elapsed(),
        now.frameId(),
        stable,
        now.pendingEditorActions(),
        now.pendingHarnessTests(),
        now.queuedHarnessTests(),
        now.runningHarnessTests(),
        reason);
  }
}
