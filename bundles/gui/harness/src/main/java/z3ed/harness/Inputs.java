package z3ed.harness;

import java.awt.Point;
import java.util.*;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.*;
import javax.swing.JMenuItem;
import javax.swing.JPasswordField;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.harness.input.*;
import z3ed.harness.operations.Operations;
import z3ed.harness.widgets.*;
import z3ed.workbench.api.Workbench;

/// Click, Drag, Scroll, Type and PressKey. They take turns, and each answers once its effect is
/// done.
final class Inputs {
  private static final int LONGEST_TEXT = 20_000;
  private static final int FARTHEST = 100_000;
  private static final Map<String, String> SHORTCUTS =
      Map.of("save rom", "Main Window/menu:File→Save", "quit", "Main Window/menu:File→Quit");

  private final Workbench workbench;
  private final TestRegistry registry;
  private final BooleanSupplier introspection;
  private final Keyboard keyboard;
  private final Pointer pointer;
  private final Lock turn = new ReentrantLock(true);

  record Click(
      String target,
      String widgetKey,
      String type,
      @Nullable Integer x,
      @Nullable Integer y,
      List<String> modifiers,
      String item) {}

  record Drag(
      String target,
      String widgetKey,
      int fromX,
      int fromY,
      int toX,
      int toY,
      List<Via> via,
      String type,
      List<String> modifiers) {}

  record Via(int x, int y) {}

  record Scroll(
      String target,
      String widgetKey,
      @Nullable Integer x,
      @Nullable Integer y,
      double amount,
      List<String> modifiers) {}

  record Type(String target, String widgetKey, String text, boolean clearFirst) {}

  record PressKey(String keys, String target, String widgetKey) {}

  record Answer(
      boolean success,
      String message,
      int executionTimeMs,
      String testId,
      String resolvedWidgetKey,
      String resolvedPath) {}

  /// What was done, and to the widget of which id.
  private record Done(String message, String id) {}

  Inputs(Workbench workbench, TestRegistry registry, BooleanSupplier introspection) {
    this.workbench = workbench;
    this.registry = registry;
    this.introspection = introspection;
    keyboard = new Keyboard(workbench.root());
    pointer = new Pointer(keyboard);
  }

  void addTo(Operations operations) {
    operations.add("Click", Click.class, this::click);
    operations.add("Drag", Drag.class, this::drag);
    operations.add("Scroll", Scroll.class, this::scroll);
    operations.add("Type", Type.class, this::type);
    operations.add("PressKey", PressKey.class, this::press);
  }

  private Answer click(Click request) {
    String named = either(request.widgetKey(), request.target());
    return step(
        "Click: " + named,
        () -> {
          Target target = Target.parse(named);
          if (target.kind().equals("shortcut")) {
            return shortcut(target);
          }
          Button button = Button.parse(request.type());
          int modifiers = Keys.mask(request.modifiers());
          return operate(
              target,
              "Click target ",
              "Clicked",
              widget ->
                  pointer.click(
                      widget, request.x(), request.y(), request.item(), button, modifiers));
        });
  }

  private Done shortcut(Target target) {
    String path = SHORTCUTS.get(target.label().toLowerCase(Locale.ROOT));
    if (path == null) {
      throw new UserError(
          "Click target '%s' not found: the shortcuts are 'Save ROM' and 'Quit'"
              .formatted(target.label()));
    }
    return give(() -> {
      Catalog catalog = catalog();
      // Keys that reach a disabled item do nothing, and say nothing.
      Widget item = catalog.require(Target.parse(path), "Click target ").requireOperable();
      keyboard.press(catalog, ((JMenuItem) item.component()).getAccelerator());
      return new Done("Clicked " + spoken(target), item.id());
    });
  }

  private Answer drag(Drag request) {
    String named = either(request.widgetKey(), request.target());
    return step(
        "Drag: " + named,
        () -> {
          var path = new ArrayList<Point>();
          path.add(new Point(request.fromX(), request.fromY()));
          request.via().forEach(via -> path.add(new Point(via.x(), via.y())));
          path.add(new Point(request.toX(), request.toY()));
          for (Point point : path) {
            Numbers.within("a drag's x", point.x, -FARTHEST, FARTHEST);
            Numbers.within("a drag's y", point.y, -FARTHEST, FARTHEST);
          }
          Button button = Button.parse(request.type());
          if (button == Button.DOUBLE) {
            throw UserError.usage("A drag is LEFT, RIGHT or MIDDLE");
          }
          int modifiers = Keys.mask(request.modifiers());
          return operate(
              Target.parse(named),
              "Drag target ",
              "Dragged on",
              widget -> pointer.gesture(widget, path, button, modifiers));
        });
  }

