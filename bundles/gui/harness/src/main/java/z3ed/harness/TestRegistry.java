package z3ed.harness;

import static java.util.stream.Collectors.joining;

import java.awt.HeadlessException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.*;
import java.util.concurrent.locks.Lock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.api.store.Json;
import z3ed.harness.widgets.*;
import z3ed.workbench.api.Workbench;

/// The last steps that clients took, each of which counts as a test.
final class TestRegistry {
  static final int KEPT = 200;

  private final Workbench workbench;
  private final Screenshots screenshots;
  private final BooleanSupplier introspection;
  private final SequencedMap<String, Run> runs = new LinkedHashMap<>();
  private long count;

  /// Times are Unix milliseconds, and 0 until they have come.
  record Run(
      String id,
      String name,
      StepState step,
      long queued,
      long started,
      long completed,
      Scene scene) {
    int duration() {
      return completed == 0 ? 0 : (int) (completed - started);
    }

    boolean isOver() {
      return completed > 0;
    }

    boolean failed() {
      return isOver() && !step.passed();
    }
  }

  /// What the workbench looked like at a failure.
  record Scene(String screenshot, long size, String context, String widgets) {
    static final Scene NONE = new Scene("", 0, "", "");
  }

  TestRegistry(Workbench workbench, Screenshots screenshots, BooleanSupplier introspection) {
    this.workbench = workbench;
    this.screenshots = screenshots;
    this.introspection = introspection;
  }

  /// Takes a step once it has its `turn`. Whatever `work` throws is the step's failure.
  Run run(String name, Lock turn, Supplier<StepState> work) {
    long queued = System.currentTimeMillis();
    String id = nextId();
    var _ =
        keep(
            new Run(
                id,
                name,
                new StepState(StepState.Status.QUEUED, "", ""),
                queued,
                0,
                0,
                Scene.NONE));
    turn.lock();
    try {
      long started = System.currentTimeMillis();
      var _ =
          keep(
              new Run(
                  id,
                  name,
                  new StepState(StepState.Status.RUNNING, "", ""),
                  queued,
                  started,
                  0,
                  Scene.NONE));
      StepState step = attempt(work);
      long completed = System.currentTimeMillis();
      workbench.log(
          Level.DEBUG,
          "%s: %s: %s".formatted(name, step.status(), step.passed() ? step.id() : step.message()));
      return keep(
          new Run(
              id, name, step, queued, started, completed, step.passed() ? Scene.NONE : scene(id)));
    } finally {
      turn.unlock();
    }
  }

  private StepState attempt(Supplier<StepState> work) {
    try {
      return work.get();
    } catch (UserError e) {
      return new StepState(
          Refusal.of(e) == Refusal.DEADLINE_EXCEEDED
              ? StepState.Status.TIMEOUT
              : StepState.Status.FAILED,
          e.getMessage(),
          "");
    } catch (HeadlessException _) {
      return new StepState(
          StepState.Status.FAILED,
          "That needs a display. To choose in a combo, click it with an item",
          "");
    } catch (RuntimeException e) {
      var trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      workbench.log(Level.ERROR, trace.toString());
      return new StepState(StepState.Status.FAILED, "The workbench threw " + e, "");
    }
  }

  private Scene scene(String id) {
    try {
      Path picture = screenshots.keep(id);
      long size = picture.toFile().length();
      return EventThread.get(() -> {
        List<Widget> showing =
            new Catalog(workbench.root(), false).all().stream().filter(Widget::showing).toList();
        String context =
            "Windows: %s. Unsaved edits: %s. Pending tasks: %d."
                .formatted(
                    showing.stream()
                        .filter(widget -> widget.is("window"))
                        .map(Widget::name)
                        .collect(joining(", ")),
                    workbench.isDirty() ? "yes" : "no",
                    workbench.pending());
        var widgets = Json.object();
        if (introspection.getAsBoolean()) {
          showing.forEach(
              widget -> widgets.put(widget.id(), widget.enabled() ? "enabled" : "disabled"));
        }
        return new Scene(picture.toString(), size, context, widgets.toString());
      });
    } catch (RuntimeException e) {
      // The step's own failure is the one to report.
      return new Scene("", 0, "There is no screenshot: " + e.getMessage(), "");
    }
  }

  private synchronized String nextId() {
    return "harness_%d_%d"
        .formatted(ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()), ++count);
  }

  private synchronized Run keep(Run run) {
    runs.put(run.id(), run);
    if (runs.size() > KEPT) {
      runs.values().stream()
          .filter(Run::isOver)
          .findFirst()
          .ifPresent(old -> runs.remove(old.id()));
    }
    return run;
  }

  synchronized Optional<Run> find(String id) {
    return Optional.ofNullable(runs.get(id));
  }

  synchronized List<Run> newestFirst() {
    return List.copyOf(runs.reversed().values());
  }

  synchronized int count(StepState.Status status) {
    return (int) runs.values().stream().filter(run -> run.step().status() == status).count();
  }
}
