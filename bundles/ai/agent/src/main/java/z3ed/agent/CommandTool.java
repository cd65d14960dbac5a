package z3ed.agent;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.ai.Tool;
import z3ed.api.command.Declaration;

/// A command as a tool: `overworld set-tile --to-x 3` is `overworld_set_tile` with `{"to_x": 3}`.
record CommandTool(String name, Declaration command) {
  /// Where a picture goes that is only looked at.
  static final String GLANCE = "glance.png";

  private static final int LONGEST_NAME = 64;

  static String nameOf(String words) {
    String plain =
        words
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^-+", "")
            .replaceAll("[^a-z0-9]", "_")
            .replaceFirst("^(?![a-z])", "z");
    return plain.substring(0, Math.min(plain.length(), LONGEST_NAME));
  }

  /// The name of `verb`, with a number if that is `taken`.
  static String freeName(String verb, Predicate<String> taken) {
    String plain = nameOf(verb);
    String stem = plain.substring(0, Math.min(plain.length(), LONGEST_NAME - 4));
    String free = plain;
    for (int n = 2; taken.test(free); n++) {
      free = stem + "_" + n;
    }
    return free;
  }

  Tool tool() {
    return Tool.of(
        name, command.description(), command.arguments().stream().map(this::parameter).toList());
  }

  private Tool.Parameter parameter(Declaration.Argument argument) {
    if (isPicture(argument)) {
      return new Tool.Parameter(
          nameOf(argument.name()),
          "string",
          false,
          "A .png name, only if the user wants to keep the picture.");
    }
    String type =
        switch (argument.type()) {
          case "integer", "boolean" -> argument.type();
          case "list" -> "array";
          default -> "string";
        };
    return new Tool.Parameter(
        nameOf(argument.name()),
        type,
        argument.required(),
        argument.description(),
        argument.choices());
  }

  private boolean isPicture(Declaration.Argument argument) {
    return command.verb().endsWith(" render") && argument.name().equals("--output");
  }

  /// `words`, with a place for the picture if they name none.
  List<String> completed(List<String> words) {
    boolean lacking =
        command.arguments().stream().anyMatch(this::isPicture)
            && words.stream().noneMatch(word -> word.startsWith("--output"));
    return lacking ? Stream.concat(words.stream(), Stream.of("--output", GLANCE)).toList() : words;
  }

  /// The command line for a call. Throws [UserError] for an argument that it does not have.
  List<String> words(JsonNode arguments) {
    var left = new LinkedHashMap<String, JsonNode>();
    arguments.forEachEntry((key, value) -> left.put(nameOf(key), value));
    var words = new ArrayList<>(List.of(command.verb().split(" ")));
    var positional = new ArrayList<String>();
    for (Declaration.Argument argument : command.arguments()) {
      List<String> values =
          Stream.concat(Stream.of(argument.name()), argument.aliases().stream())
              .flatMap(key -> Stream.ofNullable(left.remove(nameOf(key))))
              .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
              .filter(value -> !value.isNull())
              .map(value -> text(argument, value))
              .toList();
      for (String value : values) {
        if (!argument.name().startsWith("-")) {
          positional.add(value);
        } else if (argument.type().equals("boolean") || value.startsWith("-")) {
          words.add(argument.name() + "=" + value);
        } else {
          words.addAll(List.of(argument.name(), value));
        }
      }
    }
    if (!left.isEmpty()) {
      throw UserError.usage(
              "%s has no argument %s".formatted(name, String.join(", ", left.keySet())))
          .hint(
              "it has: "
                  + command.arguments().stream()
                      .map(argument -> nameOf(argument.name()))
                      .collect(joining(", ")));
    }
    if (positional.stream().anyMatch(value -> value.startsWith("-"))) {
      words.add("--");
    }
    words.addAll(positional);
    return words;
  }

  private static String text(Declaration.Argument argument, JsonNode value) {
    if (!value.isValueNode()) {
      throw UserError.usage(nameOf(argument.name()) + " takes a plain value");
    }
    return value.asText();
  }

  /// As a model reads it when it looks for a command.
  String usage() {
    return command.verb()
        + ": "
        + command.description()
        + command.arguments().stream()
            .map(argument ->
                "\n  %s%s: %s"
                    .formatted(
                        argument.name(),
                        argument.required() && !isPicture(argument) ? " (required)" : "",
                        argument.description()))
            .collect(joining());
  }
}
