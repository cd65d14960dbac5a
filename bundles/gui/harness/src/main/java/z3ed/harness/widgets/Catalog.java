package z3ed.harness.widgets;

import static java.util.stream.Collectors.joining;

import java.awt.Component;
import java.util.*;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.*;
import z3ed.api.Spelling;
import z3ed.api.UserError;
import z3ed.workbench.api.Widgets;

/// The widgets that a workbench has at one moment. It is for the event thread.
public final class Catalog {
  private static final int MOST_LISTED = 8;

  private final JComponent root;
  private final boolean suggests;
  private final Optional<JComponent> dialog;
  private final List<Widget> widgets = new ArrayList<>();
  private final Map<List<Object>, Integer> copies = new HashMap<>();

  /// Where the walk has come to.
  private record Place(
      String window, List<String> scopes, boolean showing, boolean enabled, String blocker) {}

  /// @param suggests whether an error may tell of widgets that the client did not name
  public Catalog(JComponent root, boolean suggests) {
    this.root = root;
    this.suggests = suggests;
    dialog = topLayer(root);
    String blocker =
        dialog
            .map(layer ->
                Widgets.windows(layer).stream().findFirst().flatMap(Widgets::titleOf).orElse("?"))
            .orElse("");
    walk(root, new Place("", List.of(), true, true, blocker));
  }

  /// Children are in the order of their depth, so the first is on top.
  private static Optional<JComponent> topLayer(JComponent part) {
    if (Widgets.isModal(part)) {
      return Optional.of(part);
    }
    for (Component child : part.getComponents()) {
      if (child instanceof JComponent inner && inner.isVisible()) {
        Optional<JComponent> layer = topLayer(inner);
        if (layer.isPresent()) {
          return layer;
        }
      }
    }
    return Optional.empty();
  }

  private void walk(JComponent part, Place outer) {
    Optional<String> title = Widgets.titleOf(part);
    var scopes = title.isPresent() ? List.<String>of() : outer.scopes();
    var place =
        new Place(
            title.orElse(outer.window()),
            with(scopes, Widgets.scopeOf(part)),
            outer.showing() && part.isVisible(),
            outer.enabled() && (part.isEnabled() || !(part instanceof JMenu)),
            dialog.filter(part::equals).isPresent() ? "" : outer.blocker());
    title.ifPresent(name -> add(place, scopes, "window:" + name, part, -1));
    nameOf(part).ifPresent(name -> add(place, scopes, name, part, -1));
    if (part instanceof JTabbedPane tabs) {
      for (int i = 0; i < tabs.getTabCount(); i++) {
        add(place, place.scopes(), "tab:" + tabs.getTitleAt(i), tabs, i);
      }
    }
    Place inner =
        part instanceof JMenu menu
            ? new Place(
                place.window(),
                with(scopes, Optional.of(Target.plain(menu.getText()))),
                place.showing(),
                place.enabled(),
                place.blocker())
            : place;
    for (Component child :
        part instanceof JMenu menu ? menu.getMenuComponents() : part.getComponents()) {
      // An open menu's popup is also among the root's layers.
      if (child instanceof JComponent next && !(next instanceof JPopupMenu)) {
        walk(next, inner);
      }
    }
  }

  private static List<String> with(List<String> scopes, Optional<String> scope) {
    return scope.isEmpty()
        ? scopes
        : Stream.concat(scopes.stream(), Stream.of(scope.get().replace(':', ' ').replace('/', ' ')))
            .toList();
  }

  private static Optional<String> nameOf(JComponent part) {
    Optional<String> given = Widgets.nameOf(part);
    if (given.isPresent() || !(part instanceof AbstractButton button)) {
      return given;
    }
    String kind =
        switch (button) {
          case JMenu _ -> "menu:";
          case JMenuItem _ -> "menuitem:";
          case JCheckBox _ -> "checkbox:";
          default -> "button:";
        };
    return Optional.ofNullable(button.getText()).filter(text -> !text.isBlank()).map(kind::concat);
  }

