package z3ed.harness.monitor;

import java.awt.EventQueue;
import java.time.Duration;
import java.util.List;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport;
import z3ed.harness.script.Runner;
import z3ed.harness.script.Step;
import z3ed.harness.script.StepResult;
import z3ed.harness.script.Suite;
import z3ed.harness.script.SuiteResult;

/// A suite on its way through the harness, as far as it is let go.
///
/// It has a thread of its own that is no task of the workbench's. A step waits until those are
/// done, and a change of plugins waits for them too, however long a person pauses.
final class Playback implements Runner.Listener {
  private static final Duration PACE = Duration.ofMillis(150);
  private static final Duration LONGEST_TEST = Duration.ofMinutes(10);

  private final Audience audience;
  private final Thread thread;
  private volatile boolean stopped;
  private boolean running;
  private int steps;

  /// Hears on the event thread, until the playback is stopped.
  interface Audience {
    /// The present test's steps that are still to come.
    void upcoming(List<Step> steps);

    void ended(StepResult result);

    void finished(SuiteResult result);
  }

  /// It waits before its first step.
  Playback(Suite suite, HarnessTransport.Driver driver, Audience audience) {
    this.audience = audience;
    thread =
        Thread.ofPlatform().daemon().name("harness-playback").unstarted(() -> play(suite, driver));
    thread.start();
  }

  private void play(Suite suite, HarnessTransport.Driver driver) {
    try {
      SuiteResult result = new Runner(driver, LONGEST_TEST, false, this).run(suite);
      tell(() -> audience.finished(result));
    } catch (UserError _) {
      // It was stopped.
    }
  }

  private void tell(Runnable news) {
    EventQueue.invokeLater(() -> {
      if (!stopped) {
        news.run();
      }
    });
  }

  @Override
  public void starting(Suite.Test test, int index) {
    List<Step> all = test.script().steps();
    tell(() -> audience.upcoming(all.subList(index, all.size())));
    if (isRunning()) {
      Runner.pause(PACE);
    }
    awaitTurn();
  }

  private synchronized void awaitTurn() {
    try {
      while (!running && steps == 0) {
        wait();
      }
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
    steps = Math.max(0, steps - 1);
  }

  /// A failure pauses it, so that a person sees things as they stood.
  @Override
  public void ended(StepResult result) {
    if (!result.passed()) {
      setRunning(false);
    }
    tell(() -> audience.ended(result));
  }

  synchronized boolean isRunning() {
    return running;
  }

  synchronized void setRunning(boolean wanted) {
    running = wanted;
    steps = 0;
    notifyAll();
  }

  synchronized void step() {
    steps++;
    notifyAll();
  }

  void stop() {
    stopped = true;
    thread.interrupt();
  }

  boolean isItsThread() {
    return thread.equals(Thread.currentThread());
  }
}
