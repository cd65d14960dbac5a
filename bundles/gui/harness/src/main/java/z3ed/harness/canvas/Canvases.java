package z3ed.harness.canvas;

import java.awt.EventQueue;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.workbench.api.Workbench;

/// Reaches a workbench's canvases from any thread but the event thread.
record Canvases(Workbench workbench) {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /// Runs `work` on the event thread, with the views up to date before and after.
  <T> T with(String id, Function<TileCanvas, T> work) {
    settle();
    if (id.equalsIgnoreCase("overworld")) {
      var _ =
          onEventThread(() -> {
            if (TileCanvas.find(workbench.root(), id).isEmpty()) {
              workbench.open("Overworld");
            }
            return true;
          });
      settle();
    }
    T result =
        onEventThread(
            () -> work.apply(TileCanvas.find(workbench.root(), id).orElseThrow(() -> missing(id))));
    settle();
    return result;
  }

  private UserError missing(String id) {
    return Refusal.NOT_FOUND.because("Canvas not found: " + id);
  }

  void settle() {
    if (!workbench.awaitIdle(PATIENCE)) {
      throw Refusal.DEADLINE_EXCEEDED.because("the workbench is still busy");
    }
  }

  private static <T> T onEventThread(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
