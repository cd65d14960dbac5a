package z3ed.memory;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.command.Report;
import z3ed.api.command.Table;

/// One item of the to-do list.
///
/// @param priority higher comes first
/// @param dependencies the ids of those that must be completed first
/// @param byAgent whether a model wrote it
public record Todo(
    String id,
    String description,
    Status status,
    int priority,
    String category,
    List<String> dependencies,
    List<String> toolsNeeded,
    String notes,
    boolean byAgent,
    String createdAt,
    String updatedAt)
    implements Report {

  /// How far it has come.
  public enum Status {
    PENDING,
    IN_PROGRESS,
    COMPLETED,
    BLOCKED,
    CANCELLED;

    static final String WORDS = "pending, in_progress, completed, blocked or cancelled";

    static Optional<Status> find(String word) {
      return Stream.of(values())
          .filter(status -> status.word().equalsIgnoreCase(word.strip().replaceAll("[- ]", "_")))
          .findFirst();
    }

    static Status parse(String word) {
      return find(word)
          .orElseThrow(
              () -> UserError.usage("the status must be %s, not '%s'".formatted(WORDS, word)));
    }

    String word() {
      return Prose.lower(name());
    }

    boolean isOpen() {
      return this != COMPLETED && this != CANCELLED;
    }
  }

  static Todo of(JsonNode json) {
    return new Todo(
        json.path("id").asText(),
        json.path("description").asText(),
        Status.find(json.path("status").asText()).orElse(Status.PENDING),
        json.path("priority").asInt(),
        json.path("category").asText(),
        Store.strings(json.path("dependencies")),
        Store.strings(json.path("tools_needed")),
        json.path("notes").asText(),
        json.path("by_agent").asBoolean(),
        json.path("created_at").asText(),
        json.path("updated_at").asText());
  }

  @Override
  public String text() {
    var table =
        new Table().row(id, description).row("Status", status.word()).row("Priority", priority);
    BiConsumer<String, String> row =
        (label, value) -> {
          if (!value.isEmpty()) {
            table.row(label, value);
          }
        };
    row.accept("Category", category);
    row.accept("Depends on", String.join(", ", dependencies));
    row.accept("Tools", String.join(", ", toolsNeeded));
    row.accept("Notes", notes);
    row.accept("Created", createdAt + (byAgent ? " by a model" : ""));
    row.accept("Updated", updatedAt.equals(createdAt) ? "" : updatedAt);
    return table.toString();
  }
}
