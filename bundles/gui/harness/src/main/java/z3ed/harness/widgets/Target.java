package z3ed.harness.widgets;

import java.util.*;
import java.util.regex.*;
import z3ed.api.UserError;

/// How a client names a widget: `button:Save`, with any of the scopes around it as in
/// `Overworld/button:Pan`, by a menu's path as in `menu:File→Open`, or in a condition by its name
/// alone. Letter case does not count.
///
/// @param kind "" if any will do
public record Target(List<String> scopes, String kind, String label) {
  private static final Pattern FORM = Pattern.compile("(?s)(?:([^:]*)/)?([^:/]+):(.*\\S.*)");
  private static final Pattern ARROW = Pattern.compile("→|->");

  /// What each kind finds when there is nothing of that very kind, since a script's author cannot
  /// tell a tab from a button, or a field from a box with choices, by its looks.
  private static final Map<String, Set<String>> KIN =
      Map.of(
          "button", Set.of("checkbox", "tab", "menuitem"),
          "checkbox", Set.of("button", "menuitem"),
          "menu", Set.of("menuitem"),
          "input", Set.of("combo"),
          "textbox", Set.of("input"),
          "inputtext", Set.of("input"),
          "input_scalar", Set.of("input"));

  private static final Set<String> OTHER_KINDS =
      Set.of("menuitem", "tab", "slider", "combo", "list", "table", "canvas", "label", "window");

  /// Throws [UserError] unless `text` has a kind and a label.
  public static Target parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw UserError.usage(
          "Invalid target '%s': write kind:label, such as button:Overworld".formatted(text));
    }
    var scopes = new ArrayList<String>();
    if (parts.group(1) != null) {
      scopes.addAll(List.of(parts.group(1).split("/", 0)));
    }
    String kind = parts.group(2).strip().toLowerCase(Locale.ROOT);
    String label = parts.group(3);
    if (kind.startsWith("menu")) {
      scopes.addAll(List.of(ARROW.split(label, -1)));
      label = scopes.removeLast();
    }
    return new Target(scopes.stream().map(Target::plain).toList(), kind, plain(label));
  }

  /// As [#parse], but a name will do.
  static Target parseOrName(String text) {
    return hasKind(text) ? parse(text) : new Target(List.of(), "", plain(text));
  }

  static boolean hasKind(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      return false;
    }
    String kind = parts.group(2).toLowerCase(Locale.ROOT);
    return KIN.containsKey(kind) || OTHER_KINDS.contains(kind);
  }

  public static Target window(String name) {
    return new Target(List.of(), "window", plain(name));
  }

  /// A label without what only decorates it: an ellipsis, or ImGui's `##` suffix.
  static String plain(String label) {
    int end = label.indexOf("##");
    String shown = (end > 0 ? label.substring(0, end) : label).strip();
    int dots = shown.endsWith("…") ? 1 : shown.endsWith("...") ? 3 : 0;
    return dots == shown.length() ? shown : shown.substring(0, shown.length() - dots).strip();
  }

  boolean names(Widget widget) {
    return (kind.isEmpty() ? !widget.is("window") : widget.is(kind))
        && (label.equalsIgnoreCase(widget.name()) || label.equalsIgnoreCase(widget.uniqueName()))
        && isAround(widget);
  }

  /// Whether it fits by what is written on the widget, or as one of a like kind.
  boolean resembles(Widget widget) {
    return (kind.isEmpty()
            || widget.is(kind)
            || KIN.getOrDefault(kind, Set.of()).contains(widget.kind()))
        && (label.equalsIgnoreCase(widget.name())
            || label.equalsIgnoreCase(plain(widget.caption())))
        && isAround(widget);
  }

  /// Whether it is the widget's whole id.
  boolean spells(Widget widget) {
    return !scopes.isEmpty()
        && (String.join("/", scopes) + "/" + kind + ":" + label).equalsIgnoreCase(widget.id());
  }

  private boolean isAround(Widget widget) {
    int matched = !scopes.isEmpty() && scopes.getFirst().equalsIgnoreCase(widget.window()) ? 1 : 0;
    for (String scope : widget.scopes()) {
      if (matched < scopes.size() && scopes.get(matched).equalsIgnoreCase(scope)) {
        matched++;
      }
    }
    return matched == scopes.size();
  }
}
