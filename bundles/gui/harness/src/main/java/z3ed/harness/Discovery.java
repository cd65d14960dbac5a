package z3ed.harness;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.awt.Rectangle;
import java.util.*;
import java.util.function.BooleanSupplier;
import javax.swing.*;
import org.jspecify.annotations.Nullable;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.harness.operations.Operations;
import z3ed.harness.widgets.*;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.api.Workbench;

/// DiscoverWidgets.
final class Discovery {
  private static final int LONGEST_VALUE = 20_000;
  private static final Map<String, Set<String>> KINDS =
      Map.of(
          "BUTTON", Set.of("button", "menuitem"),
          "INPUT", Set.of("input"),
          "MENU", Set.of("menu", "menuitem"),
          "TAB", Set.of("tab"),
          "CHECKBOX", Set.of("checkbox"),
          "SLIDER", Set.of("slider"),
          "CANVAS", Set.of("canvas"),
          "SELECTABLE", Set.of("list", "table", "combo"));

  private final Workbench workbench;
  private final BooleanSupplier introspection;

  record Filter(
      String windowFilter,
      String typeFilter,
      String pathPrefix,
      boolean includeInvisible,
      boolean includeDisabled) {}

  record Found(List<Window> windows, int totalWidgets, long generatedAtMs) {}

  record Window(String name, boolean visible, List<Entry> widgets) {}

  record Entry(
      String path,
      String label,
      String type,
      String description,
      String suggestedAction,
      boolean visible,
      boolean enabled,
      @Nullable Bounds bounds,
      long widgetId,
      long lastSeenAtMs,
      String widgetKey,
      String legacyPath,
      String value) {}

  record Bounds(int minX, int minY, int maxX, int maxY) {}

  Discovery(Workbench workbench, BooleanSupplier introspection) {
    this.workbench = workbench;
    this.introspection = introspection;
  }

  void addTo(Operations operations) {
    operations.add(
        "DiscoverWidgets",
        Filter.class,
        filter -> {
          if (!introspection.getAsBoolean()) {
            throw Refusal.PERMISSION_DENIED
                .because("introspection is off")
                .hint("turn it on in Preferences → Automation");
          }
          return EventThread.get(() -> discover(filter));
        });
  }

  private Found discover(Filter filter) {
    Set<String> kinds =
        KINDS.get(filter.typeFilter().toUpperCase(Locale.ROOT).replace("WIDGET_TYPE_", ""));
    long now = System.currentTimeMillis();
    Map<String, List<Widget>> byWindow =
        new Catalog(workbench.root(), false)
            .all().stream().collect(groupingBy(Widget::window, LinkedHashMap::new, toList()));
    var windows = new ArrayList<Window>();
    byWindow.forEach((title, widgets) -> {
      Widget window = widgets.getFirst();
      Set<String> shown = widgets.stream().filter(Widget::showing).map(Widget::id).collect(toSet());
      List<Entry> entries =
          widgets.stream()
              .filter(widget ->
                  !widget.is("window") && (kinds == null || kinds.contains(widget.kind())))
              .filter(widget ->
                  widget.showing() || (filter.includeInvisible() && !shown.contains(widget.id())))
              .filter(widget -> widget.enabled() || filter.includeDisabled())
              .filter(widget -> lower(widget.id()).startsWith(lower(filter.pathPrefix())))
              .map(widget -> entry(widget, now))
              .toList();
      String names = title + "\n" + Widgets.scopeOf(window.component()).orElse("");
      if (!entries.isEmpty() && lower(names).contains(lower(filter.windowFilter()))) {
        windows.add(new Window(title, window.showing(), entries));
      }
    });
    return new Found(
        windows, windows.stream().mapToInt(window -> window.widgets().size()).sum(), now);
  }

  private Entry entry(Widget widget, long now) {
    JComponent part = widget.component();
    String id = widget.id();
    String tip =
        part instanceof JTabbedPane tabs && widget.tab() >= 0
            ? tabs.getToolTipTextAt(widget.tab())
            : part.getToolTipText();
    Bounds bounds = null;
    if (widget.showing() && SwingUtilities.isDescendingFrom(part, workbench.root())) {
      Rectangle area = SwingUtilities.convertRectangle(part, widget.area(), workbench.root());
      bounds = new Bounds(area.x, area.y, area.x + area.width, area.y + area.height);
    }
    String action =
        switch (widget.kind()) {
          case "button", "menuitem" -> "Click button:";
          case "checkbox" -> "Toggle checkbox:";
          case "slider" -> "Adjust slider:";
          case "input" -> "Type text into:";
          case "canvas" -> "Interact with canvas:";
          case "tab" -> "Switch to tab:";
          default -> "Interact with:";
        };
    String value = Contents.value(widget);
    return new Entry(
        id,
        widget.name(),
        widget.kind(),
        Objects.toString(tip, ""),
        action + widget.name(),
        widget.showing(),
        widget.enabled(),
        bounds,
        Integer.toUnsignedLong(id.hashCode()),
        now,
        id,
        id,
        value.substring(0, Math.min(value.length(), LONGEST_VALUE)));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