  private Answer scroll(Scroll request) {
    String named = either(request.widgetKey(), request.target());
    return step(
        "Scroll: " + named,
        () -> {
          if (!(Math.abs(request.amount()) <= 1000)) {
            throw UserError.usage("The amount must be within 1000 notches");
          }
          int modifiers = Keys.mask(request.modifiers());
          return operate(
              Target.parse(named),
              "Scroll target ",
              "Scrolled",
              widget ->
                  pointer.scroll(widget, request.x(), request.y(), request.amount(), modifiers));
        });
  }

  private Answer type(Type request) {
    String named = either(request.widgetKey(), request.target());
    return step(
        "Type: " + named,
        () -> {
          Target target = Target.parse(named);
          if (request.text().length() > LONGEST_TEXT) {
            throw UserError.usage(
                "At most %d characters can be typed at once".formatted(LONGEST_TEXT));
          }
          focus(target, "Input field ", Keyboard::field);
          return give(() -> {
            Widget widget = catalog().require(target, "Input field ").requireOperable();
            keyboard.focus(widget);
            keyboard.type(widget, request.text(), request.clearFirst());
            String shown =
                Keyboard.field(widget) instanceof JPasswordField ? "•••" : request.text();
            return new Done(
                "Typed '%s' into %s%s"
                    .formatted(
                        shown, spoken(target), request.clearFirst() ? " (cleared first)" : ""),
                widget.id());
          });
        });
  }

  private Answer press(PressKey request) {
    String named = either(request.widgetKey(), request.target());
    return step(
        "PressKey: " + request.keys(),
        () -> {
          var keys = Keys.parse(request.keys());
          if (!named.isBlank()) {
            focus(Target.parse(named), "Key target ", _ -> {});
          }
          return give(() -> {
            Catalog catalog = catalog();
            Optional<Widget> widget =
                Optional.of(named)
                    .filter(text -> !text.isBlank())
                    .map(text ->
                        catalog.require(Target.parse(text), "Key target ").requireOperable());
            widget.ifPresent(keyboard::focus);
            keyboard.press(catalog, keys);
            return new Done(
                "Pressed '%s'".formatted(request.keys()), widget.map(Widget::id).orElse(""));
          });
        });
  }

  /// The field that loses the focus may start an edit, after which a panel may make its widgets
  /// anew. So keys wait for that, and look for their widget again.
  private void focus(Target target, String what, Consumer<Widget> check) {
    var _ =
        operate(
            target,
            what,
            "Focused",
            widget -> {
              check.accept(widget);
              keyboard.focus(widget);
            });
    Settling.await(workbench);
  }

  private Done operate(Target target, String what, String verb, Consumer<Widget> action) {
    return give(() -> {
      Widget widget = catalog().require(target, what).requireOperable();
      action.accept(widget);
      return new Done(verb + " " + spoken(target), widget.id());
    });
  }

  private Answer step(String name, Supplier<Done> input) {
    TestRegistry.Run run =
        registry.run(
            name,
            turn,
            () -> {
              Settling.awaitIfBusy(workbench);
              int failures = workbench.failures().count();
              Done done = input.get();
              if (!workbench.awaitIdle(Settling.PATIENCE)) {
                return new StepState(
                    StepState.Status.TIMEOUT,
                    "%s, but the workbench was still busy after %d s"
                        .formatted(done.message(), Settling.PATIENCE.toSeconds()),
                    done.id());
              }
              Workbench.Failures now = workbench.failures();
              return now.count() == failures
                  ? new StepState(StepState.Status.PASSED, done.message(), done.id())
                  : new StepState(StepState.Status.FAILED, now.last(), done.id());
            });
    StepState step = run.step();
    return new Answer(
        step.passed(), step.message(), run.duration(), run.id(), step.id(), step.id());
  }

  /// Runs `input` on the event thread. What it does may move the focus, as may what came before.
  private <T> T give(Supplier<T> input) {
    return EventThread.get(() -> {
      keyboard.catchUp();
      T done = input.get();
      keyboard.catchUp();
      return done;
    });
  }

  private Catalog catalog() {
    return new Catalog(workbench.root(), introspection.getAsBoolean());
  }

  private static String spoken(Target target) {
    return "%s '%s'".formatted(target.kind(), target.label());
  }

  private static String either(String key, String target) {
    return key.isBlank() ? target : key;
  }
}
