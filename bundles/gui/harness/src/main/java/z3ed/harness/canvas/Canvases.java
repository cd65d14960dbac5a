package z3ed.harness.canvas;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.harness.widgets.EventThread;
import z3ed.workbench.api.Workbench;

/// Reaches a workbench's canvases from any thread but the event thread.
record Canvases(Workbench workbench) {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /// Runs `work` on the event thread, with the views up to date before and after.
  <T> T with(String id, Function<TileCanvas, T> work) {
    settle();
    if (id.equalsIgnoreCase("overworld") && EventThread.get(() -> find(id).isEmpty())) {
      EventThread.run(() -> workbench.open("Overworld"));
      settle();
    }
    T result =
        EventThread.get(() ->
            work.apply(
                find(id).orElseThrow(() -> Refusal.NOT_FOUND.because("Canvas not found: " + id))));
    settle();
    return result;
  }

  private Optional<TileCanvas> find(String id) {
    return TileCanvas.find(workbench.root(), id);
  }

  void settle() {
    if (!workbench.awaitIdle(PATIENCE)) {
      throw Refusal.DEADLINE_EXCEEDED.because("the workbench is still busy");
    }
  }
}
