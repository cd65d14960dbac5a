package z3ed.harness.widgets;

import java.util.*;
import z3ed.api.UserError;

/// What Wait and Assert ask: `kind:argument`.
///
/// @param text what the widget should hold or be set to
public record Condition(Kind kind, Target target, String text) {
  /// Throws [UserError] for one that could not fail.
  public Condition {
    if (kind == Kind.TEXT_CONTAINS && text.isEmpty()) {
      throw UserError.usage("text_contains needs a text: any widget contains an empty one");
    }
  }

  /// The questions.
  public enum Kind {
    WINDOW_VISIBLE,
    VISIBLE,
    ELEMENT_VISIBLE,
    HIDDEN,
    ENABLED,
    ELEMENT_ENABLED,
    DISABLED,
    EXISTS,
    TEXT_CONTAINS,
    VALUE_EQUALS
  }

  /// How it stands.
  ///
  /// @param problem why it does not hold, or "" if it does
  /// @param id the widget's, or ""
  public record Finding(String problem, String actual, String expected, String id) {
    public boolean holds() {
      return problem.isEmpty();
    }
  }

  /// With a `key`, that is the widget, and an empty condition asks `usual`. Throws [UserError] for
  /// one that makes no sense.
  public static Condition parse(String condition, String key, Kind usual) {
    String[] halves = condition.split(":", 2);
    String argument = halves.length > 1 ? halves[1] : "";
    if (key.isBlank() && argument.isBlank()) {
      throw UserError.usage(
          "Invalid condition '%s': write kind:argument, such as visible:Main Window"
              .formatted(condition));
    }
    Kind kind = condition.isBlank() ? usual : kindOf(halves[0].strip());
    if (!key.isBlank()) {
      return new Condition(kind, Target.parse(key), argument);
    }
    if (kind == Kind.TEXT_CONTAINS || kind == Kind.VALUE_EQUALS) {
      int colon = argument.indexOf(':');
      int second = argument.indexOf(':', colon + 1);
      int cut = second > 0 && Target.hasKind(argument) ? second : colon;
      if (cut <= 0) {
        throw UserError.usage(
            "%1$s needs a widget: give a widget_key, or write %1$s:WIDGET:TEXT"
                .formatted(halves[0]));
      }
      return new Condition(
          kind, Target.parseOrName(argument.substring(0, cut)), argument.substring(cut + 1));
    }
    boolean window =
        EnumSet.of(Kind.WINDOW_VISIBLE, Kind.VISIBLE, Kind.HIDDEN).contains(kind)
            && !Target.hasKind(argument);
    return new Condition(kind, window ? Target.window(argument) : Target.parseOrName(argument), "");
  }

  private static Kind kindOf(String word) {
    List<String> known =
        Arrays.stream(Kind.values()).map(kind -> kind.name().toLowerCase(Locale.ROOT)).toList();
    int index = known.indexOf(word.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw UserError.usage(
          "Unknown condition '%s': the kinds are %s".formatted(word, String.join(", ", known)));
    }
    return Kind.values()[index];
  }

  /// `met` has the targets that earlier checks have found, and this one adds to it. Only such a one
  /// is hidden by being gone, as a misspelt name would otherwise always be
  public Finding check(Catalog catalog, Set<Target> met) {
    Optional<Widget> found = catalog.find(target);
    found.ifPresent(_ -> met.add(target));
    String id = found.map(Widget::id).orElse("");
    String expected =
        switch (kind) {
          case WINDOW_VISIBLE, VISIBLE, ELEMENT_VISIBLE -> "visible";
          case ENABLED, ELEMENT_ENABLED -> "enabled";
          case HIDDEN, DISABLED, EXISTS -> kind.name().toLowerCase(Locale.ROOT);
          case TEXT_CONTAINS, VALUE_EQUALS -> text;
        };
    if (kind == Kind.HIDDEN && met.contains(target) && found.filter(Widget::showing).isEmpty()) {
      return new Finding("", expected, expected, id);
    }
    if (found.isEmpty()) {
      String problem =
          kind == Kind.HIDDEN
              ? "not found, now or by an earlier Wait or Assert"
              : expected.equals("visible") ? "is not visible" : "not found";
      return new Finding(about(problem) + catalog.suggestion(target), "not found", expected, id);
    }
    Widget widget = found.get();
    if (kind == Kind.EXISTS) {
      return new Finding("", expected, expected, id);
    }
    if (!(kind == Kind.ELEMENT_VISIBLE ? widget.isInView() : widget.showing())) {
      return new Finding(about("is not visible"), "hidden", expected, id);
    }
    String actual =
        switch (kind) {
          case ENABLED, ELEMENT_ENABLED, DISABLED ->
              !widget.enabled() ? "disabled" : widget.isReachable() ? "enabled" : "under a dialog";
          case TEXT_CONTAINS -> Contents.text(widget);
          case VALUE_EQUALS -> Contents.value(widget);
          default -> "visible";
        };
    String problem =
        switch (kind) {
          case TEXT_CONTAINS ->
              actual.contains(text) ? "" : about("does not contain '%s'".formatted(text));
          case VALUE_EQUALS ->
              actual.equals(text) ? "" : about("is '%s', not '%s'".formatted(actual, text));
          default -> actual.equals(expected) ? "" : about("is not " + expected);
        };
    return new Finding(problem, actual, expected, id);
  }

  private String about(String problem) {
    return "'%s' %s".formatted(target.label(), problem);
  }
}
