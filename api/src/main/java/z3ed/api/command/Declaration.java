package z3ed.api.command;

import java.util.List;

/// A query or edit, as a [Sandbox] takes it.
public record Declaration(
    String verb, String description, boolean edits, List<Argument> arguments) {
  /// One of its own arguments.
  ///
  /// @param name `--map`, or the label of a positional argument
  /// @param type `string`, `integer`, `boolean`, `list` or `file`
  /// @param choices all that it takes, if that is a fixed few
  public record Argument(
      String name,
      List<String> aliases,
      String type,
      boolean required,
      String description,
      List<String> choices) {}
}