  private void add(Place place, List<String> scopes, String kindAndName, JComponent part, int tab) {
    int colon = kindAndName.indexOf(':');
    String kind = kindAndName.substring(0, Math.max(0, colon));
    String name = Target.plain(kindAndName.substring(colon + 1));
    boolean showing =
        place.showing()
            && (part instanceof JMenuItem || (part.getWidth() > 0 && part.getHeight() > 0));
    boolean enabled =
        place.enabled() && part.isEnabled() && (tab < 0 || ((JTabbedPane) part).isEnabledAt(tab));
    int copy = showing ? copies.merge(List.of(scopes, kind, name), 1, Integer::sum) : 1;
    widgets.add(
        new Widget(
            place.window(),
            scopes,
            kind,
            name,
            copy,
            part,
            tab,
            showing,
            enabled,
            place.blocker()));
  }

  /// Parents first.
  public List<Widget> all() {
    return Collections.unmodifiableList(widgets);
  }

  /// The layer that keeps input from all else.
  public Optional<JComponent> dialog() {
    return dialog;
  }

  /// The innermost widget that `part` is, or is a part of.
  public Optional<Widget> around(Component part) {
    return Stream.iterate(part, Objects::nonNull, Component::getParent)
        .flatMap(outer ->
            widgets.reversed().stream()
                .filter(widget -> widget.tab() < 0 && outer.equals(widget.component())))
        .findFirst();
  }

  /// The widget that `target` means, if any. One that can be reached comes before one that cannot,
  /// and the main window's own before a panel's. Throws [UserError] if several still fit.
  public Optional<Widget> find(Target target) {
    List<Widget> fitting = widgets.stream().filter(target::names).toList();
    if (fitting.isEmpty()) {
      fitting = widgets.stream().filter(target::resembles).toList();
    }
    String main = Widgets.titleOf(root).orElse("");
    for (Predicate<Widget> better :
        List.<Predicate<Widget>>of(
            target::spells,
            Widget::showing,
            Widget::isReachable,
            widget -> !(widget.component() instanceof JMenuItem),
            widget -> widget.tab() < 0,
            widget -> widget.window().equals(main))) {
      if (fitting.size() > 1 && fitting.stream().anyMatch(better)) {
        fitting = fitting.stream().filter(better).toList();
      }
    }
    if (fitting.size() > 1 && fitting.getFirst().isReachable()) {
      throw new UserError(
          "'%s' is ambiguous%s"
              .formatted(target.label(), suggests ? ": it fits " + ids(fitting) : ""));
    }
    return fitting.stream().findFirst();
  }

  /// As [#find], or throws [UserError] that calls it `what`, such as `Click target `.
  public Widget require(Target target, String what) {
    return find(target)
        .orElseThrow(() ->
            new UserError(
                "%s'%s' not found%s".formatted(what, target.label(), suggestion(target))));
  }

  /// A sentence to follow an error, or "".
  String suggestion(Target target) {
    if (!suggests) {
      return "";
    }
    List<Widget> alike =
        widgets.stream()
            .filter(widget ->
                widget.is(target.kind()) || (target.kind().equals("menu") && widget.is("menuitem")))
            .toList();
    List<Widget> near = nearest(target, alike);
    if (near.isEmpty() && !target.kind().equals("window")) {
      near = nearest(target, widgets);
    }
    return near.isEmpty() ? "" : ". Did you mean: %s?".formatted(ids(near));
  }

  private static List<Widget> nearest(Target target, List<Widget> among) {
    List<String> names = among.stream().map(Widget::name).toList();
    return Spelling.nearest(target.label(), names)
        // As `Save` for `Save ROM`.
        .or(() -> names.stream().filter(name -> target.label().startsWith(name + " ")).findFirst())
        .map(name -> among.stream().filter(widget -> widget.name().equals(name)).toList())
        .orElse(List.of());
  }

  private static String ids(List<Widget> some) {
    return some.stream().map(Widget::id).distinct().limit(MOST_LISTED).collect(joining(", "))
        + (some.size() > MOST_LISTED ? " and more" : "");
  }
}
