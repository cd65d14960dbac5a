package z3ed.memory;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// The options that `agent todo create` and `update` share.
final class TodoFields {
  @Option(
      names = "--status",
      paramLabel = "STATUS",
      description = "One of " + Todo.Status.WORDS + ".")
  @Nullable String status;

  @Option(
      names = "--priority",
      paramLabel = "N",
      description = "Higher comes first. A new one has 0.")
  @Nullable Integer priority;

  @Option(names = "--category", paramLabel = "NAME", description = "Any word, such as dungeon.")
  @Nullable String category;

  @Option(
      names = "--depends-on",
      paramLabel = "IDS",
      description = "All that must be completed first, with commas. '' is none.")
  @Nullable List<String> dependencies;

  @Option(
      names = "--tools",
      paramLabel = "NAMES",
      description = "The commands that it will need, with commas.")
  @Nullable List<String> tools;

  @Option(names = "--notes", paramLabel = "TEXT", description = "Anything else.")
  @Nullable String notes;

  boolean isEmpty() {
    return Stream.<@Nullable Object>of(status, priority, category, dependencies, tools, notes)
        .allMatch(Objects::isNull);
  }

  void applyTo(ObjectNode item) {
    Optional.ofNullable(status)
        .ifPresent(word -> item.put("status", Todo.Status.parse(word).word()));
    Optional.ofNullable(priority).ifPresent(number -> item.put("priority", number));
    Optional.ofNullable(category).ifPresent(text -> item.put("category", text.strip()));
    Optional.ofNullable(dependencies)
        .ifPresent(ids -> TodoList.setStrings(item, "dependencies", words(ids)));
    Optional.ofNullable(tools)
        .ifPresent(names -> TodoList.setStrings(item, "tools_needed", words(names)));
    Optional.ofNullable(notes).ifPresent(text -> item.put("notes", text));
  }

  static List<String> words(List<String> lists) {
    return lists.stream()
        .flatMap(list -> Stream.of(list.split(",")))
        .map(String::strip)
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
