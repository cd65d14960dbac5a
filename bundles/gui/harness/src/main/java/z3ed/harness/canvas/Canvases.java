package z3ed.harness.canvas;

import java.util.Optional;
import java.util.function.Function;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.harness.widgets.Catalog;
import z3ed.harness.widgets.EventThread;
import z3ed.harness.widgets.Settling;
import z3ed.harness.widgets.Widget;
import z3ed.workbench.api.Workbench;

/// Reaches a workbench's canvases from any thread but the event thread.
record Canvases(Workbench workbench) {

  /// Runs `work` on the event thread, with the views up to date before and after.
  <T> T with(String id, Function<TileCanvas, T> work) {
    Settling.await(workbench);
    if (workbench.romFile().isEmpty()) {
      throw Refusal.FAILED_PRECONDITION.because("no ROM is open");
    }
    if (id.equalsIgnoreCase("overworld") && EventThread.get(() -> find(id).isEmpty())) {
      EventThread.run(() -> workbench.open("Overworld"));
      Settling.await(workbench);
    }
    T result =
        EventThread.get(() ->
            work.apply(
                find(id).orElseThrow(() -> Refusal.NOT_FOUND.because("Canvas not found: " + id))));
    Settling.await(workbench);
    return result;
  }

  /// Throws [UserError] unless a person could paint on it. One who is asked whether to drop the
  /// unsaved edits must not be given more of them meanwhile.
  void requireOperable(TileCanvas canvas) {
    new Catalog(workbench.root(), false)
        .around(canvas.viewport())
        .ifPresent(Widget::requireOperable);
  }

  private Optional<TileCanvas> find(String id) {
    return TileCanvas.find(workbench.root(), id);
  }
}
